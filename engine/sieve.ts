import type { Detection } from '../language/tree.js';
import type { Draft, EffectDraft } from '../schema/draft.js';
import type { FieldName } from '../schema/fields.js';
import type { Effect, Row } from '../schema/row.js';
import { ConditionIndex, type Shortlist } from './condition-index.js';
import { forDrafts } from './doubts.js';
import { Fingerprinter, type FieldReader } from './fingerprint.js';
import { predicateOf, type Predicate } from './predicate.js';
import { Presence } from './presence.js';
import { slotsOf, type Slot } from './slot.js';
import { packRows, type KeptRow, type RowBlock } from './store/row-store.js';
import { writeRecord } from './store/sighting-store.js';

/** All that a sieve needs, as plain data that can be sent to another thread. */
export interface SievePlan {
  readonly detections: readonly Detection[];
  readonly now: number;
  /** Random, so that nobody can craft a name that falls into the group of another. */
  readonly seed: number;
}

/** The rows of some stretch of input that met a condition. */
export interface Catch {
  /** A record for each row and condition. Its `row` counts within this catch. */
  readonly records: Float64Array;
  readonly rows: RowBlock;
}

/** Gives a text from which the row at a draft's position can be made later, or undefined if it must be made now. */
export type Recipe = (position: number) => string | undefined;

/** Tells apart the reports of one effect as `event.id` does, but without the cost of a hash. */
const REPORT: readonly FieldName[] = [
  'tool_use_id',
  'file.path',
  'destination.domain',
  'mcp.server',
  'failure_type',
  'hook_event_name',
  'content.size',
];

/** The half of the engine that looks at one row at a time. Any number of sieves can share an input. */
export class Sieve {
  private readonly slots: readonly Slot[];
  private readonly index: ConditionIndex;
  /** Of the doubtful slots, for which the index has only a looser condition. */
  private readonly exact = new Map<Slot, Predicate>();
  private readonly presence = new Presence();
  /** For `first_seen`: the earliest time of each key in this catch. A later row can change nothing. */
  private readonly earliest = new Map<number, number>();
  private readonly action = new Fingerprinter(['action.id']);
  private readonly report = new Fingerprinter(REPORT);
  private records: number[] = [];
  private rows: KeptRow[] = [];

  /** `evidenceOf` gives the form in which a row is kept. */
  constructor(
    private readonly plan: SievePlan,
    private readonly evidenceOf = (row: Row): Row => row,
  ) {
    this.slots = slotsOf(plan.detections, plan.seed);
    const conditions = this.slots.map(({ condition, isDoubtful }) => (isDoubtful ? forDrafts(condition) : condition));
    this.index = new ConditionIndex(conditions, plan.now);
  }

  get size(): number {
    return this.rows.length;
  }

  add(row: Row): void {
    const met = this.index.match(row);
    if (met.length === 0) return;
    const read: FieldReader = (field) => row[field];
    const slots = met
      .map((number) => this.slots[number] as Slot)
      .filter((slot) => (!slot.isDoubtful || this.exactly(slot)(row)) && this.couldBeEvidence(slot, read));
    if (slots.length > 0) this.keep(slots, read, this.evidenceOf(row));
  }

  /** As `add` of each of its rows, but it finishes only those that it must. */
  addDraft(draft: Draft, recipe: Recipe): void {
    for (let position = 0; position < draft.effects.length; position++) {
      const effect = draft.effects[position] as EffectDraft;
      const shortlist = (effect.memo ??= this.index.shortlist(effect.fields)) as Shortlist;
      const met = this.index.confirm(shortlist, effect.fields, draft.shared);
      if (met.length === 0 && !effect.parts) continue;
      const read: FieldReader = (field) => draft.valueAt(position, field);
      const slots = this.slotsToKeep(met, read);
      const isPartWanted = effect.parts?.some((part) => this.isWanted(part, draft, read));
      if (slots.length === 0 && !isPartWanted) continue;
      if (effect.parts || slots.some((slot) => slot.isDoubtful)) {
        for (const row of draft.finish(position)) this.add(row);
      } else {
        // The row of a `match` is sure to be wanted; that of a stateful rule seldom is.
        const later = slots.some((slot) => slot.detection.kind === 'match') ? undefined : recipe(position);
        this.keep(slots, read, later ?? this.evidenceOf(draft.finish(position)[0] as Row));
      }
    }
  }

  /** Hands over what was kept. Packed rows take a tenth of the room, and pass between threads at no cost. */
  drain({ packed }: { readonly packed: boolean }): Catch {
    this.presence.drainInto(this.records);
    const rows = packed && this.rows.length > 0 ? packRows(this.rows) : this.rows;
    const found = { records: new Float64Array(this.records), rows };
    this.records = [];
    this.rows = [];
    this.earliest.clear();
    return found;
  }

  private isWanted(part: Effect, { shared }: Draft, readWhole: FieldReader): boolean {
    const met = this.index.confirm(this.index.shortlist(part), part, shared);
    return this.slotsToKeep(met, (field) => part[field] ?? readWhole(field)).length > 0;
  }

  private slotsToKeep(met: readonly number[], read: FieldReader): Slot[] {
    const slots: Slot[] = [];
    for (const number of met) {
      const slot = this.slots[number] as Slot;
      if (slot.isDoubtful || this.couldBeEvidence(slot, read)) slots.push(slot);
    }
    return slots;
  }

  private couldBeEvidence({ number, detection, step, group }: Slot, read: FieldReader): boolean {
    if (detection.kind === 'first_seen') return timeOf(read) <= (this.earliest.get(group.of(read)) ?? Infinity);
    if (detection.kind !== 'absence' || step === 0) return true;
    this.presence.note(number, group.of(read), timeOf(read), detection.within);
    return false;
  }

  private keep(slots: readonly Slot[], read: FieldReader, row: KeptRow): void {
    const sighting = {
      time: timeOf(read),
      action: this.action.of(read),
      sequence: read('event.sequence') as number,
      value: 0,
      report: this.report.of(read),
      untimed: read('event.untimed') === true,
      row: this.rows.push(row) - 1,
    };
    for (const slot of slots) {
      const group = slot.group.of(read);
      sighting.value = slot.value.of(read);
      writeRecord(this.records, slot.number, group, sighting);
      if (slot.detection.kind === 'first_seen') this.earliest.set(group, sighting.time);
    }
  }

  private exactly(slot: Slot): Predicate {
    return this.exact.getOrInsertComputed(slot, () => predicateOf(slot.condition, this.plan.now));
  }
}

/** The rows of one event, and often of the next, have one time. */
let lastParsed = { text: '', time: NaN };

function timeOf(read: FieldReader): number {
  const text = read('@timestamp') as string;
  if (text !== lastParsed.text) lastParsed = { text, time: Date.parse(text) };
  return lastParsed.time;
}
