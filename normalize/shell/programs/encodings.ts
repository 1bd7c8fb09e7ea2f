import { read, write } from '../effects/files.js';
import { applyRoles } from '../roles.js';
import { concat, derived, PROGRAM_OUTPUT, withText, type Value } from '../value.js';
import type { Handler, Programs } from './program.js';

const HEX = /^(?:[\da-f]{2})+$/i;

/** Data after base64 or hex is undone. Text that the command spells out stays known, so it is analysed if it is run. */
export function decoded(encoded: Value): Value {
  const data = derived(encoded, 'decode');
  if (encoded.opaque) return data;
  const packed = encoded.text.replace(/-----[A-Z ]+-----|\s/g, '');
  const bytes = Buffer.from(packed, HEX.test(packed) ? 'hex' : 'base64');
  // PowerShell encodes UTF-16, in which a command's first character has a zero byte.
  const text = bytes.toString(bytes[1] === 0 ? 'utf16le' : 'utf8');
  return text.includes('\uFFFD') ? data : { ...data, text, opaque: false };
}

/** Decodes text that the line spells out, so that it is analysed if it is run. */
function decoder(decode: (text: string) => string): Handler {
  return (call, args) => {
    const files = args.of('show').map((path) => read(call, path, 'show'));
    const input = files.length > 0 ? concat(files) : (call.stdin ?? PROGRAM_OUTPUT);
    const known = !input.opaque && call.shell.afford(input.text.length);
    const output = { ...derived(input, 'decode'), text: known ? decode(input.text) : '', opaque: !known };
    for (const path of args.of('write')) write(call, path, output);
    return output;
  };
}

export const fromBase64 = decoder((text) => Buffer.from(text, 'base64').toString());

const fromHex = decoder((text) => Buffer.from(text.replace(/\s/g, ''), 'hex').toString());

const backwards = decoder((text) => [...text.trim()].reverse().join(''));

// prettier-ignore
export const ENCODINGS: Programs = {
  'base64 gbase64': { operands: ['show'], options: { text: '-w -b --wrap', show: '--input', write: '-o --output' }, when: { '-d -D --decode': { run: fromBase64 } } },
  'base32 basenc uuencode': { operands: ['show'], options: { text: '-w' }, when: { '-d --decode': { output: 'decoded' } } },
  uudecode: { operands: ['show'], options: { write: '-o' }, output: 'decoded' },
  xxd: { operands: ['show', 'write'], options: { text: '-c -l -s -g' }, prepare: (argv) => argv.map((word) => (word.text === '-ps' ? withText(word, '-p') : word)), when: { '-r': { run: fromHex } } },
  rev: { operands: ['show...'], run: (call, args) => (call.stdin?.opaque === false ? backwards : applyRoles)(call, args) },
};
