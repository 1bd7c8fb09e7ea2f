import { constant } from '../language/logic.js';
import type { Condition } from '../language/tree.js';
import type { Action } from '../schema/actions.js';
import { isShared } from '../schema/draft.js';
import type { FieldName } from '../schema/fields.js';
import type { Effect, RowFields } from '../schema/row.js';
import { branchesOf } from './clues.js';
import { FieldIndex } from './field-index.js';
import { loosen } from './loosen.js';
import { predicateOf, type Predicate } from './predicate.js';

/** For this many rows, such as a rule's test has, trying every condition is quicker than building the index. */
const FEW_ROWS = 100;

/** A condition, or one branch of it. */
interface Candidate {
  readonly position: number;
  readonly condition: Condition;
  /** Built when first needed: most conditions never meet a row that shows their clues. */
  tests: Tests | undefined;
  /** The last look at a row in which it was tried, since several clues may lead to it. */
  triedIn: number;
}

interface Tests {
  /** Judges an effect, giving the benefit of the doubt on every shared field. */
  readonly couldHold: Predicate;
  /** Undefined where no shared field is tested, so that `couldHold` is the answer. */
  readonly holds: Predicate | undefined;
}

/** The conditions as they stand for the rows of one action. */
interface ActionIndex {
  readonly always: Candidate[];
  readonly own: Map<string, FieldIndex<Candidate>>;
  readonly shared: FieldIndex<Candidate>[];
}

/** What an effect alone says of the conditions that its rows meet. It serves each event that reports the effect. */
export interface Shortlist {
  readonly candidates: readonly Candidate[];
  readonly index: ActionIndex;
}

/** Says which of many conditions a row meets, trying only those that its action and its text make possible. */
export class ConditionIndex {
  private readonly byAction = new Map<Action, ActionIndex>();
  private unindexed: ActionIndex | undefined;
  private looks = 0;

  constructor(
    private readonly conditions: readonly Condition[],
    private readonly now: number,
    private rowsBeforeIndexing = FEW_ROWS,
  ) {}

  /** The positions of the conditions that a whole row meets, in no order. */
  match(row: Effect): number[] {
    return this.confirm(this.shortlist(row), row, row);
  }

  shortlist(effect: Effect): Shortlist {
    const index = this.indexFor(effect['event.action']);
    const candidates: Candidate[] = [];
    this.looks++;
    this.select(index.always, effect, candidates);
    // V8 reads an object's own keys in turn far faster than it looks up keys that vary.
    for (const field in effect) {
      const value = effect[field as FieldName];
      const ofField = index.own.get(field);
      if (ofField && value !== undefined) this.select(ofField.itemsFor(value), effect, candidates);
    }
    return { candidates, index };
  }

  /** As `match`, for a row in two parts. */
  confirm({ candidates, index }: Shortlist, effect: Effect, shared: RowFields): number[] {
    const met: number[] = [];
    const look = ++this.looks;
    for (const candidate of candidates) {
      candidate.triedIn = look;
      if (candidate.tests?.holds?.(effect, shared) !== false) met.push(candidate.position);
    }
    for (const ofField of index.shared) {
      const value = effect[ofField.field] ?? shared[ofField.field];
      if (value === undefined) continue;
      for (const candidate of ofField.itemsFor(value)) {
        if (candidate.triedIn === look) continue;
        candidate.triedIn = look;
        const { couldHold, holds = couldHold } = this.testsOf(candidate);
        if (holds(effect, shared)) met.push(candidate.position);
      }
    }
    // Several branches of one condition may hold.
    return met.length < 2 ? met : met.filter((position, place) => met.indexOf(position) === place);
  }

  private select(candidates: readonly Candidate[], effect: Effect, selected: Candidate[]): void {
    for (const candidate of candidates) {
      if (candidate.triedIn === this.looks) continue;
      candidate.triedIn = this.looks;
      if (this.testsOf(candidate).couldHold(effect)) selected.push(candidate);
    }
  }

  private testsOf(candidate: Candidate): Tests {
    if (candidate.tests) return candidate.tests;
    const { condition } = candidate;
    const ofEffect = loosen(condition, (test, isNegated) => (isShared(test.field) ? constant(!isNegated) : test));
    const holds = ofEffect === condition ? undefined : predicateOf(condition, this.now);
    return (candidate.tests = { couldHold: predicateOf(ofEffect, this.now), holds });
  }

  private indexFor(action: Action): ActionIndex {
    if (this.rowsBeforeIndexing === 0) return this.byAction.get(action) ?? this.indexAction(action);
    this.rowsBeforeIndexing--;
    return (this.unindexed ??= { always: this.conditions.map(candidateOf), own: new Map(), shared: [] });
  }

  private indexAction(action: Action): ActionIndex {
    const always: Candidate[] = [];
    const fields = new Map<FieldName, FieldIndex<Candidate>>();
    this.conditions.forEach((whole, position) => {
      const condition = loosen(whole, (test) =>
        test.field === 'event.action' ? constant(predicateOf(test, this.now)({ 'event.action': action })) : test,
      );
      const branches = branchesOf(condition);
      if (!branches) always.push(candidateOf(condition, position));
      for (const branch of branches ?? []) {
        const candidate = candidateOf(branch.condition, position);
        for (const clue of branch.clues) {
          fields.getOrInsertComputed(clue.field, (field) => new FieldIndex(field)).add(clue, candidate);
        }
      }
    });
    const own = new Map([...fields].filter(([field]) => !isShared(field)));
    const index = { always, own, shared: [...fields.values()].filter(({ field }) => isShared(field)) };
    this.byAction.set(action, index);
    return index;
  }
}

function candidateOf(condition: Condition, position: number): Candidate {
  return { position, condition, tests: undefined, triedIn: 0 };
}
