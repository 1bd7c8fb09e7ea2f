import type { Match } from '../../../language/tree.js';
import { conditionText } from '../condition.js';
import { TIME_AND_ROW, type Completion } from '../stages.js';
import { evalCommand, whereCommand } from '../syntax.js';

export function completeMatch({ condition }: Match, now: string): Completion {
  return {
    commands: [whereCommand(conditionText(condition, now)), evalCommand(...TIME_AND_ROW)],
    evidence: [{ field: 'row' }],
  };
}
