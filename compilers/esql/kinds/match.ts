import type { Match } from '../../../language/tree.js';
import { alertFields } from '../../alert-fields.js';
import { expressionOf } from '../condition.js';
import { where } from '../expression.js';
import type { Context } from '../source.js';
import { stats } from '../syntax.js';
import type { Plan } from './plan.js';

export function matchPlan(match: Match, context: Context): Plan {
  const aggregates = alertFields(match)
    .filter((field) => field !== 'action.id')
    .map((field) => `${field} = ${field === '@timestamp' ? 'MIN' : 'VALUES'}(${field})`);
  return {
    stages: [where(expressionOf(match.condition, context.now), ...context.inPeriod), stats(aggregates, ['action.id'])],
  };
}
