// Feeds logs to the engine on all cores. Stretches of a large input are sifted ahead, each on its own; one reader then
// goes through them in order, and reads again any that depended on what came before. So the result is always the same.

import type { Evaluator } from '../../engine/evaluate.js';
import { DraftReader, type DraftSink, type Passage } from '../../normalize/input/read.js';
import { readSegments, type ReadOptions, type Segment } from '../../normalize/input/segments.js';
import type { NormalizeOptions } from '../../normalize/normalizer.js';
import type { Draft } from '../../schema/draft.js';
import type { Crew } from './crew.js';
import { Sifter, type Sifted, type SiftPlan } from './sifter.js';

/** Below this, starting a worker takes longer than it saves. */
const LARGE_INPUT = 8 * 1024 * 1024;
const STRETCH_SIZE = 192 * 1024;
const MOST_AHEAD = 32;
/** Input that is pretty-printed or has no times never sifts ahead. After this many misses, only one in so many is tried. */
const MOST_MISSES = 16;

interface Stretch {
  readonly segments: readonly Segment[];
  readonly ahead: Promise<Sifted | undefined> | undefined;
}

export interface DraftWatcher {
  /** Sees the drafts of every record, in order. All the work then stays on this thread. */
  readonly onDrafts?: (drafts: readonly Draft[]) => void;
}

/** Gives the number of rows read. */
export async function siftLogs(
  paths: readonly string[],
  evaluator: Evaluator,
  options: NormalizeOptions & ReadOptions & Pick<SiftPlan, 'showsContent'> & DraftWatcher,
): Promise<number> {
  const { content, programs, showsContent, onDrafts } = options;
  const plan = { sieve: evaluator.plan, normalize: { content, programs }, showsContent };
  const inTurn = new Sifter(plan);
  const reader = new DraftReader(inTurn.normalizer, options.onDiagnostic);
  const take: DraftSink = (drafts, json, clock) => {
    inTurn.take(drafts, json, clock);
    onDrafts?.(drafts);
  };
  const queue: Stretch[] = [];
  let crew: Crew | undefined;
  let size = 0;
  let misses = 0;
  let rowCount = 0;

  const settle = async ({ segments, ahead }: Stretch): Promise<void> => {
    const sifted = await ahead;
    const isUsable = sifted !== undefined && reader.isIdle;
    if (isUsable) segments.forEach((segment, index) => reader.skip(segment, sifted.passages[index] as Passage));
    else for (const segment of segments) reader.read(segment, take);
    const kept = isUsable ? sifted : inTurn.drain();
    evaluator.absorb(kept.found, inTurn.remake);
    rowCount += kept.rowCount;
    if (crew) misses = isUsable ? 0 : misses + 1;
  };
  const onProgress = (bytesRead: number, totalBytes?: number): void => {
    size = Math.max(size, totalBytes ?? 0);
    options.onProgress?.(bytesRead, totalBytes);
  };

  try {
    let bytesSeen = 0;
    for await (const { segments, length } of stretchesOf(readSegments(paths, { ...options, onProgress }))) {
      bytesSeen += length;
      if (!crew && !onDrafts && Math.max(size, bytesSeen) > LARGE_INPUT)
        crew = new (await import('./crew.js')).Crew(plan);
      const isPromising = misses < MOST_MISSES || misses % MOST_MISSES === 0;
      queue.push({ segments, ahead: isPromising ? crew?.sift(segments) : undefined });
      while (queue.length > (crew && misses < MOST_MISSES ? MOST_AHEAD : 0)) await settle(queue.shift() as Stretch);
    }
    for (const stretch of queue) await settle(stretch);
  } finally {
    await crew?.dismiss();
  }
  return rowCount;
}

/** A spool has a file for each event, too little to be worth a task. */
async function* stretchesOf(source: AsyncIterable<Segment>): AsyncGenerator<{ segments: Segment[]; length: number }> {
  let stretch = { segments: [] as Segment[], length: 0 };
  for await (const segment of source) {
    stretch.segments.push(segment);
    stretch.length += segment.bytes.length;
    if (stretch.length < STRETCH_SIZE) continue;
    yield stretch;
    stretch = { segments: [], length: 0 };
  }
  yield stretch;
}
