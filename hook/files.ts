import {
  chmodSync,
  chownSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { homedir, userInfo } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { writingTo } from '../schema/failed-write.js';

export const PRIVATE_FILE = 0o600;

/** An empty `HOME` would otherwise mean the agent's working folder. */
export function homeFolder(): string {
  return homedir() || userInfo().homedir;
}

export function ownFolder(name: 'spool' | 'raw' | 'policies' | 'denials'): string {
  return join(homeFolder(), '.hookrules', name);
}

/** Windows has no owner or mode to check, and keeps a home folder private by itself. */
export function isPrivate({ uid, mode }: Stats): boolean {
  return process.getuid === undefined || (uid === process.getuid() && (mode & 0o077) === 0);
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/**
 * Makes the missing folders above a file, open to whoever may read the file. Node's `recursive` is subject to the
 * umask, and never returns where a folder cannot be made although its parent is there, as under /proc.
 */
export function makeFoldersFor(file: string, fileMode: number): void {
  const folder = dirname(file);
  if (folder === file || existsSync(folder)) return;
  makeFoldersFor(folder, fileMode);
  const mode = fileMode === PRIVATE_FILE ? 0o700 : 0o755;
  try {
    mkdirSync(folder, mode);
    chmodSync(folder, mode);
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error;
  }
}

/** A reader sees the old content or the new, never a part. */
export function replaceFile(file: string, content: string | Buffer, mode: number, owner?: Stats): void {
  makeFoldersFor(file, mode);
  const draft = `${file}.${process.pid}.tmp`;
  try {
    // A killed process may have left one, and in a container the next has the same id.
    rmSync(draft, { force: true });
    writingTo(file, () => writeFileSync(draft, content, { mode: PRIVATE_FILE, flag: 'wx', flush: true }));
    if (owner && process.getuid?.() === 0) chownSync(draft, owner.uid, owner.gid);
    chmodSync(draft, mode & 0o7777);
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Replaces a file that is someone else's: its mode, its owner and any link to it stay. */
export function rewriteFile(path: string, content: string, modeIfNew: number): void {
  const old = statSync(path, { throwIfNoEntry: false });
  if (isLink(path)) rewriteFile(resolve(realpathSync(dirname(path)), readlinkSync(path)), content, modeIfNew);
  else replaceFile(path, content, old?.mode ?? modeIfNew, old);
}

export function isLink(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() === true;
}
