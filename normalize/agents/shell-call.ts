import type { ShellCall } from '../activity.js';
import { asText, asTexts, type JsonObject } from '../json.js';

/** The command in a tool's input: a line, a list of words, or a program and its `args`. */
export function readShell(input: JsonObject, dialect?: 'powershell'): ShellCall | undefined {
  const given = input.command ?? input.cmd;
  const start = Array.isArray(given) ? asText(joinQuoted(given)) : asText(given);
  if (start === undefined) return undefined;
  const command = Array.isArray(input.args) ? `${start} ${joinQuoted(input.args)}`.trimEnd() : start;
  const cwd =
    asText(input.cwd) ?? asText(input.working_directory ?? input.dir_path ?? input.workdir ?? input.directory);
  return { kind: 'shell', command, cwd, dialect };
}

/** What is typed into a running shell. A single word answers a prompt, perhaps for a password, and is no command. */
export function readTyped(input: JsonObject, dialect?: 'powershell'): ShellCall | undefined {
  const command = asText(input.input ?? input.chars)?.trim();
  return command?.includes(' ') ? { kind: 'shell', command, dialect } : undefined;
}

function joinQuoted(words: unknown): string {
  return asTexts(words)
    .map((word) => (/^[\w./=:@-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`))
    .join(' ');
}
