// What is done with the drafts of a log, on whichever thread reads them.

import { DraftReader, type DraftSink, type Passage } from '../../normalize/input/read.js';
import type { Segment } from '../../normalize/input/segments.js';
import type { Normalizer } from '../../normalize/normalizer.js';
import { Printer, type PrintPlan } from './printer.js';
import { Sifter, type SiftPlan } from './sifter.js';

export interface Task<Yield> {
  /** Plain data, from which another thread sets up the same task. */
  readonly plan: Plan;
  readonly normalizer: Normalizer;
  readonly take: DraftSink;
  /** What came of the drafts since the last call. */
  drain(): Yield;
}

export type Plan = SiftPlan | PrintPlan;

/** A run of segments, and a guess at the number of times that were invented before it. */
export interface Stretch {
  readonly segments: readonly Segment[];
  readonly invented: number;
}

/** A stretch that was read with no knowledge of the ones before it. */
export interface ReadAhead<Yield> {
  readonly passage: Passage;
  readonly yielded: Yield;
}

export function taskFor(plan: Plan): Task<unknown> {
  return plan.kind === 'sift' ? new Sifter(plan) : new Printer(plan);
}

/** Undefined where the stretch must be read in its turn. */
export function readAhead<Yield>(task: Task<Yield>, { segments, invented }: Stretch): ReadAhead<Yield> | undefined {
  const passage = DraftReader.readAlone(segments, invented, task.normalizer, task.take);
  const yielded = task.drain();
  return passage && { passage, yielded };
}
