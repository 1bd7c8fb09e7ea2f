// Reads what `git diff-tree` prints for each comparison: a commit id, a line for each file, then the files' patches.

import type { FileChange, FileVersion } from '../../normalize/sources/git.js';
import { gitLines } from './command.js';

export type Difference = Pick<FileChange, 'before' | 'after' | 'added' | 'cut'>;

export interface Comparison {
  readonly commit: string;
  /** Absent for a root commit. */
  readonly parent?: string;
}

const MOST_ADDED = 16 * 1024 * 1024;
/** How far git itself looks for a NUL before it takes a file for text. */
const BINARY_SIGN = /^[^\0]{0,8000}\0/;

const COMMIT_ID = /^[0-9a-f]{40,64}$/;

const LISTING = '--stdin --always --root -r --raw --no-abbrev --ignore-submodules=none';
// `--text`, because a commit could otherwise hide a file's lines by marking it as binary in .gitattributes.
const PATCHES = '--find-renames --patch --unified=0 --text --no-ext-diff --no-textconv';

const ESCAPES: Readonly<Record<string, string>> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

function diffTree(repository: string, comparisons: readonly Comparison[], options: string): AsyncGenerator<string> {
  const input = comparisons.map(({ commit, parent }) => (parent ? `${commit} ${parent}\n` : `${commit}\n`)).join('');
  return gitLines(repository, ['diff-tree', ...options.split(' ')], { input });
}

/** The files that differ in each comparison, in turn, without their text. */
export async function* readChangedFiles(
  repository: string,
  comparisons: readonly Comparison[],
): AsyncGenerator<Difference[]> {
  let files: Difference[] | undefined;
  for await (const line of diffTree(repository, comparisons, LISTING)) {
    if (line.startsWith(':')) files?.push(readRawLine(line));
    if (!COMMIT_ID.test(line)) continue;
    if (files) yield files;
    files = [];
  }
  if (files) yield files;
}

/** One process serves all comparisons, and only one file's added lines are held at a time. */
export async function* readDifferences<Wanted extends Comparison>(
  repository: string,
  comparisons: readonly Wanted[],
): AsyncGenerator<[Wanted, Difference]> {
  let position = -1;
  let files: Difference[] = [];
  let nextFile = 0;
  let patch: Patch | undefined;

  function* finishPatch(): Generator<[Wanted, Difference]> {
    const [comparison, finished] = [comparisons[position], patch];
    patch = undefined;
    if (comparison && finished) yield [comparison, { ...files[nextFile++], ...finished.text() }];
  }

  function* finishComparison(): Generator<[Wanted, Difference]> {
    yield* finishPatch();
    if (nextFile !== files.length) throw new Error(`git printed ${nextFile} patches for ${files.length} files.`);
  }

  for await (const line of diffTree(repository, comparisons, `${LISTING} ${PATCHES}`)) {
    if (line.startsWith('diff --git ')) {
      // A file that becomes a link has two patches under one heading.
      if (line !== patch?.heading) yield* finishPatch();
      patch = new Patch(line);
    } else if (COMMIT_ID.test(line)) {
      yield* finishComparison();
      [position, files, nextFile] = [position + 1, [], 0];
    } else if (patch) patch.read(line);
    else if (line.startsWith(':')) files.push(readRawLine(line));
  }
  yield* finishComparison();
}

class Patch {
  readonly #added: string[] = [];
  #length = 0;
  #inHunks = false;

  constructor(readonly heading: string) {}

  read(line: string): void {
    if (line.startsWith('@@')) this.#inHunks = true;
    if (!this.#inHunks || !line.startsWith('+')) return;
    if (this.#length < MOST_ADDED) this.#added.push(line.slice(1, 1 + MOST_ADDED - this.#length));
    this.#length += line.length;
  }

  text(): Pick<Difference, 'added' | 'cut'> {
    const added = this.#added.join('\n');
    return BINARY_SIGN.test(added) ? {} : { added, cut: this.#length > MOST_ADDED };
  }
}

/** `:MODE MODE BLOB BLOB STATUS`, then a tab before each of one or two paths. */
function readRawLine(line: string): Difference {
  const [summary = '', ...paths] = line.slice(1).split('\t');
  const [oldMode, newMode, oldBlob, newBlob] = summary.split(' ');
  return { before: versionOf(paths[0], oldMode, oldBlob), after: versionOf(paths.at(-1), newMode, newBlob) };
}

function versionOf(path = '', mode?: string, blob?: string): FileVersion | undefined {
  return mode === '000000' ? undefined : { path: unquote(path), mode, blob };
}

/** git quotes a name that has a control character, a quote or a backslash, as C does. */
function unquote(path: string): string {
  if (!path.startsWith('"')) return path;
  return path
    .slice(1, -1)
    .replace(/\\([0-7]{3}|.)/g, (_, code: string) =>
      code.length === 3 ? String.fromCharCode(parseInt(code, 8)) : (ESCAPES[code] ?? code),
    );
}
