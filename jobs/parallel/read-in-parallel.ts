// Reads logs on all cores. Stretches of a large input are read ahead, each on its own; one reader then goes through them
// in order, and reads again any that depended on what came before. So the result is always the same.

import { DraftReader } from '../../normalize/input/read.js';
import { countLines, readSegments, type ReadOptions, type Segment } from '../../normalize/input/segments.js';
import type { Crew } from './crew.js';
import type { ReadAhead, Task } from './task.js';

/** Below this, starting a worker takes longer than it saves. */
const LARGE_INPUT = 8 * 1024 * 1024;
const STRETCH_SIZE = 192 * 1024;
/** Bytes that may wait for their turn. */
const MOST_AHEAD = 6 * 1024 * 1024;
/** A transcript or a JSON array is never read ahead. After this many misses, only one stretch in so many is tried. */
const MOST_MISSES = 16;

export interface ParallelOptions extends ReadOptions {
  /** Yields what a pipe brings at once, as its reader may be waiting. That rules out batches, and so other threads. */
  readonly followsPipes?: boolean;
  readonly staysOnThread?: boolean;
}

interface Waiting<Yield> {
  readonly segments: readonly Segment[];
  readonly size: number;
  /** Counted only in a log without times, where each line is likely to need one. */
  readonly lines: number;
  readonly ahead: Promise<ReadAhead<Yield> | undefined> | undefined;
}

/** Gives what the task yields for each stretch of the input, in order. */
export async function* readInParallel<Yield>(
  paths: readonly string[],
  task: Task<Yield>,
  options: ParallelOptions,
): AsyncGenerator<Yield> {
  const queue = new StretchQueue(task, options.onDiagnostic);
  let isLive = false;
  let totalSize = 0;
  const onProgress = (bytesRead: number, totalBytes?: number): void => {
    isLive = options.followsPipes === true && totalBytes === undefined;
    totalSize = totalBytes ?? 0;
    options.onProgress?.(bytesRead, totalBytes);
  };

  try {
    let segments: Segment[] = [];
    let size = 0;
    let sizeSoFar = 0;
    for await (const segment of readSegments(paths, { ...options, onProgress })) {
      segments.push(segment);
      size += segment.bytes.length;
      sizeSoFar += segment.bytes.length;
      if (!isLive && size < STRETCH_SIZE) continue;
      const isLarge = Math.max(totalSize, sizeSoFar) > LARGE_INPUT;
      if (isLarge && !isLive && !options.staysOnThread) queue.crew ??= new (await import('./crew.js')).Crew(task.plan);
      queue.add(segments, size);
      [segments, size] = [[], 0];
      while (queue.isFull) yield await queue.next();
    }
    queue.add(segments, size);
    while (!queue.isEmpty) yield await queue.next();
  } finally {
    await queue.crew?.dismiss();
  }
}

/** The stretches that wait for their turn, most of them being read ahead meanwhile. */
class StretchQueue<Yield> {
  crew: Crew<Yield> | undefined;
  private readonly reader: DraftReader;
  private readonly waiting: Waiting<Yield>[] = [];
  private size = 0;
  private lines = 0;
  private misses = 0;

  constructor(
    private readonly task: Task<Yield>,
    onDiagnostic: ReadOptions['onDiagnostic'],
  ) {
    this.reader = new DraftReader(task.normalizer, onDiagnostic);
  }

  get isEmpty(): boolean {
    return this.waiting.length === 0;
  }

  get isFull(): boolean {
    const isWorthWaiting = this.crew !== undefined && this.misses < MOST_MISSES;
    return !this.isEmpty && (!isWorthWaiting || this.size > MOST_AHEAD);
  }

  add(segments: readonly Segment[], size: number): void {
    const { invented } = this.task.normalizer.clock;
    const lines = this.crew && invented > 0 ? segments.reduce((sum, segment) => sum + countLines(segment), 0) : 0;
    const isPromising = this.misses < MOST_MISSES || this.misses % MOST_MISSES === 0;
    const ahead = isPromising ? this.crew?.readAhead({ segments, invented: invented + this.lines }) : undefined;
    this.waiting.push({ segments, size, lines, ahead });
    this.size += size;
    this.lines += lines;
  }

  async next(): Promise<Yield> {
    const { segments, size, lines, ahead } = this.waiting.shift() as Waiting<Yield>;
    this.size -= size;
    this.lines -= lines;
    const result = await ahead;
    if (result && this.reader.skip(segments, result.passage)) {
      this.misses = 0;
      return result.yielded;
    }
    if (this.crew) this.misses++;
    this.reader.read(segments, this.task.take);
    return this.task.drain();
  }
}
