import type { Arguments } from '../arguments.js';
import type { Call } from '../call.js';
import { read } from '../effects/files.js';
import { concat, literal, PROGRAM_OUTPUT, unknown, UNKNOWN_ITEM, withText, type Value } from '../value.js';
import type { Programs } from './program.js';

/** The words of a command, with the placeholder in them replaced by an item. */
function filledIn(words: readonly Value[], placeholder: string, item: Value): Value[] {
  return words.map((word) => {
    if (placeholder === '' || !word.text.includes(placeholder)) return word;
    return withText(
      concat([word, item]),
      word.text.replaceAll(placeholder, () => item.text),
    );
  });
}

/** Runs a command once for each item. */
export function runForEach(call: Call, words: readonly Value[], placeholder: string, items: readonly Value[]): Value {
  const size = words.reduce((sum, { text }) => sum + text.length, 1);
  const uses = words.reduce((sum, { text }) => sum + text.split(placeholder).length - 1, 0);
  const outputs: Value[] = [];
  for (const item of items) {
    if (!call.shell.afford(size + uses * item.text.length + 64)) break;
    outputs.push(call.run(filledIn(words, placeholder, item), PROGRAM_OUTPUT));
  }
  return concat(outputs);
}

/** The names in a list, such as `find` prints. An unknown list is one unknown name. */
export function itemsOf(call: Call, list: Value, separator: RegExp): Value[] {
  const names = call.shell.afford(list.text.length) ? list.text.split(separator).filter(Boolean) : [];
  return names.length > 0 ? names.map((name) => withText(list, name)) : [unknown(list.sources, UNKNOWN_ITEM)];
}

function xargs(call: Call, args: Arguments): Value {
  const [file] = args.of('show');
  const list = file === undefined ? (call.stdin ?? PROGRAM_OUTPUT) : read(call, file, 'load');
  const words = args.roles.has('command') ? args.of('command') : [literal('echo')];
  const implied =
    args.has('-i', '--replace') || (call.name === 'parallel' && words.some(({ text }) => text.includes('{}')));
  const placeholder = args.values('-I', '-J', '--replace')[0]?.text ?? (implied ? '{}' : undefined);
  const items = itemsOf(call, list, placeholder !== undefined || list.glob || args.has('-0', '-d') ? /[\n\0]/ : /\s/);
  if (placeholder !== undefined) return runForEach(call, words, placeholder, items);
  // `xargs -0 sh -c` takes all of its input as the code.
  return call.run([...words, ...(words.at(-1)?.text === '-c' && list.text !== '' ? [list] : items)], PROGRAM_OUTPUT);
}

// prettier-ignore
export const FOR_EACH: Programs = {
  'xargs parallel': { operands: ['command'], options: { text: '-I -J -n -P -L -s -d -E -j --max-args --max-procs --delimiter', show: '-a --arg-file' }, run: xargs },
};
