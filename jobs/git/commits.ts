import type { FileChange } from '../../normalize/sources/git.js';
import { JobError } from '../../schema/diagnostic.js';
import { git, GitError } from './command.js';

export interface Commit extends Pick<FileChange, 'commit' | 'timestamp' | 'author'> {
  readonly parents: readonly string[];
}

const FETCH_ALL = 'In CI, fetch the whole history (fetch-depth: 0).';

/** Oldest first. `A...B` means what B adds, as it does to `git diff`. */
export async function listCommits(repository: string, range: string): Promise<Commit[]> {
  const options = ['--reverse', '--right-only', '--encoding=UTF-8', '--format=%H%x00%P%x00%ct%x00%an%x00%ae'];
  const lines = await git(repository, ['rev-list', ...options, '--end-of-options', range, '--']).catch(
    (error: Error) => {
      if (!(error instanceof GitError)) throw error;
      throw new JobError(`${error.message}. Give a range such as origin/main..HEAD. ${FETCH_ALL}`, { cause: error });
    },
  );
  const commits = lines.filter((line) => line.includes('\0')).map(commitOf);
  for (const { commit, parents } of commits) if (parents.length === 0) await requireTrueRoot(repository, commit);
  return commits;
}

function commitOf(line: string): Commit {
  const [commit = '', parents = '', seconds = '', name = '', email = ''] = line.split('\0');
  return { commit, parents: parents.split(' ').filter(Boolean), timestamp: Number(seconds), author: { name, email } };
}

/** Where a shallow clone ends, a commit would seem to add every file and to remove none. */
async function requireTrueRoot(repository: string, commit: string): Promise<void> {
  const [, afterTree] = await git(repository, ['cat-file', 'commit', commit]);
  if (afterTree?.startsWith('parent ')) throw new JobError(`The clone lacks the parent of ${commit}. ${FETCH_ALL}`);
}
