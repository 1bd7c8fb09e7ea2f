import type { Role, Signature } from '../library.js';
import type { Machine } from '../machine.js';
import type { Thing } from '../thing.js';

/** A call, with its arguments sorted by role. */
export interface Invocation extends Readonly<Partial<Record<Role, Thing>>> {
  readonly signature: Signature;
  readonly self: Thing | undefined;
  /** The arguments without a name, in order. */
  readonly args: readonly Thing[];
  readonly named: ReadonlyMap<string, Thing> | undefined;
  /** What each role was given, for an object to remember. */
  readonly given: Map<string, Thing>;
}

/** Records what a call does, and gives its result where anything is known of that. */
export type VerbHandler = (machine: Machine, invocation: Invocation) => Thing | undefined;
