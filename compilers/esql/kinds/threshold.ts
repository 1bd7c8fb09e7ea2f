import type { Threshold } from '../../../language/tree.js';
import { alertFields, evidenceFields } from '../../alert-fields.js';
import { pairStages, shiftedCell, shiftStages } from '../cells.js';
import { expressionOf } from '../condition.js';
import { and, or, print, where } from '../expression.js';
import { firstOfEachAction, pack, packingOf, packStages, timeIn, unpack, unpackStages } from '../packed-row.js';
import type { Context } from '../source.js';
import { comment, heading, span, stage, stats } from '../syntax.js';
import type { Plan } from './plan.js';

/** A row is paired with up to twice `count` others. Past this count, pairs are made lighter and fewer. */
export const LARGE_COUNT = 10;

export function thresholdPlan(threshold: Threshold, context: Context): Plan {
  const { within, count, distinct, condition } = threshold;
  const isLarge = count > LARGE_COUNT;
  const packing = packingOf([distinct], alertFields(threshold));
  const shown = [...new Set([distinct, ...(isLarge ? (['event.id'] as const) : evidenceFields(threshold))])];
  const otherPacking = isLarge ? packingOf([], shown) : packing;
  const evidence = shown.map((field) => `counted.${field}`);
  const gathered = evidence.map((column) => `${column} = VALUES(${column})`);
  const settled = isLarge ? ['_settled'] : [];
  return {
    evidence,
    stages: [
      where(expressionOf(condition, context.now)),
      ...packStages(packing),
      ...(isLarge ? [pack('_brief', otherPacking)] : []),
      ...candidateStages(threshold, isLarge ? '_brief' : '_row', context),
      ...(isLarge ? sparingPairStages(threshold) : pairStages('_row', '_other')),
      heading(`Count the values in the ${span(within)} up to each row.`),
      where(`${timeIn('_other')} <= ${timeIn('_row')}`, `${timeIn('_other')} >= ${timeIn('_row')} - ${span(within)}`),
      ...unpack('_other', otherPacking, shown, 'counted.'),
      stats(gathered, ['_row', ...settled]),
      where(or(...settled, `MV_COUNT(counted.${distinct}) >= ${count}`)),
      ...firstOfEachAction(packing, gathered),
      ...unpackStages(packing, alertFields(threshold)),
    ],
  };
}

/** For each cell: its rows as `_row`, and as `_other` enough rows to show that any of them reaches the count. */
function candidateStages({ by, within, count, distinct }: Threshold, packed: string, context: Context): string[] {
  return [
    heading(`Pair each row with the few others that can bring it to ${count} values of ${distinct}.`),
    comment(`A window that holds ${count} values holds ${count} among the first ${count} of its window-sized cell`),
    comment(`and the last ${count} of the cell before.`),
    ...shiftStages([0, 1]),
    stats(
      [
        print('_row = VALUES(_row) WHERE ', and('_shift == 0', ...context.inPeriod)),
        `_first = MIN(${packed}) WHERE _shift == 0`,
        `_last = MAX(${packed}) WHERE _shift == 1`,
      ],
      [...new Set([...by, `_cell = ${shiftedCell(within)}`, distinct])],
    ),
    stats(
      ['_row = VALUES(_row)', `_first = TOP(_first, ${count}, "asc")`, `_last = TOP(_last, ${count}, "desc")`],
      [...by, '_cell'],
    ),
    '| EVAL _other = COALESCE(MV_APPEND(_first, _last), _first)',
    where(`MV_COUNT(_other) >= ${count}`),
  ];
}

/** As `pairStages`, but in a burst nearly every row is `_settled`, and is paired with a sample of the others. */
function sparingPairStages({ count }: Threshold): string[] {
  return [
    comment(`A row that follows its cell's first ${count} values needs no counting.`),
    stage(
      'EVAL',
      `_full = CASE(MV_COUNT(_first) == ${count}, ${timeIn('MV_MAX(_first)')})`,
      `_sample = MV_SLICE(_first, 0, ${LARGE_COUNT - 1})`,
    ),
    '| KEEP _row, _other, _full, _sample',
    '| MV_EXPAND _row',
    `| EVAL _settled = COALESCE(_full <= ${timeIn('_row')}, false), _other = CASE(_settled, _sample, _other)`,
    '| DROP _sample',
    '| MV_EXPAND _other',
  ];
}
