import { isSecretName, isSecretValue } from '../../mask/labelled.js';
import type { Call } from '../call.js';
import type { Shell } from '../shell.js';
import { unknown, type Value } from '../value.js';

/** Stores that hold ordinary settings. What comes out of any other is a secret. */
const PLAIN_STORES = new Set(
  'shell git npm pip terraform crontab registry defaults history process container'.split(' '),
);

/** Whether a variable's name says that its value is a secret, as `STRIPE_KEY` does and `KEY_FILE` does not. */
export function holdsSecret(name: string): boolean {
  return isSecretName(name) || /_(?:key|pat)$/i.test(name);
}

/** Sets a variable for the rest of the line. Its value is masked wherever it lands, if the name calls it a secret. */
export function assign({ scope, secrets }: Shell, name: string, values: readonly Value[]): void {
  scope.variables.set(name, values);
  if (!holdsSecret(name)) return;
  for (const { text, opaque } of values) if (!opaque && text.length >= 8 && isSecretValue(text)) secrets.push(text);
}

/** Records that a named value is set, or without `value` removed. */
export function set(call: Call, store: string, name: string, value?: string): void {
  if (call.shell.scope.remote || name === '') return;
  const effect = call.effect('set');
  effect['setting.store'] = store;
  effect['setting.name'] = name;
  if (value !== undefined && value !== '') effect['setting.value'] = value;
}

/** Records that a named value is shown (`*` for all of them), and gives it. */
export function lookup(call: Call, store: string, name: string): Value {
  const effect = call.effect('lookup');
  effect['setting.store'] = store;
  effect['setting.name'] = name || '*';
  const origin = store === 'environment' ? 'environment' : PLAIN_STORES.has(store) ? 'program' : 'secret';
  return unknown([{ origin, store, name: name || '*', effect }]);
}

/** Marks the lookups that the data comes from, as it is printed or saved. */
export function expose({ sources }: Value): void {
  for (const { effect } of sources) if (effect?.['event.action'] === 'lookup') effect['setting.exposed'] = true;
}

/** Records a `lookup` for each environment variable in output that reaches the screen. */
export function show(call: Call, output: Value): void {
  if (call.shell.scope.captured) return;
  for (const { origin, name, effect } of output.sources) {
    if (origin === 'environment' && name !== undefined && effect === undefined) {
      expose(lookup(call, 'environment', name));
    }
  }
  expose(output);
}
