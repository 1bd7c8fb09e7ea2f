import { SEVERITIES, type Alert, type Suppression } from '../schema/alert.js';
import type { ScanResult } from '../schema/results.js';
import { formatPlace } from './diagnostics.js';
import { subjectOf } from './rows.js';
import { inert, plural, SEVERITY_STYLES, shorten, type Paint } from './text.js';

const MOST_CAUSES = 3;

/** The totals by rule, each with the values behind most of its alerts: the place to start tuning. */
export function formatSummary(result: ScanResult, paint: Paint): string {
  const { alerts, suppressions } = result;
  const byRule = Map.groupBy(alerts, ({ rule_id }) => rule_id);
  const rank = ({ severity }: Alert): number => SEVERITIES.indexOf(severity);
  const width = Math.max(0, ...[...byRule.keys()].map((id) => id.length));
  const lines = [...byRule.values()]
    .map((ofRule) => ({ first: ofRule[0] as Alert, ofRule }))
    .sort((a, b) => rank(b.first) - rank(a.first) || b.ofRule.length - a.ofRule.length)
    .map(({ first: { rule_id: id, severity }, ofRule }) => {
      const label = paint(SEVERITY_STYLES[severity], severity.padEnd(13));
      return `${String(ofRule.length).padStart(6)}  ${label}  ${id.padEnd(width)}  ${paint('dim', commonestCauses(ofRule))}`;
    });
  return [formatTotal(result), ...lines, ...suppressions.map(formatSuppression), ''].join('\n');
}

export function formatTotal({ alerts, ruleCount, rowCount }: ScanResult): string {
  return `${plural(alerts.length, 'alert')} from ${plural(ruleCount, 'rule')} over ${plural(rowCount, 'row')}.`;
}

function commonestCauses(alerts: readonly Alert[]): string {
  const completing = alerts.flatMap(({ events }) => events.slice(-1));
  return [...Map.groupBy(completing, subjectOf)]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MOST_CAUSES)
    .map(([cause, rows]) => `${inert(shorten(cause, 50))} (${rows.length})`)
    .join(', ');
}

export function formatSuppression({ rule_id, reason, owner, place, expired, alerts }: Suppression): string {
  const effect = expired ? 'has expired for' : `suppressed ${plural(alerts, 'alert')} of`;
  return inert(`The exception at ${formatPlace(place)} ${effect} ${rule_id}: ${reason.trim()} (${owner})`);
}
