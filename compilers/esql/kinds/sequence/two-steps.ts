import type { Sequence } from '../../../../language/tree.js';
import { pairStages, shiftedCell, shiftStages } from '../../cells.js';
import { where } from '../../expression.js';
import type { Packing } from '../../packed-row.js';
import { comment, heading } from '../../syntax.js';
import { FOLLOWS, meetingStages, readOrder } from './meeting.js';

/** Leaves rows of the second step as `_row`, each beside rows of the first that it follows, as `_earlier`. */
export function twoStepStages({ by, within }: Sequence, packing: Packing): string[] {
  return [
    heading('Pair each row of step 2 with the few rows of step 1 that it may follow.'),
    comment('Rows meet in their own action (shift -1), in their window-sized cell (0), and in the next cell (1).'),
    ...shiftStages([-1, 0, 1]),
    ...meetingStages({
      by,
      rows: '_row',
      isEarlier: '_step1',
      isLater: '_step2 AND _shift <= 0',
      isHome: '_shift == -1',
      action: 'action.id',
      position: 'event.sequence',
      stretch: `TO_STRING(${shiftedCell(within)})`,
      keeps: { _first: '_shift == 0', _last: '_shift == 1' },
    }),
    heading('Step 1 must come first: by position within an action, and by time between actions.'),
    ...pairStages('_row', '_earlier'),
    readOrder('_row', packing),
    readOrder('_earlier', packing, '_earlier'),
    where(FOLLOWS),
  ];
}
