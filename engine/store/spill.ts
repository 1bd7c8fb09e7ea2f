import { createCipheriv, randomBytes, randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writingTo } from '../../schema/failed-write.js';

const MEMORY_BUDGET = 16 * 1024 * 1024;

/** Gets back the bytes that were kept. */
export type Receipt = () => Uint8Array;

/** Keeps bytes in memory up to a budget, and past it in a temporary file, so that memory stays flat on any input. */
export class Spill {
  private file: number | undefined;
  private key: Uint8Array | undefined;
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
    writingTo(`a temporary file in ${tmpdir()}`, () => writeFileSync(file, this.turn(bytes, position)));
    this.fileLength += length;
    return this.receiptFor(file, position, length);
  }

  /** Made apart from `write`, where a closure would keep the bytes alive. */
  private receiptFor(file: number, position: number, length: number): Receipt {
    return () => {
      const kept = new Uint8Array(length);
      readSync(file, kept, 0, length, position);
      return new Uint8Array(this.turn(kept, position));
    };
  }

  /** Encrypts, and decrypts again. What is kept may be log text with its secrets, and the key never leaves this process. */
  private turn(bytes: Uint8Array, position: number): Uint8Array {
    const counter = new BigUint64Array([BigInt(position), 0n]);
    return createCipheriv('aes-128-ctr', (this.key ??= randomBytes(16)), counter).update(bytes);
  }
}

/** With no name, nobody else can open it, and it is gone however the process ends. */
function openNamelessFile(): number {
  const path = join(tmpdir(), `hookrules-${randomUUID()}`);
  const file = openSync(path, 'wx+', 0o600);
  unlinkSync(path);
  return file;
}
