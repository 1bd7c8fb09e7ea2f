import { resolve } from 'node:path';
import { createNormalizer, type NormalizeOptions } from '../../normalize/normalizer.js';
import type { FileChange } from '../../normalize/sources/git.js';
import type { Diagnostic } from '../../schema/diagnostic.js';
import type { Row } from '../../schema/row.js';
import { git } from './command.js';
import { listCommits, type Commit } from './commits.js';
import { readDifferences, type Comparison } from './differences.js';
import { ownPaths, pathsOf } from './merges.js';

export interface CommitRange {
  /** Such as `origin/main..HEAD`. */
  readonly range: string;
  /** Any folder of the repository. By default, the working directory. */
  readonly directory?: string;
}

interface Step extends Comparison, Pick<Commit, 'timestamp' | 'author'> {
  /** Set for a merge. */
  readonly only?: ReadonlySet<string>;
}

/** The rows of the file changes of a range's commits, oldest first, a batch for each file. */
export async function* readCommitRows(
  { range, directory = '.' }: CommitRange,
  options: NormalizeOptions & { onDiagnostic(diagnostic: Diagnostic): void },
): AsyncGenerator<Row[]> {
  // In a subfolder, git would compare only what lies below it.
  const repository = resolve(directory, ...(await git(directory, ['rev-parse', '--show-cdup'])));
  const commits = await listCommits(repository, range);
  if (commits.length === 0) {
    options.onDiagnostic({ file: range, level: 'warning', code: 'empty-range', message: 'The range has no commits.' });
  }
  const merges = await ownPaths(
    repository,
    commits.filter(({ parents }) => parents.length > 1),
  );
  const steps = commits.flatMap((commit) => stepsOf(commit, merges.get(commit)));

  const normalizer = createNormalizer(options);
  for await (const [{ commit, timestamp, author, only }, difference] of readDifferences(repository, steps)) {
    if (only && !pathsOf(difference).some((path) => only.has(path))) continue;
    yield normalizer.normalize({ commit, timestamp, author, repository, ...difference } satisfies FileChange);
  }
}

function stepsOf(commit: Commit, pathsOfMerge: readonly ReadonlySet<string>[] | undefined): Step[] {
  const { parents } = commit;
  if (!pathsOfMerge) return [{ ...commit, parent: parents[0] }];
  return pathsOfMerge.flatMap((only, index) => (only.size > 0 ? [{ ...commit, parent: parents[index], only }] : []));
}
