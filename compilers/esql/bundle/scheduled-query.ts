// A rule's query as Kibana runs it. Kibana selects the rows of the run's look-back before the query sees them.

import type { Rule } from '../../../language/rule.js';
import type { Detection, FirstSeen, Match } from '../../../language/tree.js';
import type { SiemSettings } from '../../../schema/site.js';
import { ALERT_KEY, type Run, type Throttle } from '../../schedule.js';
import { alertFields } from '../../alert-fields.js';
import { expressionOf } from '../condition.js';
import { and, assign, or, where } from '../expression.js';
import type { Plan } from '../kinds/plan.js';
import { packingOf, packStages, unpackStages } from '../packed-row.js';
import { buildQuery, contextOf, planOf } from '../query.js';
import { sourceStages, type Context } from '../source.js';
import { comment, filledList, hang, heading, list, quote, span, stage, stats } from '../syntax.js';
import { ARRIVAL } from './storage.js';

const METADATA = ['_id', '_index', '_version'];
const LATE = 'late:';

/** Of each column, in an alert that stands for many actions. */
const MOST_VALUES = 50;

export function scheduledQuery(
  rule: Pick<Rule, 'id' | 'detection'>,
  run: Run,
  throttle: Throttle,
  siem: SiemSettings,
): string {
  if (rule.detection.kind === 'match') return rowQuery(rule.id, rule.detection, throttle, siem);
  return buildQuery(rule, { siem, since: { ago: run.period } }, (detection, context) => {
    const whole =
      detection.kind === 'first_seen' ? warmFirstSeenPlan(detection, run, context) : planOf(detection, context);
    const plan = run.kind === 'catch-up' ? onlyLate(whole, run, siem) : whole;
    const evidence = plan.evidence ?? [];
    return {
      stages: [...plan.stages, ...keyStages(throttle), ...foldStages(detection, evidence)],
      evidence: [...evidence, ALERT_KEY],
    };
  });
}

/** With no `STATS`, Kibana alerts on each stored row only once, at every licence level. */
function rowQuery(id: string, match: Match, throttle: Throttle, siem: SiemSettings): string {
  const context = contextOf({ siem });
  const test = where(expressionOf(match.condition, context.now));
  const shown = alertFields(match);
  const [from, ...prepared] = sourceStages(match, shown, siem);
  return [
    `${from} METADATA ${METADATA.join(', ')}`,
    ...prepared,
    test,
    ...keyStages(throttle),
    `| EVAL rule.id = ${quote(id)}`,
    stage('KEEP', filledList([...METADATA, 'rule.id', ...shown, ALERT_KEY])),
  ].join('\n');
}

/** Also reads beyond the history, and is quiet unless a row there shows that the index holds all of it. */
function warmFirstSeenPlan(firstSeen: FirstSeen, { lookBack }: Run, context: Context): Plan {
  const packing = packingOf([], [...alertFields(firstSeen), 'event.untimed']);
  return {
    stages: [
      stage('EVAL', assign('_match', expressionOf(firstSeen.condition, context.now))),
      where(or('_match', 'event.action IN ("heartbeat", "session")')),
      ...packStages(packing),
      heading("Keep each key's earliest row, and the earliest of all."),
      stats(
        [
          `_row = MIN(_row) WHERE _match AND @timestamp >= ${context.now} - ${span(lookBack)}`,
          '_start = MIN(@timestamp)',
        ],
        firstSeen.by,
      ),
      '| STATS _row = VALUES(_row), _start = MIN(_start)',
      '| MV_EXPAND _row',
      ...unpackStages(packing),
      where(...context.inPeriod, `_start <= @timestamp - ${span(firstSeen.history)}`),
    ],
  };
}

/** Two Kibana rules cannot suppress each other, so the catch-up rule leaves out what the regular one has seen. */
function onlyLate({ stages, evidence = [] }: Plan, { arrivals }: Run, { lateness }: SiemSettings): Plan {
  const isLate = and(`${ARRIVAL} > @timestamp + ${span(lateness)}`, `${ARRIVAL} >= NOW() - ${span(arrivals)}`);
  const ids = ['event.id', ...evidence.filter((column) => column.endsWith('.event.id'))];
  return {
    evidence,
    stages: [
      comment('Mark the rows that have arrived late since the last catch-up.'),
      stage('EVAL', assign('_late', isLate), `event.id = CASE(_late, CONCAT("${LATE}", event.id), event.id)`),
      ...stages,
      where(or(...ids.map((column) => `MV_CONCAT(${column}, " ") LIKE "*${LATE}*"`))),
    ],
  };
}

/** One column, because Kibana suppresses by at most three. Hashed, because the alert shows it to every analyst. */
function keyStages({ group }: Throttle): string[] {
  if (group === undefined) return [`| EVAL ${ALERT_KEY} = action.id`];
  const parts = group.by.map((field) => `COALESCE(TO_BASE64(TO_STRING(${field})), ""), ","`);
  const key = list([...parts, `TO_STRING(TO_LONG(@timestamp) / ${group.slot})`]);
  return [stage('EVAL', `${hang(`${ALERT_KEY} = SHA256(CONCAT(`, key)}))`)];
}

/** Suppressed results count towards Kibana's limit for a run, so one long burst could crowd out every other group. */
function foldStages(detection: Detection, evidence: readonly string[]): string[] {
  if (detection.kind !== 'threshold' && detection.kind !== 'absence') return [];
  const aggregates = [...alertFields(detection), ...evidence].map((column) =>
    column === '@timestamp'
      ? '@timestamp = MIN(@timestamp)'
      : `${column} = MV_SLICE(VALUES(${column}), 0, ${MOST_VALUES - 1})`,
  );
  return [heading('One alert for each group.'), stats(aggregates, [ALERT_KEY])];
}
