import type { Arguments } from '../arguments.js';
import type { Call } from '../call.js';
import { read, runFile, touch } from '../effects/files.js';
import { assign, lookup, set } from '../effects/settings.js';
import { ARGUMENTS } from '../posix/parameters.js';
import { concat, EMPTY, literal, PROGRAM_OUTPUT, unknown, withText, type Value } from '../value.js';
import { listMatching } from './paths.js';
import { echo, printf } from './print.js';
import type { Programs } from './program.js';

export function changeDirectory({ shell, name }: Call, { operands }: Arguments): Value {
  const { variables, cwd } = shell.scope;
  const stack = variables.get('DIRSTACK') ?? [];
  const named = operands[0]?.text ?? '~';
  const pops = name.startsWith('pop');
  const back = pops ? stack[0] : variables.get('OLDPWD')?.[0];
  shell.changeDirectory(pops || named === '-' ? (back?.text ?? '$OLDPWD') : named);
  const previous = literal(cwd ?? '$OLDPWD');
  variables.set('OLDPWD', [previous]);
  if (pops || name.startsWith('push'))
    variables.set('DIRSTACK', pops ? stack.slice(1) : [previous, ...stack.slice(0, 64)]);
  return EMPTY;
}

function declare(call: Call, args: Arguments): Value {
  if (args.has('-f', '-F')) return PROGRAM_OUTPUT;
  if (args.operands.length === 0) return lookup(call, 'environment', '*');
  if (args.has('-p')) return concat(args.operands.map(({ text }) => lookup(call, 'environment', text)));
  for (const word of args.operands) {
    const equals = word.text.indexOf('=');
    if (equals === -1 || word.text[0] === '$') continue;
    const [name, value] = [word.text.slice(0, equals), withText(word, word.text.slice(equals + 1))];
    assign(call.shell, name, [value]);
    set(call, 'environment', name, value.text);
  }
  return EMPTY;
}

function unset(call: Call, { operands }: Arguments): Value {
  for (const { text } of operands) {
    call.shell.scope.variables.set(text, []);
    call.shell.functions.delete(text);
    set(call, 'environment', text);
  }
  return EMPTY;
}

function setOptions(call: Call, { operands }: Arguments): Value {
  if (operands.length === 0) return lookup(call, 'environment', '*');
  const separator = operands.findIndex(({ text }) => text === '--');
  if (separator !== -1) call.shell.scope.variables.set(ARGUMENTS, operands.slice(separator + 1));
  for (const [index, { text }] of operands.entries()) {
    if (/^[-+]\w*o$/.test(text)) set(call, 'shell', operands[index + 1]?.text ?? '', text[0] === '-' ? 'on' : 'off');
  }
  return EMPTY;
}

function alias(call: Call, { operands }: Arguments): Value {
  for (const { text } of operands) {
    const equals = text.indexOf('=');
    if (equals === -1) continue;
    call.shell.aliases.set(text.slice(0, equals), text.slice(equals + 1));
    set(call, 'shell', text.slice(0, equals), text.slice(equals + 1));
  }
  return PROGRAM_OUTPUT;
}

function readLine({ shell, stdin = PROGRAM_OUTPUT, name: program }: Call, args: Arguments): Value {
  const names = args.operands.length === 0 ? ['REPLY'] : args.operands.map(({ text }) => text);
  const lines = shell.afford(stdin.text.length) ? stdin.text.split('\n') : [];
  const words = (lines[0] ?? '').trim().split(/\s+/);
  for (const [index, name] of names.entries()) {
    const own = index === names.length - 1 ? words.slice(index).join(' ') : (words[index] ?? '');
    const texts = program === 'read' ? [own] : lines.filter(Boolean);
    assign(
      shell,
      name,
      stdin.text === '' ? [unknown(stdin.sources, `$${name}`)] : texts.map((t) => withText(stdin, t)),
    );
  }
  return EMPTY;
}

function source(call: Call, { operands }: Arguments): Value {
  const [path] = operands;
  if (path === undefined) return EMPTY;
  read(call, path, 'load');
  return call.evaluate(runFile(call, path), operands.length > 1 ? operands : []);
}

function testFile(call: Call, { operands }: Arguments): Value {
  for (const [index, { text }] of operands.entries()) {
    const path = operands[index + 1];
    if (path !== undefined && /^-[defLhrswx]$/.test(text)) touch(call, 'list', path);
  }
  return EMPTY;
}

/** `$(which curl)` is a path that ends in the program's name. */
export function locate(_call: Call, { operands }: Arguments): Value {
  return unknown(PROGRAM_OUTPUT.sources, operands.map(({ text }) => `$PATH/${text}\n`).join(''));
}

/** On Windows, `where /r FOLDER NAME...` searches that folder and not the PATH. */
function where(call: Call, args: Arguments): Value {
  const [option, folder, ...names] = args.operands;
  if (folder === undefined || !/^\/+r$/i.test(option?.text ?? '')) return locate(call, args);
  const patterns = names.map(({ text }) => text);
  return listMatching(call, [folder], patterns);
}

function history(call: Call, args: Arguments): Value {
  if (args.has('-c', '-d', '-p')) set(call, 'history', '*');
  return args.has('-c', '-d', '-p', '-w', '-a', '-r', '-n') ? EMPTY : lookup(call, 'history', '*');
}

// prettier-ignore
export const BUILTINS: Programs = {
  'cd pushd popd': { run: changeDirectory },
  pwd: { run: ({ shell }) => literal(`${shell.scope.cwd ?? '.'}\n`) },
  'echo print': { verbatim: true, run: echo },
  printf: { verbatim: true, run: printf },
  'export declare typeset local readonly': { run: declare },
  unset: { run: unset },
  set: { verbatim: true, run: setOptions },
  setopt: { operands: ['set...'], defaults: { value: 'on' }, store: 'shell' },
  unsetopt: { operands: ['set...'], defaults: { value: 'off' }, store: 'shell' },
  alias: { run: alias },
  unalias: { operands: ['unset...'], store: 'shell' },
  'read mapfile readarray': { options: { text: '-d -n -N -p -u' }, run: readLine },
  eval: { verbatim: true, run: (call, { operands }) => call.evaluate(concat(operands, ' ')) },
  'source .': { verbatim: true, run: source },
  trap: { run: (call, { operands }) => (operands.length > 1 && operands[0]?.text !== '-' ? call.runScript(operands[0] ?? EMPTY) : EMPTY) },
  'test [': { verbatim: true, run: testFile },
  'which whereis whence type': { run: locate },
  where: { run: where },
  history: { run: history },
  fc: { defaults: { lookup: '*' }, store: 'history' },
  printenv: { operands: ['lookup...'], defaults: { lookup: '*' }, store: 'environment' },
  'true false : exit return break continue shift wait sleep let shopt umask ulimit hash disown bg fg getopts': { verbatim: true, run: () => EMPTY },
  'jobs dirs compgen help times': { output: 'summary' },
};
