import { conditionsOf } from '../language/traverse.js';
import type { Detection } from '../language/tree.js';
import type { Row } from '../schema/row.js';
import { absenceCompletions } from './kinds/absence.js';
import { matchCompletions } from './kinds/match.js';
import { sequenceCompletions } from './kinds/sequence.js';
import { thresholdCompletions } from './kinds/threshold.js';
import { Sieve, type Catch, type SievePlan } from './sieve.js';
import { compareSightings, type Completion, type Sighting } from './sighting.js';
import { slotsOf, type Slot } from './slot.js';
import { RowStore, type Remake } from './store/row-store.js';
import { SightingStore } from './store/sighting-store.js';
import { Spill } from './store/spill.js';

const ROWS_IN_A_BLOCK = 1024;

/** Times are epoch milliseconds. */
export interface Period {
  /** Earlier rows are history: they can be evidence, but complete no rule. */
  readonly since?: number;
  /** Later rows complete no rule. */
  readonly until?: number;
  /** The clock, by which exceptions expire and absences are judged. */
  readonly now?: number;
}

export interface Finding {
  /** The earliest row that completed the detection for its action. */
  readonly row: Row;
  readonly events: readonly Row[];
}

/** A finding whose rows are still in the store. */
interface Pending {
  readonly sighting: Sighting;
  readonly evidence: readonly number[];
}

/** Takes rows in any order, keeps compact records of those that meet a condition, and decides when the input ends. */
export class Evaluator {
  readonly plan: SievePlan;
  private readonly sieve: Sieve;
  private readonly rows: RowStore;
  private readonly sightings: SightingStore;

  constructor(
    detections: readonly Detection[],
    private readonly period: Period = {},
    private readonly spill = new Spill(),
  ) {
    this.plan = { detections, now: period.now ?? Date.now(), seed: Math.floor(Math.random() * 2 ** 52) };
    this.sieve = new Sieve(this.plan);
    this.rows = new RowStore(spill);
    this.sightings = new SightingStore(spill);
  }

  add(row: Row): void {
    this.sieve.add(row);
    if (this.sieve.size === ROWS_IN_A_BLOCK) this.absorb(this.sieve.drain({ packed: true }));
  }

  /** Takes what another sieve with this `plan` has kept. `remake` is for the recipes among its rows. */
  absorb({ records, rows }: Catch, remake?: Remake): void {
    if (records.length > 0) this.sightings.add(records, this.rows.add(rows, remake));
  }

  /** The findings of each detection, in the order in which they were given, each in time order. */
  finish(): Finding[][] {
    try {
      this.absorb(this.sieve.drain({ packed: false }));
      const pending = this.decide();
      const rows = this.rows.load(pending.flat().flatMap(({ sighting, evidence }) => [sighting.row, ...evidence]));
      const rowAt = (address: number): Row => rows.get(address) as Row;
      return pending.map((ofOne) =>
        ofOne.map(({ sighting, evidence }) => ({ row: rowAt(sighting.row), events: evidence.map(rowAt) })),
      );
    } finally {
      this.spill.close();
    }
  }

  private decide(): Pending[][] {
    const slots = slotsOf(this.plan.detections, this.plan.seed);
    const alerting = this.plan.detections.map(() => new Map<number, Pending>());
    for (const group of this.sightings.groups()) {
      const { detection, position } = slots[group[0]?.slot ?? 0] as Slot;
      const steps = conditionsOf(detection).map((): Sighting[] => []);
      for (const sighting of group.sort(compareSightings)) steps[(slots[sighting.slot] as Slot).step]?.push(sighting);
      const found = alerting[position] as Map<number, Pending>;
      for (const { sighting, evidence } of this.completionsOf(detection, steps)) {
        // An action alerts once, in whichever group it completes first. A new key alerts whatever else its action did.
        const key = detection.kind === 'first_seen' ? sighting.row : sighting.action;
        const rival = found.get(key);
        if (!this.isInPeriod(sighting) || (rival && compareSightings(rival.sighting, sighting) <= 0)) continue;
        found.set(key, { sighting, evidence: evidence().map(({ row }) => row) });
      }
    }
    return alerting.map((found) => [...found.values()].sort((a, b) => compareSightings(a.sighting, b.sighting)));
  }

  /** A row with no time of its own cannot be shown to lie outside. */
  private isInPeriod({ time, untimed }: Sighting): boolean {
    const { since = -Infinity, until = Infinity } = this.period;
    return untimed || (time >= since && time <= until);
  }

  private completionsOf(detection: Detection, steps: readonly (readonly Sighting[])[]): Completion[] {
    const [sightings = []] = steps;
    switch (detection.kind) {
      case 'match':
        return matchCompletions(sightings);
      case 'first_seen':
        return matchCompletions(sightings.slice(0, 1));
      case 'sequence':
        return sequenceCompletions(detection, steps);
      case 'threshold':
        return thresholdCompletions(detection, sightings);
      case 'absence':
        return absenceCompletions(detection, steps, this.plan.now);
    }
  }
}

export function evaluate(detection: Detection, rows: Iterable<Row>, period?: Period): Finding[] {
  const evaluator = new Evaluator([detection], period);
  for (const row of rows) evaluator.add(row);
  return evaluator.finish().flat();
}
