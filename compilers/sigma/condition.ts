import type { Condition } from '../../language/tree.js';
import { item, join, type Clause } from './clause.js';
import { regexClause } from './regex.js';
import { textClause } from './text.js';

/** The condition must have been through `atTime`: Sigma has no clock. */
export function conditionClause(condition: Condition): Clause {
  switch (condition.kind) {
    case 'all':
    case 'any':
      // Sigma has no constants, but every row has an action.
      if (condition.conditions.length === 0) return item('event.action', ['exists'], [condition.kind === 'all']);
      return join(condition.kind === 'all' ? 'and' : 'or', condition.conditions.map(conditionClause));
    case 'not':
      return condition.condition.kind === 'exists'
        ? item(condition.condition.field, ['exists'], [false])
        : { kind: 'not', clause: conditionClause(condition.condition) };
    case 'exists':
      return item(condition.field, ['exists'], [true]);
    case 'boolean':
      return item(condition.field, [], [condition.value]);
    case 'number':
      return item(condition.field, condition.operator === 'eq' ? [] : [condition.operator], [condition.value]);
    case 'text':
      return textClause(condition);
    case 'regex':
      return regexClause(condition);
    case 'until':
      throw new Error('A test of the clock cannot be written in Sigma.');
  }
}
