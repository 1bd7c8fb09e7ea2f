import { join } from 'node:path';
import { JobError } from '../../schema/diagnostic.js';
import { git, GitError } from '../git/command.js';

export interface Checkout {
  readonly commit: string;
  /** The folder that stands for the one that was checked out. */
  readonly directory: string;
}

/**
 * Copies the given paths of a folder, as they were where the branch left `ref`, into `scratch`. The working tree and
 * the index are not touched.
 */
export async function checkoutBase(
  folder: string,
  ref: string,
  paths: readonly string[],
  scratch: string,
): Promise<Checkout> {
  const env = { GIT_INDEX_FILE: join(scratch, 'index') };
  const ask = (...args: string[]): Promise<string[] | undefined> =>
    git(folder, args).catch((error: unknown) => (error instanceof GitError ? undefined : Promise.reject(error)));
  const prefix = await ask('rev-parse', '--show-prefix');
  if (prefix === undefined) throw new JobError(`${folder} is not in a git repository.`);
  const [named] = (await ask('rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`)) ?? [];
  if (named === undefined) throw new JobError(`git knows no commit "${ref}". In CI, fetch the whole history.`);
  // What `ref` gained since the branch left it is not the branch's doing.
  const [commit = named] = (await ask('merge-base', named, 'HEAD')) ?? [];
  const tree = join(scratch, 'tree');
  await git(folder, ['read-tree', commit], { env });
  const files = await git(folder, ['ls-files', '--', ...paths], { env });
  await git(folder, ['checkout-index', `--prefix=${tree}/`, '--stdin'], { env, input: files.join('\n') });
  return { commit, directory: join(tree, ...prefix) };
}
