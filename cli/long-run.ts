import { setFlagsFromString } from 'node:v8';

/** Sets V8 up for a command that normalizes thousands of events or more. The library leaves its caller's process as it is. */
export function prepareForLongRun(): void {
  // On a large machine V8 lets each thread's heap quadruple between collections, though next to nothing is kept.
  setFlagsFromString('--heap-growing-percent=100');
  // V8 may see a batch of drafts survive a collection, and would then make all later ones in the old heap.
  setFlagsFromString('--no-allocation-site-pretenuring');
}

/** For a command that also starts workers: holds each thread's room for young objects at a size that costs no time. */
export function prepareForWorkers(): void {
  prepareForLongRun();
  setFlagsFromString('--semi-space-growth-factor=1');
  // This thread keeps the room that it has. Workers start with this many megabytes.
  setFlagsFromString('--min-semi-space-size=8');
}
