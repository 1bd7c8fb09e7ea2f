import type { Effect } from '../schema/row.js';
import type { Result } from './activity.js';
import type { CallEffects } from './effects.js';
import { targetOf } from './target.js';

/** The effects, then the `result` row. What a tool returned for one file is that file's text, and no output. */
export function withResult({ effects, command }: CallEffects, { ending, exitCode, output }: Result): Effect[] {
  const failure = ending === 'success' ? undefined : ending;
  const target = targetOf(effects);
  const result: Effect = {
    'event.action': 'result',
    'event.outcome': ending && (failure ? 'failure' : 'success'),
    failure_type: failure,
    'process.exit_code': command === undefined ? undefined : exitCode,
    'process.command_line': failure === 'permission_denied' ? command : undefined,
    'content.text': output,
    'action.target': target['action.target'],
    'action.effect': target['action.effect'],
  };
  const [first] = effects;
  if (command !== undefined || failure || !first) return [...effects, result];
  if (first['event.action'] === 'write') result['content.text'] = undefined;
  if (effects.length > 1 || first['file.method'] !== 'show') return [...effects, result];
  result['content.text'] = undefined;
  return [{ ...first, 'content.text': output }, result];
}
