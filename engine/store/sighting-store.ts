import type { Sighting } from '../sighting.js';
import type { Receipt, Spill } from './spill.js';

/** A record is these numbers: slot, group, time, action, sequence, value, report, untimed, row. */
const RECORD_LENGTH = 9;
const ROW = 8;
const PARTITIONS = 256;
const PAGE_LENGTH = 512 * RECORD_LENGTH;

export function writeRecord(records: number[], slot: number, group: number, sighting: Sighting): void {
  const { time, action, sequence, value, report, untimed, row } = sighting;
  records.push(slot, group, time, action, sequence, value, report, Number(untimed), row);
}

export interface SlotSighting extends Sighting {
  readonly slot: number;
}

interface Partition {
  readonly pages: Receipt[];
  /** Grows to a page, and is then used again for the next. */
  open: Float64Array;
  length: number;
}

/** Sorts sightings into partitions by their group, so that only one partition need be in memory to judge its groups. */
export class SightingStore {
  private readonly partitions = new Map<number, Partition>();

  constructor(private readonly spill: Spill) {}

  /** `firstRow` is the address at which the records' rows were stored. */
  add(records: Float64Array, firstRow: number): void {
    for (let start = 0; start < records.length; start += RECORD_LENGTH) {
      const number = (records[start + 1] as number) % PARTITIONS;
      let partition = this.partitions.get(number);
      if (!partition)
        this.partitions.set(number, (partition = { pages: [], open: new Float64Array(RECORD_LENGTH), length: 0 }));
      if (partition.length === partition.open.length) this.makeRoom(partition);
      const { open, length } = partition;
      for (let at = 0; at < RECORD_LENGTH; at++) open[length + at] = records[start + at] as number;
      open[length + ROW] = (records[start + ROW] as number) + firstRow;
      partition.length += RECORD_LENGTH;
    }
  }

  /** The sightings of each group, in no order. */
  *groups(): Generator<SlotSighting[]> {
    for (const { pages, open, length } of this.partitions.values()) {
      const groups = new Map<number, SlotSighting[]>();
      for (const page of pages) readRecords(new Float64Array(page().buffer), groups);
      readRecords(open.subarray(0, length), groups);
      yield* groups.values();
    }
  }

  private makeRoom(partition: Partition): void {
    const { open } = partition;
    if (open.length < PAGE_LENGTH) {
      (partition.open = new Float64Array(8 * open.length)).set(open);
    } else {
      partition.pages.push(this.spill.keep(new Uint8Array(open.slice().buffer)));
      partition.length = 0;
    }
  }
}

function readRecords(records: Float64Array, groups: Map<number, SlotSighting[]>): void {
  let next = 0;
  const take = (): number => records[next++] as number;
  while (next < records.length) {
    const slot = take();
    const group = take();
    const sighting = {
      slot,
      time: take(),
      action: take(),
      sequence: take(),
      value: take(),
      report: take(),
      untimed: take() === 1,
      row: take(),
    };
    const known = groups.get(group);
    if (known) known.push(sighting);
    else groups.set(group, [sighting]);
  }
}
