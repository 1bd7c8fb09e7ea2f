import type { FirstSeen } from '../../../language/tree.js';
import { alertFields } from '../alert-fields.js';
import { expressionOf } from '../condition.js';
import { where } from '../expression.js';
import { pack, packingOf, unpack } from '../packed-row.js';
import type { Context } from '../source.js';
import { comment, stats } from '../syntax.js';
import type { Plan } from './plan.js';

export function firstSeenPlan(firstSeen: FirstSeen, context: Context): Plan {
  const { by, condition } = firstSeen;
  const packing = packingOf([], [...alertFields(firstSeen), 'event.untimed']);
  return {
    stages: [
      where(expressionOf(condition, context.now)),
      pack('_row', packing),
      comment("Each key's earliest row."),
      stats(['_row = MIN(_row)'], by),
      ...unpack('_row', packing, packing),
      ...context.inPeriod.map((test) => where(test)),
    ],
  };
}
