import type { Absence } from '../../../language/tree.js';
import { alertFields } from '../../alert-fields.js';
import { shiftedCell, shiftStages } from '../cells.js';
import { or, where } from '../expression.js';
import { firstOfEachAction, packingOf, packStages, timeIn, unpackStages } from '../packed-row.js';
import { flagStages, type Context } from '../source.js';
import { comment, heading, span, stats } from '../syntax.js';
import type { Plan } from './plan.js';

export function absencePlan(absence: Absence, context: Context): Plan {
  const { by, within, lateness, condition, without } = absence;
  const packing = packingOf([], alertFields(absence));
  const flags = [
    { column: '_match', condition, completes: true },
    { column: '_answer', condition: without, completes: false },
  ];
  return {
    stages: [
      ...flagStages(flags, context),
      ...packStages(packing),
      heading(`Keep the rows that have no answer within ${span(within)} on either side.`),
      comment('An answer in the same window-sized cell is near enough. Of the cells on either side, try the nearest.'),
      ...shiftStages([-1, 0, 1]),
      stats(
        [
          '_row = VALUES(_row) WHERE _match AND _shift == 0',
          '_before = MAX(@timestamp) WHERE _answer AND _shift >= 0',
          '_after = MIN(@timestamp) WHERE _answer AND _shift < 0',
        ],
        [...by, `_cell = ${shiftedCell(within)}`],
      ),
      '| MV_EXPAND _row',
      `| EVAL _time = ${timeIn('_row')}`,
      comment('A row is judged only once its answer has had time to arrive.'),
      where(
        or('_before IS NULL', `_before < _time - ${span(within)}`),
        or('_after IS NULL', `_after > _time + ${span(within)}`),
        `_time <= ${context.now} - ${span(within + lateness)}`,
      ),
      ...firstOfEachAction(packing),
      ...unpackStages(packing),
    ],
  };
}
