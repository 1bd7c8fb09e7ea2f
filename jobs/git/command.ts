// Runs git's plumbing, which reads none of the settings that reshape what `git log` prints or hand it to other programs.

import { JobError } from '../../schema/diagnostic.js';

const OPTIONS = ['--no-pager', '--no-replace-objects', '-c', 'core.quotePath=false', '-c', 'core.fsmonitor=false'];

export interface GitOptions {
  readonly input?: string;
  readonly env?: Readonly<Record<string, string>>;
}

/** git ran, and refused. */
export class GitError extends JobError {}

/** The lines that git prints, as it prints them. */
export async function* gitLines(
  folder: string,
  args: readonly string[],
  { input = '', env }: GitOptions = {},
): AsyncGenerator<string> {
  const { execa } = await import('execa');
  const git = execa('git', [...OPTIONS, ...args], {
    cwd: folder,
    input,
    env,
    buffer: { stdout: false },
    reject: false,
  });
  let isRead = false;
  try {
    yield* git.iterable();
    isRead = true;
  } finally {
    if (!isRead) git.kill();
  }
  const { failed, code, stderr, shortMessage } = await git;
  if (code === 'ENOENT') throw new JobError('This needs git, which is not on the PATH.');
  if (failed) throw new GitError(`git could not read the commits: ${stderr.split('\n')[0] || shortMessage}`);
}

export async function git(folder: string, args: readonly string[], options?: GitOptions): Promise<string[]> {
  const lines: string[] = [];
  for await (const line of gitLines(folder, args, options)) lines.push(line);
  return lines;
}
