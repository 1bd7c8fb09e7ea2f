import type { FirstSeen } from '../../../language/tree.js';
import { alertFields } from '../../alert-fields.js';
import { expressionOf } from '../condition.js';
import { where } from '../expression.js';
import { packingOf, packStages, unpackStages } from '../packed-row.js';
import type { Context } from '../source.js';
import { comment, heading, stats } from '../syntax.js';
import type { Plan } from './plan.js';

export function firstSeenPlan(firstSeen: FirstSeen, context: Context): Plan {
  const { by, condition } = firstSeen;
  const packing = packingOf([], [...alertFields(firstSeen), 'event.untimed']);
  return {
    stages: [
      where(expressionOf(condition, context.now)),
      ...packStages(packing),
      heading("Keep each key's earliest row."),
      stats(['_row = MIN(_row)'], by),
      ...unpackStages(packing),
      ...context.inPeriod.flatMap((test) => [comment('A key is new if that row is recent.'), where(test)]),
    ],
  };
}
