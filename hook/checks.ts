// Conditions in a form made for a process that judges one call. Merely reading every rule's tree would take longer than
// the hook may run, so a test stays packed until a row with its field comes to it.

import { predicateOf, type Predicate } from '../engine/predicate.js';
import type { Condition } from '../language/tree.js';
import type { FieldName } from '../schema/fields.js';
import type { Row } from '../schema/row.js';

/** A number is the position of a packed test. */
export type Check =
  number | { readonly all: readonly Check[] } | { readonly any: readonly Check[] } | { readonly not: Check };

export interface PackedTest {
  /** The test is false without this field. */
  readonly field?: FieldName;
  /** The test, as JSON. */
  readonly json: string;
}

export class Checker {
  private readonly predicates = new Map<number, Predicate>();

  constructor(
    private readonly tests: readonly PackedTest[],
    private readonly now: number,
  ) {}

  holds(check: Check, row: Row): boolean {
    if (typeof check === 'number') return this.passes(check, row);
    if ('not' in check) return !this.holds(check.not, row);
    const holds = (part: Check): boolean => this.holds(part, row);
    return 'all' in check ? check.all.every(holds) : check.any.some(holds);
  }

  private passes(position: number, row: Row): boolean {
    let predicate = this.predicates.get(position);
    if (!predicate) {
      const { field, json } = this.tests[position] as PackedTest;
      if (field !== undefined && row[field] === undefined) return false;
      this.predicates.set(position, (predicate = predicateOf(JSON.parse(json) as Condition, this.now)));
    }
    return predicate(row);
  }
}
