import { joinWords } from '../../../schema/row.js';
import type { Arguments } from '../arguments.js';
import type { Call } from '../call.js';
import { touch, write } from '../effects/files.js';
import { concat, literal, PROGRAM_OUTPUT, withText, type Value } from '../value.js';
import { runForEach } from './for-each.js';
import { below, listMatching, matching, namesOutput } from './paths.js';
import type { Programs } from './program.js';

const NAME_TEST = /^-i?(?:name|path|wholename|regex)$/;
const RUNS = /^-(?:exec|ok)(?:dir)?$/;

interface Expression {
  readonly names: string[];
  readonly commands: Value[][];
  readonly saved: Value[];
  deletes: boolean;
  /** Something other than a name narrows what is found. */
  narrowed: boolean;
}

function readExpression(words: readonly Value[]): Expression {
  const found: Expression = { names: [], commands: [], saved: [], deletes: false, narrowed: false };
  const textAt = (index: number): string => words[index]?.text ?? '';
  for (let index = 0; index < words.length; index++) {
    const text = textAt(index);
    if (NAME_TEST.test(text)) {
      const excluded = /^(?:!|-not)$/.test(textAt(index - 1)) || textAt(index + 2) === '-prune';
      if (!excluded) found.names.push(textAt(index + 1));
      index++;
    } else if (RUNS.test(text)) {
      const start = index + 1;
      while (index < words.length && textAt(index) !== ';' && textAt(index) !== '+') index++;
      found.commands.push(words.slice(start, index));
    } else if (/^-f(?:print[f0]?|ls)$/.test(text)) {
      found.saved.push(...words.slice(index + 1, index + 2));
    } else {
      found.deletes ||= text === '-delete';
      found.narrowed ||= /^-(?:[acm](?:time|min)|newer|size|empty|user|perm)/.test(text);
    }
  }
  return found;
}

function find(call: Call, { operands }: Arguments): Value {
  const first = operands.findIndex(({ text }) => !/^-[HLPEXdsx]$/.test(text));
  const words = operands.slice(Math.max(0, first));
  const end = words.findIndex(({ text }) => /^[-(!]/.test(text));
  const given = end === -1 ? words : words.slice(0, end);
  const roots = given.length === 0 ? [literal('.')] : given;
  const expression = words.slice(given.length);
  const { names, commands, saved, deletes, narrowed } = readExpression(expression);
  describeTests(call, roots, expression);

  const paths = matching(call, roots, names);
  const everything = names.length === 0 && !narrowed;
  if (deletes) for (const path of everything ? roots : paths) touch(call, 'delete', path, undefined, everything);
  for (const path of saved) write(call, path, PROGRAM_OUTPUT);
  if (commands.length === 0) return namesOutput(paths);
  return concat(commands.map((command) => runForEach(call, command, '{}', paths)));
}

/** The tests are the program's options, so `-perm -4000` stands as `-perm=-4000`. */
function describeTests({ exec }: Call, roots: readonly Value[], expression: readonly Value[]): void {
  const options = expression.flatMap(({ text }, index) => {
    if (!/^-[a-z]{2}/.test(text)) return [];
    const next = expression[index + 1]?.text ?? '-o';
    return /^(?:-[a-z]+|[()!])$/.test(next) ? [text] : [text, `${text}=${next}`];
  });
  exec['process.operands'] = joinWords(roots.map(({ text }) => text));
  if (options.length > 0) exec['process.options'] = joinWords(options);
}

/** The place of the `-x` of `fd`, or -1. All that follows it is a command. */
function execOption(argv: readonly Value[]): number {
  return argv.findIndex(({ text }) => /^(?:-[xX]|--exec(?:-batch)?)$/.test(text));
}

function fd(call: Call, args: Arguments): Value {
  const [pattern, ...roots] = args.operands;
  const names = args.values('-e', '--extension').map(({ text }) => `*.${text}`);
  if (pattern !== undefined && !/^\.?$/.test(pattern.text)) names.push(pattern.text.replace(/[\\^$]/g, ''));
  const paths = matching(call, roots.length === 0 ? [literal('.')] : roots, names);
  const start = execOption(args.argv);
  if (start === -1) return namesOutput(paths);
  const command = args.argv.slice(start + 1);
  if (!command.some(({ text }) => text.includes('{}'))) command.push(literal('{}'));
  return runForEach(call, command, '{}', paths);
}

function beforeCommand(argv: readonly Value[]): readonly Value[] {
  return argv.slice(0, execOption(argv) + 1 || undefined);
}

/** `locate` and Spotlight search the whole disk for a name. */
function locateByName(call: Call, args: Arguments): Value {
  const names = [...args.values('-name'), ...args.operands].map(({ text }) => text);
  return listMatching(call, [args.values('-onlyin')[0] ?? literal('/')], names);
}

/** `ls` prints the paths that a wildcard matched, or else bare names. */
function list(call: Call, args: Arguments): Value {
  const paths = args.of('list');
  for (const path of paths) touch(call, 'list', path, undefined, args.recursive);
  if (args.recursive) return namesOutput(paths.map((path) => below(path, '*')));
  if (args.has('-l')) return PROGRAM_OUTPUT;
  return namesOutput(paths.map((path) => (path.glob ? path : { ...withText(path, '*'), glob: true })));
}

// prettier-ignore
export const FINDERS: Programs = {
  'ls gls exa eza lsd dir vdir': { operands: ['list...'], defaults: { list: '.' }, options: { text: '-I --ignore' }, flags: { recursive: '-R --recursive' }, run: list },
  'tree du dust ncdu': { operands: ['list...'], defaults: { list: '.' }, options: { text: '-L -I -P -d -t --max-depth --exclude' }, recursive: true, output: 'summary' },
  'find gfind': { verbatim: true, run: find },
  'fd fdfind': { options: { text: '-e --extension -t --type -d --max-depth -E --exclude' }, prepare: beforeCommand, run: fd },
  'locate mlocate plocate': { options: { text: '-l -n -d' }, run: locateByName },
  mdfind: { options: { text: '-name -onlyin' }, wordOptions: true, run: locateByName },
};
