/** Each text is filed under one run of this many of its characters. */
export const MIN_SUBSTRING_LENGTH = 4;

const EDGE_CODE = 0xff;
/** Stands before and after a value when it is searched, so that a substring can say that it starts or ends it. */
export const EDGE = String.fromCharCode(EDGE_CODE);

/** Setting this bit in a byte folds its case, and makes some signs alike. */
const CASE_BIT = 0x20;
const CASE_BITS = 0x20202020;
const SLOTS_PER_TEXT = 64;

interface Entry<Item> {
  readonly bytes: Uint8Array;
  /** Where the filed run starts in the text. */
  readonly offset: number;
  readonly item: Item;
}

/** The text that is being searched. Bytes are read several times as fast as the characters of a string. */
let scratch = Buffer.alloc(0);
let scratchView = new DataView(scratch.buffer);

/**
 * Finds which of many texts occur in another in one pass, at a cost that hardly grows with their number. It compares
 * roughly, by the low byte of each character without its case, so it may find too much but never too little.
 */
export class SubstringIndex<Item> {
  private readonly shift: number;
  /** For each hash of a run, a place in `buckets`. */
  private readonly slots: Uint32Array;
  private readonly buckets: Entry<Item>[][] = [[]];

  constructor(texts: readonly (readonly [text: string, item: Item])[]) {
    this.shift = Math.clz32(texts.length * SLOTS_PER_TEXT);
    this.slots = new Uint32Array(2 ** (32 - this.shift));
    for (const [text, item] of texts) this.add(Buffer.from(text, 'latin1'), item);
  }

  /** Adds to `found` the item of each text that occurs in the value, or between it and its edges. */
  collect(value: string, found: Item[]): void {
    const length = load(value);
    const end = length - MIN_SUBSTRING_LENGTH + 1;
    for (let position = this.nextHit(0, end); position < end; position = this.nextHit(position + 1, end)) {
      const place = this.slots[slotOf(scratchView.getInt32(position, true), this.shift)] as number;
      for (const { bytes, offset, item } of this.buckets[place] as Entry<Item>[]) {
        if (standsAt(bytes, position - offset, length)) found.push(item);
      }
    }
  }

  /** A loop of its own, which V8 can keep in registers. */
  private nextHit(from: number, end: number): number {
    const { slots, shift } = this;
    const view = scratchView;
    let position = from;
    while (position < end && slots[slotOf(view.getInt32(position, true), shift)] === 0) position++;
    return position;
  }

  /** Files the text under the run that the fewest others share. */
  private add(bytes: Buffer, item: Item): void {
    let best = { slot: 0, offset: 0, load: Infinity };
    for (let offset = 0; offset <= bytes.length - MIN_SUBSTRING_LENGTH && best.load > 0; offset++) {
      const slot = slotOf(bytes.readInt32LE(offset), this.shift);
      const load = this.buckets[this.slots[slot] as number]?.length ?? 0;
      if (load < best.load) best = { slot, offset, load };
    }
    const place = (this.slots[best.slot] ||= this.buckets.push([]) - 1);
    this.buckets[place]?.push({ bytes, offset: best.offset, item });
  }
}

function slotOf(run: number, shift: number): number {
  return Math.imul(run | CASE_BITS, 0x9e3779b1) >>> shift;
}

/** Puts the value between its edges into `scratch`, and gives their length. */
function load(value: string): number {
  const length = value.length + 2;
  if (scratch.length < length) {
    scratch = Buffer.alloc(2 * length, EDGE_CODE);
    scratchView = new DataView(scratch.buffer, scratch.byteOffset);
  }
  scratch.write(value, 1, 'latin1');
  scratch[length - 1] = EDGE_CODE;
  return length;
}

function standsAt(bytes: Uint8Array, start: number, end: number): boolean {
  if (start < 0 || start + bytes.length > end) return false;
  for (let index = 0; index < bytes.length; index++) {
    if (((bytes[index] as number) | CASE_BIT) !== ((scratch[start + index] as number) | CASE_BIT)) return false;
  }
  return true;
}
