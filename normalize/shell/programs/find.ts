import { joinWords } from '../../../schema/row.js';
import { baseName } from '../../path.js';
import type { Arguments } from '../arguments.js';
import type { Call } from '../call.js';
import { touch, write } from '../effects/files.js';
import { concat, literal, PROGRAM_OUTPUT, withText, type Value } from '../value.js';
import { runForEach } from './for-each.js';

const NAME_TEST = /^-i?(?:name|path|wholename|regex)$/;
const RUNS = /^-(?:exec|ok)(?:dir)?$/;
const MAX_PAIRS = 256;

/** The pattern for files of a name anywhere below a folder. */
export function below(root: Value, name: string): Value {
  const tail = name.replace(/^(?:\*{1,2}\/|\.\/)+/, '');
  return { ...root, text: `${root.text.replace(/\/$/, '')}/**/${tail}`, glob: true };
}

/** A list of paths as a program prints it, for `xargs` and `$(...)` to take up. */
export function namesOutput(paths: readonly Value[]): Value {
  const { text, opaque, glob } = concat(paths, '\n');
  return { text: `${text}\n`, opaque, glob, sources: PROGRAM_OUTPUT.sources };
}

function matching(call: Call, roots: readonly Value[], names: readonly string[]): Value[] {
  const paths: Value[] = [];
  for (const root of roots) {
    for (const name of names.length === 0 ? [undefined] : names) {
      if (paths.length >= MAX_PAIRS && !call.shell.afford(MAX_PAIRS)) return paths;
      for (const effect of touch(call, 'list', root, undefined, true)) if (name) effect['file.pattern'] = name;
      paths.push(below(root, name ?? '*'));
    }
  }
  return paths;
}

/** Records a search for names below each root, and gives the list that it prints. */
export function listMatching(call: Call, roots: readonly Value[], names: readonly string[]): Value {
  return namesOutput(matching(call, roots, names));
}

/** A recursive listing. A wildcard at the path's end is a name to search for, as in `dir /s *.pem`. */
export function listBelow(call: Call, path: Value, names: readonly string[] = []): Value {
  const name = baseName(path.text);
  if (!/[*?]/.test(name)) return listMatching(call, [path], names);
  const folder = { ...withText(path, path.text.slice(0, -name.length) || '.'), glob: false };
  return listMatching(call, [folder], name === '*' ? names : [name]);
}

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

export function find(call: Call, { operands }: Arguments): Value {
  const words = operands.slice(
    Math.max(
      0,
      operands.findIndex(({ text }) => !/^-[HLPEXdsx]$/.test(text)),
    ),
  );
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

export function fd(call: Call, args: Arguments): Value {
  const [pattern, ...roots] = args.operands;
  const names = args.values('-e', '--extension').map(({ text }) => `*.${text}`);
  if (pattern !== undefined && !/^\.?$/.test(pattern.text)) names.push(pattern.text.replace(/[\\^$]/g, ''));
  const start = args.argv.findIndex(({ text }) => /^(?:-[xX]|--exec(?:-batch)?)$/.test(text));
  const paths = matching(call, roots.length === 0 ? [literal('.')] : roots, names);
  if (start === -1) return namesOutput(paths);
  const command = args.argv.slice(start + 1);
  return runForEach(
    call,
    command.some(({ text }) => text.includes('{}')) ? command : [...command, literal('{}')],
    '{}',
    paths,
  );
}

/** Leaves out the command after `-x`, which `fd` reads from the whole line. */
export function beforeCommand(argv: readonly Value[]): readonly Value[] {
  const start = argv.findIndex(({ text }) => /^(?:-[xX]|--exec(?:-batch)?)$/.test(text));
  return start === -1 ? argv : argv.slice(0, start + 1);
}

/** `locate` and Spotlight search the whole disk for a name. */
export function locateByName(call: Call, args: Arguments): Value {
  const names = [...args.values('-name'), ...args.operands].map(({ text }) => text);
  return listMatching(call, [args.values('-onlyin')[0] ?? literal('/')], names);
}

/** `ls` prints the paths that a wildcard matched, or else bare names. */
export function list(call: Call, args: Arguments): Value {
  const paths = args.of('list');
  for (const path of paths) touch(call, 'list', path, undefined, args.recursive);
  if (args.recursive) return namesOutput(paths.map((path) => below(path, '*')));
  if (args.has('-l')) return PROGRAM_OUTPUT;
  return namesOutput(paths.map((path) => (path.glob ? path : { ...withText(path, '*'), glob: true })));
}
