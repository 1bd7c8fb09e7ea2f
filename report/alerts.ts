import type { Alert } from '../schema/alert.js';
import type { Row } from '../schema/row.js';
import { foldAlerts, whoOf, type Entry } from './fold.js';
import { sourceOf, subjectOf, timeOf } from './rows.js';
import { inert, plural, SEVERITY_STYLES, shorten, type Paint } from './text.js';

const MOST_ROWS = 8;
const LONGEST_SOURCE = 300;

/** Alerts for a person: what, who, when, and the evidence. */
export function* formatAlerts(alerts: readonly Alert[], paint: Paint): Generator<string> {
  for (const entry of foldAlerts(alerts)) yield formatEntry(entry, paint);
}

function formatEntry({ first, alerts, events }: Entry, paint: Paint): string {
  const severity = paint(SEVERITY_STYLES[first.severity], first.severity.toUpperCase());
  const times = alerts.length > 1 ? `, ${plural(alerts.length, 'alert')}` : '';
  const context = [
    whoOf(first),
    first['host.name'] && `on ${first['host.name']}`,
    first['ai_agent.name'] && `with ${first['ai_agent.name']}`,
    first['workspace.path'] && `in ${first['workspace.path']}`,
    first.conversation_id && `(conversation ${first.conversation_id})`,
  ];
  const hidden = events.length - MOST_ROWS;
  return [
    `${severity}  ${paint('bold', inert(first.title))}  ${paint('dim', `${first.rule_id}${times}`)}`,
    `  ${inert(context.filter(Boolean).join(' '))}`,
    ...events.slice(0, MOST_ROWS).flatMap((row, index) => formatEvidence(row, events[index + 1], paint)),
    ...(hidden > 0 ? [paint('dim', `  and ${plural(hidden, 'more row')}; --format json has them`)] : []),
    '\n',
  ].join('\n');
}

/** One statement may have several effects. It is shown once, under the last. */
function formatEvidence(row: Row, next: Row | undefined, paint: Paint): string[] {
  const source = sourceOf(row);
  const effect = `  ${paint('dim', timeOf(row))}  ${row['event.action']} ${inert(shorten(subjectOf(row), LONGEST_SOURCE))}`;
  if (!source || (next && sourceOf(next) === source && next['event.action'] !== 'result')) return [effect];
  return [effect, `      ${paint('cyan', inert(shorten(source, LONGEST_SOURCE)))}`];
}
