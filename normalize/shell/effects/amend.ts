import type { Effect } from '../../../schema/row.js';
import type { Call } from '../call.js';
import type { Value } from '../value.js';

/** Runs `record`, and gives each effect that it records to `change`. */
export function amending({ shell }: Call, change: (effect: Effect) => void, record: () => Value): Value {
  const start = shell.effects.length;
  const output = record();
  shell.effects.slice(start).forEach(change);
  return output;
}
