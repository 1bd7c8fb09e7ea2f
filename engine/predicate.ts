import { textMatcher, type TextMatcher } from '../language/pattern/match.js';
import type { Condition, FieldTest, NumberOperator } from '../language/tree.js';
import { isShared } from '../schema/draft.js';
import type { RowFields } from '../schema/row.js';

/** `shared` has what the rows of a draft have in common. A whole row needs none. */
export type Predicate = (row: RowFields, shared?: RowFields) => boolean;

const COMPARISONS: Record<NumberOperator, (actual: number, wanted: number) => boolean> = {
  eq: (actual, wanted) => actual === wanted,
  gt: (actual, wanted) => actual > wanted,
  gte: (actual, wanted) => actual >= wanted,
  lt: (actual, wanted) => actual < wanted,
  lte: (actual, wanted) => actual <= wanted,
};

export function predicateOf(condition: Condition, now: number): Predicate {
  switch (condition.kind) {
    case 'all':
    case 'any': {
      const parts = condition.conditions.map((part) => predicateOf(part, now));
      const deciding = condition.kind === 'any';
      return (row, shared) => {
        for (const holds of parts) if (holds(row, shared) === deciding) return deciding;
        return !deciding;
      };
    }
    case 'not': {
      const holds = predicateOf(condition.condition, now);
      return (row, shared) => !holds(row, shared);
    }
    case 'until':
      return () => now < condition.time;
    default: {
      const { field } = condition;
      const passes = valueTest(condition);
      if (!isShared(field)) return (row) => passes(row[field]);
      return (row, shared) => passes(row[field] ?? shared?.[field]);
    }
  }
}

function valueTest(test: FieldTest): (actual: unknown) => boolean {
  switch (test.kind) {
    case 'exists':
      return (actual) => actual !== undefined;
    case 'boolean':
      return (actual) => actual === test.value;
    case 'number': {
      const compare = COMPARISONS[test.operator];
      return (actual) => typeof actual === 'number' && compare(actual, test.value);
    }
    case 'text':
    case 'regex': {
      let matches: TextMatcher | undefined;
      // The events of one call repeat its values, and those of one conversation its context.
      let last: unknown;
      let verdict = false;
      return (actual) => {
        if (actual !== last) verdict = typeof actual === 'string' && (matches ??= textMatcher(test))(actual);
        last = actual;
        return verdict;
      };
    }
  }
}
