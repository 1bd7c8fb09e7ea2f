import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { writingTo } from '../schema/failed-write.js';

/** Never overwrites: false where the file was already there. */
export function createFile(path: string, content: string): boolean {
  mkdirSync(dirname(path), { recursive: true });
  try {
    writingTo(path, () => writeFileSync(path, content, { flag: 'wx' }));
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    // A full disk leaves a part of it.
    if ((error as NodeJS.ErrnoException).syscall === 'write') rmSync(path);
    throw error;
  }
}
