import type { FieldName } from '../schema/fields.js';

export type FieldReader = (field: FieldName) => unknown;

/** 53 bits that stand for a text. Fingerprints of several texts chain by giving one as the next one's `seed`. */
export function fingerprint(text: string, seed = 0): number {
  let low = (seed | 0) ^ text.length;
  let high = (seed / 2 ** 32) ^ 0x6a09e667;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    low = Math.imul(low ^ code, 0x9e3779b1);
    high = Math.imul(high ^ code ^ (low >>> 15), 0x85ebca6b);
    low ^= high >>> 13;
  }
  return (Math.imul(high ^ (high >>> 16), 0xc2b2ae35) >>> 11) * 2 ** 32 + (low >>> 0);
}

/** Takes the fingerprint of some fields, row after row. Neighbouring rows share most values, so it remembers the last. */
export class Fingerprinter {
  readonly #values: unknown[];
  /** The seed, and then the fingerprint up to each field. */
  readonly #chain: Float64Array;

  constructor(
    private readonly fields: readonly FieldName[],
    seed = 0,
  ) {
    this.#values = fields.map(() => null);
    this.#chain = new Float64Array(fields.length + 1).fill(seed);
  }

  of(read: FieldReader): number {
    const { fields } = this;
    let isChanged = false;
    for (let index = 0; index < fields.length; index++) {
      const value = read(fields[index] as FieldName) ?? '';
      isChanged ||= value !== this.#values[index];
      if (!isChanged) continue;
      this.#values[index] = value;
      this.#chain[index + 1] = fingerprint(String(value), this.#chain[index]);
    }
    return this.#chain[fields.length] as number;
  }
}
