import { allOf, anyOf, not } from '../language/logic.js';
import type { Condition, FieldTest } from '../language/tree.js';

/**
 * Rebuilds a condition so that it holds at least wherever it did. For that, `replace` gives a test that holds more
 * often, or under a `not` one that holds less often.
 */
export function loosen(
  condition: Condition,
  replace: (test: FieldTest, isNegated: boolean) => Condition,
  isNegated = false,
): Condition {
  switch (condition.kind) {
    case 'all':
    case 'any': {
      const parts = condition.conditions.map((part) => loosen(part, replace, isNegated));
      if (parts.every((part, index) => part === condition.conditions[index])) return condition;
      return condition.kind === 'all' ? allOf(parts) : anyOf(parts);
    }
    case 'not': {
      const inner = loosen(condition.condition, replace, !isNegated);
      return inner === condition.condition ? condition : not(inner);
    }
    case 'until':
      return condition;
    default:
      return replace(condition, isNegated);
  }
}
