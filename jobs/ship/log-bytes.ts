import { readSync } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';

const CHUNK_SIZE = 256 * 1024;
const OPENING_SIZE = 16 * 1024;

/** The bytes of an open log, decompressed, from any offset. What is written past `size` is left for the next reading. */
export class LogBytes {
  /** All of a spool's usual file, which then costs one read. */
  private readonly opening: Buffer;
  private readonly isGzip: boolean;

  constructor(
    private readonly descriptor: number,
    private readonly size: number,
  ) {
    this.opening = this.readAt(0, OPENING_SIZE);
    this.isGzip = this.opening[0] === 0x1f && this.opening[1] === 0x8b;
  }

  from(start: number): Iterable<Buffer> | AsyncIterable<Buffer> {
    return this.isGzip ? this.inflated(start) : this.stored(start);
  }

  /** Shorter where the log ends sooner. */
  async slice(start: number, end: number): Promise<Buffer> {
    if (!this.isGzip && Math.min(end, this.size) <= this.opening.length) return this.opening.subarray(start, end);
    if (!this.isGzip) return this.readAt(start, end - start);
    let bytes = Buffer.alloc(0);
    for await (const chunk of this.inflated(start)) {
      bytes = Buffer.concat([bytes, chunk]);
      if (bytes.length >= end - start) break;
    }
    return bytes.subarray(0, end - start);
  }

  private async *inflated(start: number): AsyncGenerator<Buffer> {
    let skip = start;
    // The callback has nothing to do, as a failure also ends the stream that is read here.
    const chunks = pipeline(this.stored(0), createGunzip({ chunkSize: CHUNK_SIZE }), () => undefined);
    for await (const chunk of chunks as AsyncIterable<Buffer>) {
      if (skip < chunk.length) yield chunk.subarray(skip);
      skip = Math.max(0, skip - chunk.length);
    }
  }

  private *stored(start: number): Generator<Buffer> {
    if (start < this.opening.length) yield this.opening.subarray(start);
    for (let at = Math.max(start, this.opening.length); at < this.size;) {
      const chunk = this.readAt(at, CHUNK_SIZE);
      if (chunk.length === 0) return;
      at += chunk.length;
      yield chunk;
    }
  }

  private readAt(position: number, length: number): Buffer {
    const bytes = Buffer.allocUnsafe(Math.max(0, Math.min(length, this.size - position)));
    return bytes.subarray(0, readSync(this.descriptor, bytes, 0, bytes.length, position));
  }
}
