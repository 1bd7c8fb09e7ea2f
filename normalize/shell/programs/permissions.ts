import { joinWords } from '../../../schema/row.js';
import type { Arguments } from '../arguments.js';
import type { Call } from '../call.js';
import { touch } from '../effects/files.js';
import { EMPTY, PROGRAM_OUTPUT, type Value } from '../value.js';
import { RECURSIVE, type Entry, type Handler, type Programs } from './program.js';

/** What a mode of `chmod` grants or takes. */
export function modeWords(mode: string): string[] {
  const words: string[] = [];
  if (/^[0-7]{1,5}$/.test(mode)) {
    const bits = parseInt(mode, 8);
    words.push(bits & 0o111 ? 'execute' : 'no-execute');
    if (!(bits & 0o400)) words.push('no-read');
    if (bits & 0o4000) words.push('setuid');
    if (bits & 0o2000) words.push('setgid');
    if (bits & 0o002) words.push('world-write');
  }
  for (const clause of mode.split(',')) {
    const [, who = '', sign, rights = ''] = /^([ugoa]*)([-+=])([rwxXst]*)/.exec(clause) ?? [];
    if (sign === undefined) continue;
    if (/x/i.test(rights)) words.push(sign === '-' ? 'no-execute' : 'execute');
    else if (sign === '=' && /^$|[ua]/.test(who)) words.push('no-execute');
    if (sign !== '+' && /^$|[ua]/.test(who) && rights.includes('r') === (sign === '-')) words.push('no-read');
    if (sign === '-') continue;
    if (rights.includes('s') && /^$|[ua]/.test(who)) words.push('setuid');
    if (rights.includes('s') && /^$|[ga]/.test(who)) words.push('setgid');
    if (rights.includes('w') && /[oa]/.test(who)) words.push('world-write');
  }
  return words;
}

export function permit(call: Call, paths: readonly Value[], words: readonly string[], recursive: boolean): Value {
  for (const path of paths) {
    for (const effect of touch(call, 'permit', path, undefined, recursive)) {
      if (words.length > 0) effect['file.mode'] = joinWords(words);
    }
  }
  return EMPTY;
}

/** For programs of the form `name [options] SETTING PATH...`, whose setting may look like an option, as `-x` does. */
function permits(describe: (setting: string) => string[]): Entry {
  const run: Handler = (call, { operands }) => {
    const isOption = ({ text }: Value): boolean => /^(?:-[RvfchHLP]+|--.*)$/.test(text);
    const [setting = EMPTY, ...paths] = operands.filter((word) => !isOption(word));
    const recursive = operands.some((word) => isOption(word) && /^-\w*R|^--recursive$/.test(word.text));
    return permit(call, paths, describe(setting.text), recursive);
  };
  return { verbatim: true, run };
}

/** The attribute's name, and with `-w` its value, come before the files. */
function xattr(call: Call, args: Arguments): Value {
  if (!args.has('-d', '-w', '-c')) return PROGRAM_OUTPUT;
  const files = args.operands.slice(args.has('-w') ? 2 : args.has('-d') ? 1 : 0);
  return permit(call, files, ['attribute'], args.recursive);
}

// prettier-ignore
export const PERMISSIONS: Programs = {
  chmod: permits(modeWords),
  'chown chgrp': permits(() => ['owner']),
  'chattr chflags': permits(() => ['attribute']),
  setcap: permits(() => ['capability']),
  setfacl: { options: { text: '-m -x' }, flags: RECURSIVE, run: (call, args) => permit(call, args.operands, ['attribute'], args.recursive) },
  xattr: { flags: RECURSIVE, run: xattr },
};
