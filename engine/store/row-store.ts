import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import type { Row } from '../../schema/row.js';
import type { Receipt, Spill } from './spill.js';

/** A row, or a recipe for one: text that does not start with `{`, which whoever kept it can make the row from. */
export type KeptRow = Row | string;

export type Remake = (recipe: string) => Row;

/** Rows as they are, or as `packRows` gives them. */
export type RowBlock = readonly KeptRow[] | Uint8Array;

/** An address is a block's number times this, plus the row's place in the block. */
const BLOCK_SPAN = 2 ** 26;
/** Enough that a block comes out in one buffer, which can then be freed. Pages that stay untouched cost nothing. */
const ROOM_TO_UNPACK = 4 * 1024 * 1024;
/** No JSON holds it. */
const SEPARATOR = '\0';

export function packRows(rows: readonly KeptRow[]): Uint8Array {
  const text = rows.map((row) => (typeof row === 'string' ? row : JSON.stringify(row))).join(SEPARATOR);
  // The copy lets go of zlib's larger buffer.
  return new Uint8Array(brotliCompressSync(text, { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } }));
}

/** The entries of a packed block at the given places, which must be in order. */
function unpack(packed: Uint8Array, places: readonly number[]): string[] {
  const bytes = brotliDecompressSync(packed, { chunkSize: ROOM_TO_UNPACK });
  const endOf = (start: number): number => bytes.indexOf(0, start) + 1 || bytes.length + 1;
  let next = { place: 0, start: 0 };
  const entries = places.map((place) => {
    while (next.place < place) next = { place: next.place + 1, start: endOf(next.start) };
    return bytes.toString('utf8', next.start, endOf(next.start) - 1);
  });
  // Frees it now. Thousands of blocks are unpacked in a row, with little else to call for a garbage collection.
  bytes.buffer.transfer(0);
  return entries;
}

/** Holds rows until it is known which of them are evidence. */
export class RowStore {
  private readonly blocks: { readonly rows: readonly KeptRow[] | Receipt; readonly remake?: Remake }[] = [];

  constructor(private readonly spill: Spill) {}

  /** Gives the address of the block's first row. */
  add(block: RowBlock, remake?: Remake): number {
    const rows = block instanceof Uint8Array ? this.spill.keep(block) : block;
    return (this.blocks.push({ rows, remake }) - 1) * BLOCK_SPAN;
  }

  /** Asked for all at once, so that each block is unpacked at most once. */
  load(addresses: Iterable<number>): Map<number, Row> {
    const rows = new Map<number, Row>();
    const inOrder = Float64Array.from(new Set(addresses)).sort();
    for (const [number, ofBlock] of Map.groupBy(inOrder, (address) => Math.floor(address / BLOCK_SPAN))) {
      const places = ofBlock.map((address) => address % BLOCK_SPAN);
      this.rowsAt(number, places).forEach((row, index) => rows.set(ofBlock[index] as number, row));
    }
    return rows;
  }

  private rowsAt(block: number, places: readonly number[]): Row[] {
    const { rows = [], remake } = this.blocks[block] ?? {};
    const entries = typeof rows === 'function' ? unpack(rows(), places) : places.map((place) => rows[place] as KeptRow);
    return entries.map((entry) => {
      if (typeof entry !== 'string') return entry;
      return remake && !entry.startsWith('{') ? remake(entry) : (JSON.parse(entry) as Row);
    });
  }
}
