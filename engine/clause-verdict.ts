import { conditionOf, type Clause } from '../language/clause.js';
import { fieldTestsOf } from '../language/traverse.js';
import { fieldSpec } from '../schema/fields.js';
import type { ClauseVerdict } from '../schema/results.js';
import type { RowFields } from '../schema/row.js';
import { predicateOf } from './predicate.js';

export interface ClauseJudge {
  readonly holds: (row: RowFields) => boolean;
  /** From 0 to 1, where 1 means that the row meets the clause. */
  readonly nearness: (row: RowFields) => number;
  readonly verdict: (row: RowFields) => ClauseVerdict;
}

export function judgeOf(clause: Clause, now: number): ClauseJudge {
  const condition = conditionOf(clause);
  const holds = predicateOf(condition, now);
  const parts = clause.kind === 'test' ? [] : clause.parts.map((part) => judgeOf(part, now));
  const fields = [...new Set(fieldTestsOf(condition).map((test) => test.field))];
  const field = clause.kind === 'test' ? fields[0] : undefined;
  const actualIn = (row: RowFields): string | undefined => {
    if (field === undefined) return undefined;
    if (row[field] === undefined) return 'absent';
    return fieldSpec(field).privacy === 'content' ? 'text not shown' : JSON.stringify(row[field]);
  };
  return {
    holds,
    nearness(row) {
      if (holds(row)) return 1;
      const near = parts.map((part) => part.nearness(row));
      const met = clause.kind === 'all' ? near.reduce((sum, one) => sum + one) / near.length : Math.max(0, ...near);
      // Having the fields, though with other values, is nearer than lacking them.
      const present = fields.filter((name) => row[name] !== undefined).length / (fields.length + 1);
      return 0.75 * (clause.kind === 'none' ? 0.5 : met) + 0.25 * present;
    },
    verdict: (row) => ({
      label: clause.label,
      held: holds(row),
      actual: actualIn(row),
      parts: parts.map((part) => part.verdict(row)),
    }),
  };
}
