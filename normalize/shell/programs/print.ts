import type { Arguments } from '../arguments.js';
import type { Call } from '../call.js';
import { assign } from '../effects/settings.js';
import { concat, EMPTY, literal, withText, type Value } from '../value.js';

const ESCAPE = /\\(?:x([\da-f]{1,2})|u([\da-f]{4})|(0?[0-7]{1,3})|([nrt\\]))/gi;
const LETTERS: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t', '\\': '\\' };
const CONVERSION = /(%%|%[-+ #\d.*]{0,16}[a-zA-Z])/;

/** The text with its backslash escapes read. Spelling most of it by number is a way of encoding it. */
function unescaped(value: Value): Value {
  let numbered = 0;
  const text = value.text.replace(ESCAPE, (whole, hex?: string, wide?: string, octal?: string, letter?: string) => {
    if (letter !== undefined) return LETTERS[letter] ?? whole;
    numbered++;
    return String.fromCharCode(octal === undefined ? parseInt(hex ?? wide ?? '', 16) : parseInt(octal, 8));
  });
  const encoded = numbered > 1 && numbered * 2 > text.length;
  return { ...value, text, sources: encoded ? [...value.sources, { origin: 'decode' }] : value.sources };
}

/** Marks text as written out in the statement, so that it can be cut from there if it becomes a file's content. */
function spelledBy(call: Call, { text, opaque, glob, sources }: Value): Value {
  const own = { origin: 'literal', spelling: call.spelling, conceal: () => call.conceal() } as const;
  return { text, opaque, glob, sources: text.trim() === '' ? sources : [...sources, own] };
}

export function echo(call: Call, { operands }: Arguments): Value {
  const start = operands.findIndex(({ text }) => !/^-[neE]+$/.test(text));
  if (start === -1) return literal('\n');
  const value = concat(start === 0 ? operands : operands.slice(start), ' ');
  const bare = start > 0 && operands.slice(0, start).some(({ text }) => text.includes('n'));
  // The `echo` of sh and zsh reads escapes without being asked to.
  const printed = value.text.includes('\\') ? unescaped(value) : value;
  return spelledBy(call, bare ? printed : withText(printed, `${printed.text}\n`));
}

export function printf(call: Call, { operands }: Arguments): Value {
  const variable = operands[0]?.text === '-v' ? operands[1]?.text : undefined;
  const words = operands.slice(variable === undefined ? 0 : 2);
  const [format = EMPTY, ...values] = words[0]?.text === '--' ? words.slice(1) : words;
  const template = unescaped(format);
  const pieces = template.text.split(CONVERSION);
  const printed = [withText(template, '')];
  let next = 0;
  do {
    for (const [index, piece] of pieces.entries()) {
      if (index % 2 === 0 || piece === '%%') printed.push(literal(index % 2 === 0 ? piece : '%'));
      else printed.push(piece.endsWith('b') ? unescaped(values[next++] ?? EMPTY) : (values[next++] ?? EMPTY));
    }
  } while (next > 0 && next < values.length && call.shell.afford(template.text.length));
  if (variable === undefined) return spelledBy(call, concat(printed));
  assign(call.shell, variable, [concat(printed)]);
  return EMPTY;
}

/** `echo` where a backslash is no escape. */
export function printLine(call: Call, { operands }: Arguments): Value {
  const value = operands.length > 0 ? concat(operands, ' ') : (call.stdin ?? EMPTY);
  return spelledBy(call, withText(value, value.opaque && value.text === '' ? '' : `${value.text}\n`));
}
