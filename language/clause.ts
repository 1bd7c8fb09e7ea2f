import type { Place } from '../schema/diagnostic.js';
import { allOf, anyOf, not, TRUE } from './logic.js';
import type { Condition } from './tree.js';

/** A condition as its author laid it out, before simplifying. It is what `explain` shows and `--mutate` changes. */
export type Clause = {
  /** As written: `file.path|glob: *.pem`, `not`, `is: upload`. */
  readonly label: string;
  /** Absent for what lowering adds, such as having a group's key. */
  readonly source?: { readonly place: Place };
} & (
  | { readonly kind: 'all' | 'any' | 'none'; readonly parts: readonly Clause[] }
  | { readonly kind: 'test'; readonly condition: Condition }
);

/** `rewrite` may change the meaning of a clause, or give undefined to leave it out. */
export function conditionOf(
  root: Clause,
  rewrite: (clause: Clause, condition: Condition) => Condition | undefined = (_, condition) => condition,
): Condition {
  const fold = (clause: Clause): Condition | undefined => {
    if (clause.kind === 'test') return rewrite(clause, clause.condition);
    return rewrite(clause, COMBINE[clause.kind](clause.parts.map(fold).filter((part) => part !== undefined)));
  };
  return fold(root) ?? TRUE;
}

const COMBINE = { all: allOf, any: anyOf, none: (parts: readonly Condition[]) => not(anyOf(parts)) };

export function clausesIn(clause: Clause): Clause[] {
  return clause.kind === 'test' ? [clause] : [clause, ...clause.parts.flatMap(clausesIn)];
}
