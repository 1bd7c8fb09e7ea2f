import type { Condition, FieldTest } from '../language/tree.js';

/**
 * Values, one of which every row that meets the condition has. `valuesOf` says that of a single test. Undefined where
 * a row can meet the condition without any.
 */
export function requiredValues(
  condition: Condition,
  valuesOf: (test: FieldTest) => readonly string[] | undefined,
): string[] | undefined {
  switch (condition.kind) {
    case 'all':
      return condition.conditions.map((part) => requiredValues(part, valuesOf)).find((values) => values !== undefined);
    case 'any': {
      const options = condition.conditions.map((part) => requiredValues(part, valuesOf));
      return options.every((values) => values !== undefined) ? [...new Set(options.flat())] : undefined;
    }
    case 'not':
    case 'until':
      return undefined;
    default:
      return valuesOf(condition)?.slice();
  }
}
