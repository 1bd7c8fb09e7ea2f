import type { FirstSeen } from '../../../language/tree.js';
import { conditionText } from '../condition.js';
import { afterStamp, groupKey, STAMP, stampOf, TIME_AND_ROW, type Completion } from '../stages.js';
import { evalCommand, whereCommand } from '../syntax.js';

/** Leaves each group's earliest row. The indexers reduce the history, and nothing is sorted. */
export function completeFirstSeen({ condition, by }: FirstSeen, now: string): Completion {
  return {
    commands: [
      whereCommand(conditionText(condition, now)),
      evalCommand(groupKey(by), ...TIME_AND_ROW, `sighting=${STAMP} . row`),
      '| stats min(sighting) AS sighting BY group_key',
      evalCommand(`time=${stampOf('sighting')}`, `row=${afterStamp('sighting')}`),
    ],
    evidence: [{ field: 'row' }],
  };
}
