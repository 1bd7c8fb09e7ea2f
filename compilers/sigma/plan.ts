// Which Sigma construct stands for each kind of rule, and what is lost by it.

import { allOf, atTime, not } from '../../language/logic.js';
import { conditionsOf, mapConditions, testsOf } from '../../language/traverse.js';
import type { Condition, Detection } from '../../language/tree.js';
import { formatDuration } from '../../schema/duration.js';
import { fieldSpec, type FieldName } from '../../schema/fields.js';
import { requiredValues } from '../required-values.js';
import { itemsOf, type Clause } from './clause.js';
import { conditionClause } from './condition.js';

export interface Correlation {
  readonly type: 'temporal_ordered' | 'value_count';
  readonly by: readonly FieldName[];
  readonly timespan: number;
  /** The field whose distinct values `value_count` counts. */
  readonly counted?: FieldName;
  readonly limit: { readonly gte: number } | { readonly lte: number };
}

export interface Plan {
  /** The base rules of the correlation, or else the one search that is the whole rule. */
  readonly searches: readonly Clause[];
  readonly correlation?: Correlation;
  readonly differences: readonly string[];
}

const SHORTEST_TIMESPAN = 1000;
const FIXED_WINDOWS =
  'Sigma lets an engine cut time into fixed windows. One that does misses rows that lie across a cut.';

export function planDetection(written: Detection, now: number): Plan {
  const detection = mapConditions(written, (condition) => atTime(condition, now));
  const conditions =
    detection.kind === 'absence' ? [allOf([detection.condition, not(detection.without)])] : conditionsOf(detection);
  const searches = conditions.map(conditionClause);
  const correlation = correlationOf(detection);
  const differences = [
    ...kindDifferences(detection),
    ...(correlation ? absentKeyDifferences(correlation.by, conditions) : []),
    ...(correlation?.timespan === 0 ? ['Sigma has no span of zero. The timespan is 1s.'] : []),
    ...itemsOf(searches).flatMap((item) => item.difference ?? []),
    ...expiryDifferences(conditionsOf(written), now),
  ];
  return {
    searches,
    correlation: correlation && { ...correlation, timespan: correlation.timespan || SHORTEST_TIMESPAN },
    differences: [...new Set(differences)],
  };
}

function correlationOf(detection: Detection): Correlation | undefined {
  switch (detection.kind) {
    case 'match':
    case 'absence':
      return undefined;
    case 'sequence': {
      const { by, within, steps } = detection;
      return { type: 'temporal_ordered', by, timespan: within, limit: { gte: steps.length } };
    }
    case 'threshold': {
      const { by, within, distinct, count } = detection;
      return { type: 'value_count', by, timespan: within, counted: distinct, limit: { gte: count } };
    }
    case 'first_seen': {
      // Times are counted, not rows, because one call gives several rows at once.
      const { by, history } = detection;
      return { type: 'value_count', by, timespan: history, counted: '@timestamp', limit: { lte: 1 } };
    }
  }
}

function kindDifferences(detection: Detection): string[] {
  switch (detection.kind) {
    case 'match':
      return [];
    case 'sequence':
      return [
        'Sigma orders steps by time alone, and the rows of one command share a time. An engine that takes equal ' +
          'times as ordered also alerts on steps in the wrong order, or on one row that meets several steps. ' +
          'Any other engine misses steps inside one command or at one time.',
        FIXED_WINDOWS,
      ];
    case 'threshold':
      return [FIXED_WINDOWS];
    case 'first_seen':
      return [
        `Sigma has no first-seen rule. This one alerts on a key that has no earlier row in the last ` +
          `${formatDuration(detection.history)}, so every key is new when the engine starts. An engine that cuts ` +
          'time into fixed windows misses a new key once that has rows at two times.',
      ];
    case 'absence':
      return [
        'Sigma cannot say that a row is missing. This rule reports every row that needs a counterpart, whether or ' +
          `not there is one within ${formatDuration(detection.within)}, so its level is informational.`,
      ];
  }
}

function absentKeyDifferences(by: readonly FieldName[], conditions: readonly Condition[]): string[] {
  const optional = by.filter(
    (key) => !fieldSpec(key).required && !conditions.every((condition) => requires(condition, key)),
  );
  if (optional.length === 0) return [];
  return [`A row without ${optional.join(' or ')} should group as empty there. Sigma lets an engine drop it.`];
}

function requires(condition: Condition, field: FieldName): boolean {
  return requiredValues(condition, (test) => (test.field === field ? [field] : undefined)) !== undefined;
}

function expiryDifferences(conditions: readonly Condition[], now: number): string[] {
  const pending = conditions
    .flatMap(testsOf)
    .flatMap((test) => (test.kind === 'until' && now < test.time ? test.time : []));
  if (pending.length === 0) return [];
  const first = new Date(Math.min(...pending)).toISOString();
  return [`An exception expires at ${first}, but Sigma has no clock: it applies until the rule is compiled again.`];
}
