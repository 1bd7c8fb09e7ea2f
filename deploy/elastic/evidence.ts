// Selects the stored rows from which the engine can arrive at an alert that the cluster found.

import type { estypes } from '@elastic/elasticsearch';
import { chunks } from '../../compilers/chunks.js';
import type { Detection } from '../../language/tree.js';
import type { FieldName } from '../../schema/fields.js';
import { storedName, type SiemSettings } from '../../schema/site.js';
import type { QueryAlert } from '../query-alert.js';
import { between } from './documents.js';

type Query = estypes.QueryDslQueryContainer;

/** Each alert takes several clauses, and a small node allows 1,024. */
const ALERTS_PER_QUERY = 100;

/**
 * Queries for the alerts' evidence, chosen so that the rows left out cannot make the engine see an alert that is none.
 * A sequence's rows are sought within its span on either side, or with `anyTime` in its whole group.
 */
export function evidenceQueries(
  detection: Detection,
  alerts: readonly QueryAlert[],
  { fields: names }: SiemSettings,
  anyTime: boolean,
): Query[] {
  const around = ({ fields, time }: QueryAlert): Query[] => {
    const same = (field: FieldName): Query => equals(storedName(field, names), fields[field]);
    const during = (before: number, after: number): Query =>
      between(storedName('@timestamp', names), time - before, time + after);
    switch (detection.kind) {
      case 'match':
        return [same('action.id')];
      case 'sequence': {
        const reach = anyTime ? Infinity : detection.within;
        return [...detection.by.map(same), during(reach, reach)];
      }
      case 'threshold':
        return [...detection.by.map(same), during(detection.within, 0)];
      case 'first_seen':
        return [...detection.by.map(same), during(0, 0)];
      case 'absence':
        return [...detection.by.map(same), during(0, 0), same('action.id')];
    }
  };
  return forAny(alerts, around);
}

/** Queries for the rows of each alert's own action and time. */
export function completingQueries(alerts: readonly QueryAlert[], { fields: names }: SiemSettings): Query[] {
  return forAny(alerts, ({ fields, time }) => [
    equals(storedName('action.id', names), fields['action.id']),
    between(storedName('@timestamp', names), time, time),
  ]);
}

function forAny(alerts: readonly QueryAlert[], filtersOf: (alert: QueryAlert) => Query[]): Query[] {
  return chunks(alerts, ALERTS_PER_QUERY).map((some) => ({
    bool: { should: some.map((alert) => ({ bool: { filter: filtersOf(alert) } })) },
  }));
}

function equals(field: string, value: unknown): Query {
  return value === null || value === undefined || value === ''
    ? { bool: { must_not: { exists: { field } } } }
    : { term: { [field]: value as estypes.FieldValue } };
}
