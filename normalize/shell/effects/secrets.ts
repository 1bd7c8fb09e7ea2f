// Values that are secret by their position. They give no row: masking takes them out of the others.

import type { Arguments } from '../arguments.js';
import type { Shell } from '../shell.js';
import { withText, type Value } from '../value.js';

const SECRET_INPUT_OPTION = /^--(?:with-token|[\w-]{0,20}(?:password|passphrase|token)-(?:stdin|fd))$/;

/** What the line does not spell out cannot leak from it. */
export function noteSecret({ secrets }: Shell, value: Value | undefined): void {
  if (value !== undefined && !value.opaque && value.text !== '') secrets.push(value.text);
}

/** Notes the part of each word that is the pattern's first group, as in `user:password` or `name=value`. */
export function noteSecretParts(shell: Shell, pattern: RegExp, words: readonly Value[]): void {
  for (const word of words) noteSecret(shell, withText(word, pattern.exec(word.text)?.[1] ?? ''));
}

/** Notes the arguments and the input that the program's entry calls passwords. */
export function notePasswords(shell: Shell, args: Arguments, stdin: Value | undefined): void {
  for (const password of args.of('password')) noteSecret(shell, password);
  if (stdin === undefined || stdin.opaque) return;
  const { secretInput, wrapper } = args.program.entry;
  if (secretInput !== true && !args.options.some(({ name }) => SECRET_INPUT_OPTION.test(name))) return;
  // A wrapper leaves all but the first line to its command.
  for (const line of stdin.text.split('\n', wrapper ? 1 : undefined)) noteSecret(shell, withText(stdin, line));
}
