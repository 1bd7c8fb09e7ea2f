import { isUrl } from '../../destination.js';
import type { Arguments } from '../arguments.js';
import type { Call } from '../call.js';
import { runFile } from '../effects/files.js';
import { fetch } from '../effects/network.js';
import { refer } from '../roles.js';
import { EMPTY, PROGRAM_OUTPUT, type Value } from '../value.js';
import type { Programs } from './program.js';

/** Runs a program, or opens a URL, as Explorer would. */
export function startProgram(call: Call, argv: readonly Value[]): Value {
  const [program] = argv;
  if (program === undefined) return EMPTY;
  return isUrl(program.text) ? fetch(call, program) : call.run(argv);
}

/** What a desktop runs or installs, where it shows any other file. */
const RUNNABLE = /\.(?:app|pkg|command|jar|desktop|appimage)$/i;

function open(call: Call, { operands }: Arguments): Value {
  for (const word of operands) {
    if (/^https?:\/\//i.test(word.text)) fetch(call, word);
    else if (RUNNABLE.test(word.text)) runFile(call, word);
    else refer(call, word);
  }
  return PROGRAM_OUTPUT;
}

// prettier-ignore
export const OPENERS: Programs = {
  'open xdg-open wslview': { options: { text: '-a -b' }, run: open },
  'code code-insiders subl cursor': { operands: ['reference...'], options: { text: '--add-mcp', install: '--install-extension' } },
};
