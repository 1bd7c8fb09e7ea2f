import type { Rule } from '../../../language/rule.js';
import type { Severity } from '../../../schema/alert.js';
import { formatDuration, HOUR, SECOND } from '../../../schema/duration.js';
import { SCHEMA_VERSION } from '../../../schema/row.js';
import type { SiemSettings } from '../../../schema/site.js';
import { descriptionOf, OWNER, titleOf } from '../../labels.js';
import { SILENCE_CHECK, silenceRun } from '../../silence-check.js';
import { ALERT_KEY, scheduleOf, WARM_UP_MARGIN, type Cadence, type Run, type Throttle } from '../../schedule.js';
import { silenceQuery } from './hunts.js';
import { withinRetention } from './retention.js';
import { scheduledQuery } from './scheduled-query.js';
import { ARRIVAL } from './storage.js';
import { threatsOf, type Threat } from './threat.js';

/** A detection rule as Kibana's API takes it. */
export interface KibanaRule {
  readonly rule_id: string;
  readonly version: number;
  readonly name: string;
  readonly description: string;
  readonly type: 'esql';
  readonly language: 'esql';
  readonly query: string;
  readonly enabled: boolean;
  readonly severity: Exclude<Severity, 'informational'>;
  readonly risk_score: number;
  readonly interval: string;
  readonly from: string;
  readonly to: string;
  readonly max_signals: number;
  readonly timestamp_override?: string;
  readonly alert_suppression: {
    readonly group_by: readonly string[];
    readonly duration: { readonly value: number; readonly unit: 'h' };
    readonly missing_fields_strategy: 'doNotSuppress';
  };
  /** Keeps the alerts out of the Alerts page's default view. */
  readonly building_block_type?: 'default';
  readonly tags: readonly string[];
  readonly threat: readonly Threat[];
  readonly references: readonly string[];
  readonly false_positives: readonly string[];
  readonly note: string;
}

const RISK: Readonly<Record<Severity, Pick<KibanaRule, 'severity' | 'risk_score'>>> = {
  informational: { severity: 'low', risk_score: 1 },
  low: { severity: 'low', risk_score: 21 },
  medium: { severity: 'medium', risk_score: 47 },
  high: { severity: 'high', risk_score: 73 },
  critical: { severity: 'critical', risk_score: 99 },
};

/** `max_signals` is the most that Kibana allows by default. */
const COMMON = { type: 'esql', language: 'esql', max_signals: 1000 } as const;
const OWN_TAGS = [OWNER, `${OWNER} schema: ${SCHEMA_VERSION}`];

/** After an outage Kibana repeats a run with its range moved back, by up to this many intervals. */
const GAP_RUNS = 4;

/** One or two for each rule, and the check that rows arrive. Each has the tag `OWNER`. */
export function kibanaRules(rules: readonly Rule[], siem: SiemSettings): KibanaRule[] {
  const scheduled = rules.flatMap((whole) => {
    const { detection, differences } = withinRetention(whole.detection, siem);
    const rule = { ...whole, detection, description: [descriptionOf(whole), ...differences].join(' ') };
    const { runs, throttle } = scheduleOf(rule, siem);
    return runs.map((run) => kibanaRule(rule, run, throttle, siem));
  });
  return [...scheduled, silenceRule(siem)];
}

function kibanaRule(rule: Rule, run: Run, throttle: Throttle, siem: SiemSettings): KibanaRule {
  const { kind } = rule.detection;
  return {
    rule_id: `${OWNER}:${rule.id}${run.kind === 'catch-up' ? ':catch-up' : ''}`,
    version: rule.version,
    name: titleOf(rule, run),
    description: rule.description,
    ...COMMON,
    query: scheduledQuery(rule, run, throttle, siem),
    enabled: rule.rollout !== 'off',
    ...RISK[rule.severity],
    interval: intervalOf(run),
    from: `now-${formatDuration(run.lookBack + (kind === 'first_seen' ? WARM_UP_MARGIN : 0))}`,
    // A range that ended in the past would hide the answers to rows that the query then judges.
    to: kind === 'absence' ? `now+${formatDuration(GAP_RUNS * run.interval)}` : 'now',
    ...(run.kind === 'arrival' && { timestamp_override: ARRIVAL }),
    alert_suppression: suppression(ALERT_KEY, throttle.duration),
    ...(rule.rollout === 'shadow' && { building_block_type: 'default' }),
    tags: [...OWN_TAGS, `${OWNER} rollout: ${rule.rollout}`, ...rule.attack, ...rule.atlas, ...rule.owasp],
    threat: threatsOf(rule.attack),
    references: rule.references,
    false_positives: rule.falsePositives,
    note: rule.triage.map((step, index) => `${index + 1}. ${markdownText(step)}`).join('\n'),
  };
}

function silenceRule(siem: SiemSettings): KibanaRule {
  const { id, title, description, agentSilence, throttle } = SILENCE_CHECK;
  return {
    rule_id: `${OWNER}:${id}`,
    version: 1,
    name: `${OWNER}: ${title}`,
    description,
    ...COMMON,
    query: silenceQuery(siem),
    enabled: true,
    ...RISK.medium,
    interval: intervalOf(silenceRun(siem)),
    from: `now-${formatDuration(agentSilence)}`,
    to: 'now',
    alert_suppression: suppression('problem', throttle),
    tags: [...OWN_TAGS, `${OWNER} rollout: live`],
    threat: [],
    references: [],
    false_positives: [],
    note: description,
  };
}

/** Kibana cannot be told when to run a rule. Intervals that are shorter by up to a tenth make rules drift apart. */
function intervalOf({ interval, phase }: Cadence): string {
  // A Kibana may be set to refuse an interval under a minute.
  return `${Math.max(60, Math.ceil((interval * (1 - phase / 10)) / SECOND))}s`;
}

function suppression(column: string, duration: number): KibanaRule['alert_suppression'] {
  return {
    group_by: [column],
    duration: { value: Math.ceil(duration / HOUR), unit: 'h' },
    missing_fields_strategy: 'doNotSuppress',
  };
}

/** On one line, and with no link, image, table or `!{plugin}` in it. */
function markdownText(text: string): string {
  return text
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_[\]<>{}|~&]|^[#+-]/g, '\\$&');
}
