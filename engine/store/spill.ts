import { createCipheriv, randomBytes, randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const MEMORY_BUDGET = 16 * 1024 * 1024;

/** Gets back the bytes that were kept. */
export type Receipt = () => Uint8Array;

/** Keeps bytes in memory up to a budget, and past it in a temporary file, so that memory stays flat on any input. */
export class Spill {
  private file: number | undefined;
  private fileLength = 0;

  constructor(private room = MEMORY_BUDGET) {}

  keep(bytes: Uint8Array): Receipt {
    const { length } = bytes;
    if (length > this.room) return this.write(bytes);
    this.room -= length;
    return () => bytes;
  }

  close(): void {
    if (this.file !== undefined) closeSync(this.file);
    this.file = undefined;
  }

  private write(bytes: Uint8Array): Receipt {
    const file = (this.file ??= openNamelessFile());
    const [position, length] = [this.fileLength, bytes.length];
    // What is kept may be log text with its secrets, so it goes to disk under a key that never leaves this process.
    const key = randomBytes(16);
    const turn = (data: Uint8Array): Uint8Array => createCipheriv('aes-128-ctr', key, new Uint8Array(16)).update(data);
    writeFileSync(file, turn(bytes));
    this.fileLength += length;
    return () => {
      const kept = new Uint8Array(length);
      readSync(file, kept, 0, length, position);
      return new Uint8Array(turn(kept));
    };
  }
}

/** With no name, nobody else can open it, and it is gone however the process ends. */
function openNamelessFile(): number {
  const path = join(tmpdir(), `hookrules-${randomUUID()}`);
  const file = openSync(path, 'wx+', 0o600);
  unlinkSync(path);
  return file;
}
