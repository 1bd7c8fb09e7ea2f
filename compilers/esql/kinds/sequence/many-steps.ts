// Cells do not serve three steps or more: within an action time may run backwards, so a middle step can lie at any
// distance from the others. Instead each step finds the latest-starting chain that it follows, however far back.
// A `_chain` is packed rows, first step first, and then the number of the step that it has reached, parted by `;`.

import type { Sequence } from '../../../../language/tree.js';
import { pairStages } from '../../cells.js';
import { and, or, print, where } from '../../expression.js';
import type { Packing } from '../../packed-row.js';
import { comment, filledList, hang, heading, stage, stats } from '../../syntax.js';
import { FOLLOWS, meetingStages, readOrder } from './meeting.js';

/** Epoch milliseconds have this many bits until the year 2248. */
const TIME_BITS = 43;
const LEVELS = Array.from({ length: TIME_BITS + 1 }, (_, index) => String(index - 1));

/** Leaves rows of the last step as `_row`, each beside the rows of the other steps, as `_earlier`. */
export function manyStepStages({ by, steps }: Sequence, packing: Packing): string[] {
  const numbers = steps.map((_, index) => index + 1);
  return [
    heading('Only groups that have every step go on.'),
    stats(
      numbers.map((step) => `_step${step} = VALUES(CONCAT(_row, ";${step}")) WHERE _step${step}`),
      by,
    ),
    `| EVAL _chain = ${numbers.map((step) => `_step${step}`).reduce((all, next) => `MV_APPEND(${all}, ${next})`)}`,
    stage('KEEP', ...by, '_chain'),
    where('_chain IS NOT NULL'),
    '| MV_EXPAND _chain',
    ...numbers
      .slice(1)
      .flatMap((step) => [
        ...searchStages(step, by, packing),
        step < steps.length
          ? `| EVAL _chain = COALESCE(CONCAT(${rowsOf('_earlier')}, ";", _chain), _chain)`
          : `| EVAL _row = ${rowsOf('_chain')}, _earlier = ${rowsOf('_earlier')}`,
      ]),
  ];
}

/** Gives each row of `step` its best chain as `_earlier`, or drops it. Rows of later steps pass through. */
function searchStages(step: number, by: Sequence['by'], packing: Packing): string[] {
  const isOfStep = `ENDS_WITH(_chain, "${step}")`;
  return [
    heading(`Give each row of step ${step} the latest-starting chain of earlier steps that it follows.`),
    comment('An earlier and a later time meet at the highest bit in which they differ (level 0 and up),'),
    comment('and the rows of one action meet at level -1. Rows of later steps wait there.'),
    `| EVAL _row = ${lastRowOf('_chain')}`,
    readOrder('_row', packing),
    stage(
      'EVAL',
      `_side = TO_INTEGER(RIGHT(_chain, 1)) - ${step - 1}`,
      // One more millisecond puts a tie on the later side.
      '_bits = TO_LONG(TO_DATETIME(_time)) + _side',
      `${hang('_level = [', filledList(LEVELS))}]`,
    ),
    '| MV_EXPAND _level',
    '| EVAL _bits = _bits / TO_LONG(POW(2, GREATEST(_level, 0)))',
    where(or('_level == -1', '_bits % 2 == _side')),
    ...meetingStages({
      by,
      rows: '_chain',
      isEarlier: '_side == 0',
      isLater: '_side > 0',
      isHome: '_level == -1',
      action: '_action',
      position: 'TO_LONG(_position)',
      stretch: 'CONCAT(TO_STRING(_level), " ", TO_STRING(_bits / 2))',
      keeps: { _last: '_level >= 0' },
    }),
    ...pairStages('_chain', '_earlier', by),
    stage('EVAL', `_row = ${lastRowOf('_chain')}`, `_earlier_row = ${lastRowOf('_earlier')}`),
    readOrder('_row', packing),
    readOrder('_earlier_row', packing, '_earlier'),
    stats([print('_earlier = MAX(_earlier) WHERE ', and(isOfStep, FOLLOWS))], [...by, '_chain']),
    where(or('_earlier IS NOT NULL', `NOT ${isOfStep}`)),
  ];
}

function rowsOf(chain: string): string {
  return `LEFT(${chain}, LENGTH(${chain}) - 2)`;
}

function lastRowOf(chain: string): string {
  return `MV_SLICE(SPLIT(${chain}, ";"), -2)`;
}
