import type { Sighting } from '../sighting.js';
import type { Receipt, Spill } from './spill.js';

/** A record is these numbers: slot, group, time, action, sequence, value, report, untimed, row. */
const RECORD_LENGTH = 9;
const GROUP = 1;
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
      const number = (records[start + GROUP] as number) % PARTITIONS;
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
    const partitions = [...this.partitions.values()];
    const lengthOf = ({ pages, length }: Partition): number => pages.length * PAGE_LENGTH + length;
    // One buffer serves all, as each would be megabytes of garbage.
    const records = new Float64Array(Math.max(0, ...partitions.map(lengthOf)));
    const nextInGroup = new Int32Array(records.length / RECORD_LENGTH);
    for (const partition of partitions) {
      const { pages, open, length } = partition;
      pages.forEach((page, index) => records.set(new Float64Array(page().buffer), index * PAGE_LENGTH));
      records.set(open.subarray(0, length), pages.length * PAGE_LENGTH);
      yield* groupsOf(records, nextInGroup.subarray(0, lengthOf(partition) / RECORD_LENGTH));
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

/** Only the group in hand is made into objects, so they die young. A whole partition's would fill the old heap. */
function* groupsOf(records: Float64Array, nextInGroup: Int32Array): Generator<SlotSighting[]> {
  const firstOfGroup = new Map<number, number>();
  for (let index = nextInGroup.length - 1; index >= 0; index--) {
    const group = records[index * RECORD_LENGTH + GROUP] as number;
    nextInGroup[index] = firstOfGroup.get(group) ?? -1;
    firstOfGroup.set(group, index);
  }
  for (const first of firstOfGroup.values()) {
    const sightings: SlotSighting[] = [];
    for (let index = first; index >= 0; index = nextInGroup[index] as number)
      sightings.push(readRecord(records, index));
    yield sightings;
  }
}

function readRecord(records: Float64Array, index: number): SlotSighting {
  const at = (offset: number): number => records[index * RECORD_LENGTH + offset] as number;
  return {
    slot: at(0),
    time: at(2),
    action: at(3),
    sequence: at(4),
    value: at(5),
    report: at(6),
    untimed: at(7) === 1,
    row: at(ROW),
  };
}
