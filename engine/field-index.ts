import { foldCase } from '../language/pattern/text.js';
import type { FieldName } from '../schema/fields.js';
import type { Clue } from './clues.js';
import { SubstringIndex } from './substring-index.js';

/** Finds the items whose clues a value of one field may show. All are added before the first value comes. */
export class FieldIndex<Item> {
  readonly #whenPresent: Item[] = [];
  readonly #byValue = new Map<string, Item[]>();
  readonly #substrings: (readonly [string, Item])[] = [];
  /** Built when first needed: the rows of most actions lack most fields. */
  #bySubstring: SubstringIndex<Item> | undefined;
  /** The events of one call repeat its values, and those of one conversation its context. */
  #lastValue = '';
  #lastItems: readonly Item[] = this.#whenPresent;

  constructor(readonly field: FieldName) {}

  add(clue: Clue, item: Item): void {
    if (clue.kind === 'present') this.#whenPresent.push(item);
    else if (clue.kind === 'substring') this.#substrings.push([clue.text, item]);
    else this.#byValue.getOrInsert(clue.text, []).push(item);
  }

  /** An item may come more than once. */
  itemsFor(value: unknown): readonly Item[] {
    if (typeof value !== 'string' || this.#byValue.size + this.#substrings.length === 0) return this.#whenPresent;
    if (value === this.#lastValue) return this.#lastItems;
    const items = this.#whenPresent.slice();
    const equal = this.#byValue.size > 0 ? this.#byValue.get(foldCase(value)) : undefined;
    if (equal) for (const item of equal) items.push(item);
    if (this.#substrings.length > 0) (this.#bySubstring ??= new SubstringIndex(this.#substrings)).collect(value, items);
    this.#lastValue = value;
    return (this.#lastItems = items);
  }
}
