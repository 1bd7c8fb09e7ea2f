import { foldCase } from '../language/pattern/text.js';
import type { FieldName } from '../schema/fields.js';
import { searchable, type Clue } from './clues.js';
import { SubstringIndex } from './substring-index.js';

/** Finds the items whose clues a value of one field shows. */
export class FieldIndex<Item> {
  readonly #whenPresent: Item[] = [];
  readonly #byValue = new Map<string, Item[]>();
  #bySubstring: SubstringIndex<Item> | undefined;
  /** The events of one call repeat its values, and those of one conversation its context. */
  #lastValue = '';
  #lastItems: readonly Item[] = this.#whenPresent;

  constructor(readonly field: FieldName) {}

  add(clue: Clue, item: Item): void {
    if (clue.kind === 'present') this.#whenPresent.push(item);
    else if (clue.kind === 'substring') (this.#bySubstring ??= new SubstringIndex()).add(clue.text, item);
    else if (!this.#byValue.get(clue.text)?.push(item)) this.#byValue.set(clue.text, [item]);
  }

  /** An item may come more than once. */
  itemsFor(value: unknown): readonly Item[] {
    if (typeof value !== 'string' || (this.#byValue.size === 0 && !this.#bySubstring)) return this.#whenPresent;
    if (value !== this.#lastValue) {
      const folded = foldCase(value);
      const items = this.#whenPresent.slice();
      if (this.#byValue.size > 0) for (const item of this.#byValue.get(folded) ?? []) items.push(item);
      this.#bySubstring?.collect(searchable(folded), items);
      this.#lastValue = value;
      this.#lastItems = items;
    }
    return this.#lastItems;
  }
}
