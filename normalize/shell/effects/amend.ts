import type { Effect } from '../../../schema/row.js';
import type { Call } from '../call.js';

/** Runs `record`, and gives each effect that it records to `change`. */
export function amending<Result>({ shell }: Call, change: (effect: Effect) => void, record: () => Result): Result {
  const start = shell.effects.length;
  const output = record();
  shell.effects.slice(start).forEach(change);
  return output;
}
