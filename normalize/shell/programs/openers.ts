import { isUrl } from '../../destination.js';
import type { Call } from '../call.js';
import { fetch } from '../effects/network.js';
import { EMPTY, type Value } from '../value.js';
import type { Programs } from './program.js';

/** Runs a program, or opens a URL, as Explorer would. */
export function startProgram(call: Call, argv: readonly Value[]): Value {
  const [program] = argv;
  if (program === undefined) return EMPTY;
  return isUrl(program.text) ? fetch(call, program) : call.run(argv);
}

// prettier-ignore
export const OPENERS: Programs = {
  'open xdg-open code code-insiders subl cursor': { operands: ['reference...'], options: { text: '-a --add-mcp', install: '--install-extension' } },
};
