// Runs git's plumbing, which reads none of the settings that reshape what `git log` prints or hand it to other programs.

import { JobError } from '../../schema/diagnostic.js';

const OPTIONS = ['--no-pager', '--no-replace-objects', '-c', 'core.quotePath=false', '-c', 'core.fsmonitor=false'];

/** The lines that git prints, as it prints them. */
export async function* gitLines(folder: string, args: readonly string[], input = ''): AsyncGenerator<string> {
  const { execa } = await import('execa');
  const git = execa('git', [...OPTIONS, ...args], { cwd: folder, input, buffer: { stdout: false }, reject: false });
  let isRead = false;
  try {
    yield* git.iterable();
    isRead = true;
  } finally {
    if (!isRead) git.kill();
  }
  const { failed, code, stderr, shortMessage } = await git;
  if (code === 'ENOENT') throw new JobError('--git needs git, which is not on the PATH.');
  if (failed) throw new JobError(`git could not read the commits: ${stderr.split('\n')[0] || shortMessage}`);
}

export async function git(folder: string, args: readonly string[]): Promise<string[]> {
  const lines: string[] = [];
  for await (const line of gitLines(folder, args)) lines.push(line);
  return lines;
}
