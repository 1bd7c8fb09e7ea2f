import type { Rule } from '../../language/rule.js';
import type { Detection } from '../../language/tree.js';
import type { SiemSettings } from '../../schema/site.js';
import { alertFields } from '../alert-fields.js';
import { or } from './expression.js';
import { absencePlan } from './kinds/absence.js';
import { firstSeenPlan } from './kinds/first-seen.js';
import { matchPlan } from './kinds/match.js';
import type { Plan } from './kinds/plan.js';
import { sequencePlan } from './kinds/sequence/plan.js';
import { thresholdPlan } from './kinds/threshold.js';
import { sourceStages, type Context } from './source.js';
import { filledList, heading, instant, quote, span, stage } from './syntax.js';

/** The most rows that Elasticsearch returns. A result of this size may be cut: ask again from its last time. */
export const MAX_ALERTS = 10_000;

const CONDITIONS_HEADING = "The rule's conditions. The parts after this are alike in every rule of its kind.";

export interface QueryOptions {
  readonly siem: SiemSettings;
  /**
   * As `scan --since`: earlier rows can be evidence but complete no rule. Epoch milliseconds, or a span before the
   * clock. Without it, every row that the query is given can complete the rule.
   */
  readonly since?: number | { readonly ago: number };
  /** The clock, in epoch milliseconds. Without it, the query reads `NOW()`. */
  readonly now?: number;
}

/** A query with a row for each alert, oldest first. Its columns have the schema's names, whatever the site stores. */
export function buildQuery(
  { id, detection }: Pick<Rule, 'id' | 'detection'>,
  options: QueryOptions,
  plan = planOf,
): string {
  const context = contextOf(options);
  const { stages, evidence = [] } = plan(detection, context);
  const shown = alertFields(detection);
  return [
    ...sourceStages(detection, shown, options.siem),
    ...(detection.kind === 'match' ? [] : [heading(CONDITIONS_HEADING)]),
    ...stages,
    `| EVAL rule.id = ${quote(id)}`,
    stage('KEEP', filledList(['rule.id', ...shown, ...evidence])),
    '| SORT @timestamp, action.id',
    `| LIMIT ${MAX_ALERTS}`,
  ].join('\n');
}

export function contextOf({ since, now }: QueryOptions): Context {
  const clock = now === undefined ? 'NOW()' : instant(now);
  if (since === undefined) return { now: clock, inPeriod: [] };
  const start = typeof since === 'number' ? instant(since) : `${clock} - ${span(since.ago)}`;
  // A row with no time of its own cannot be shown to be history.
  return { now: clock, inPeriod: [or(`@timestamp >= ${start}`, 'event.untimed == true')] };
}

export function planOf(detection: Detection, context: Context): Plan {
  switch (detection.kind) {
    case 'match':
      return matchPlan(detection, context);
    case 'sequence':
      return sequencePlan(detection, context);
    case 'threshold':
      return thresholdPlan(detection, context);
    case 'first_seen':
      return firstSeenPlan(detection, context);
    case 'absence':
      return absencePlan(detection, context);
  }
}
