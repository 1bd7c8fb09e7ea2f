// Turns a pattern for the whole value into searches that leave a backtracking engine little to retry.

import { ANY_TEXT, choice, concat, isAnyText, partsOf, type Pattern } from '../../../language/pattern/pattern.js';
import { chunks } from '../../chunks.js';

export type Search =
  | Extract<Pattern, { kind: 'set' | 'repeat' }>
  | { readonly kind: 'concat'; readonly parts: readonly Search[] }
  | { readonly kind: 'choice'; readonly options: readonly Search[] }
  | { readonly kind: 'start' | 'end' }
  /** Moves past the first occurrence of a pattern, and never tries a later one. */
  | { readonly kind: 'skip'; readonly to: Pattern };

/** The stretches of a pattern between its `.*` gaps. A gap at an end leaves an empty stretch there. */
type Stretches = readonly (readonly Pattern[])[];

/** PCRE refuses a compiled pattern of over 64 KiB. */
const OPTIONS_PER_SEARCH = 100;

/** The pattern matches when any of these does. Splunk's limits apply to each on its own. */
export function searchesOf(pattern: Pattern): Search[] {
  const alike = new Map<string, { opens: boolean; closes: boolean; options: Pattern[] }>();
  const gapped: Search[] = [];
  for (const stretches of optionsOf(pattern).map(stretchesOf)) {
    const [only = [], ...others] = stretches.filter((stretch) => stretch.length > 0);
    if (others.length > 0) {
      gapped.push(bridge(stretches));
      continue;
    }
    const isGap = (index: number): boolean => stretches.length > 1 && stretches.at(index)?.length === 0;
    const [opens, closes] = [isGap(0), isGap(-1)];
    const shape = `${opens} ${closes}`;
    alike.getOrInsert(shape, { opens, closes, options: [] }).options.push(concat(only));
  }
  const plain = [...alike.values()].flatMap(({ opens, closes, options }) =>
    chunks(options, OPTIONS_PER_SEARCH).map((chunk) => {
      const search = opens ? choice(chunk) : anchor(choice(chunk), 'start');
      return closes ? search : anchor(search, 'end');
    }),
  );
  return [...plain, ...gapped];
}

function optionsOf(pattern: Pattern): readonly Pattern[] {
  return pattern.kind === 'choice' ? pattern.options.flatMap(optionsOf) : [pattern];
}

function stretchesOf(pattern: Pattern): Stretches {
  const stretches: Pattern[][] = [[]];
  for (const part of partsOf(pattern)) {
    if (isAnyText(part)) stretches.push([]);
    else stretches.at(-1)?.push(part);
  }
  return stretches.map((stretch, index) => {
    const trimmed = index > 0 ? shortenFirst(stretch) : stretch;
    return index < stretches.length - 1 ? shortenFirst(trimmed.toReversed()).toReversed() : trimmed;
  });
}

/** Beside a gap, a repeat needs only its fewest turns: `.*a+` is `.*a`. */
function shortenFirst(parts: readonly Pattern[]): readonly Pattern[] {
  const [first, ...rest] = parts;
  if (first?.kind !== 'repeat') return parts;
  if (first.min === 0) return shortenFirst(rest);
  return [first.min === 1 ? first.pattern : { ...first, max: first.min }, ...rest];
}

/** Where a stretch has one length, its first occurrence is always the best, and the search stays linear. */
function bridge(stretches: Stretches): Search {
  const filled = stretches.filter((stretch) => stretch.length > 0);
  const parts = filled.flatMap((stretch, index): Search[] => {
    const pattern = concat(stretch);
    if (stretch === stretches[0]) return [pattern];
    const isLast = index === filled.length - 1;
    return !isLast && widthOf(pattern) !== undefined ? [{ kind: 'skip', to: pattern }] : [ANY_TEXT, pattern];
  });
  const search = anchor({ kind: 'concat', parts }, 'start');
  return stretches.at(-1)?.length === 0 ? search : anchor(search, 'end');
}

function widthOf(pattern: Pattern): number | undefined {
  switch (pattern.kind) {
    case 'set':
      return 1;
    case 'concat': {
      const widths = pattern.parts.map(widthOf);
      return widths.every((width) => width !== undefined) ? widths.reduce((sum, width) => sum + width, 0) : undefined;
    }
    case 'choice': {
      const [width, ...others] = new Set(pattern.options.map(widthOf));
      return others.length === 0 ? width : undefined;
    }
    case 'repeat': {
      const width = widthOf(pattern.pattern);
      return width !== undefined && pattern.min === pattern.max ? width * pattern.min : undefined;
    }
  }
}

/** Ties a search to one end of the value, or drops the `.*` that stands there, as in `(.*\/|)name`. */
function anchor(search: Search, side: 'start' | 'end'): Search {
  if (!isOpen(search, side)) {
    return { kind: 'concat', parts: side === 'start' ? [{ kind: side }, search] : [search, { kind: side }] };
  }
  if (search.kind === 'choice') return { ...search, options: search.options.map((option) => anchor(option, side)) };
  if (search.kind !== 'concat') return { kind: 'concat', parts: [] };
  const edge = side === 'start' ? 0 : search.parts.length - 1;
  return { ...search, parts: search.parts.map((part, index) => (index === edge ? anchor(part, side) : part)) };
}

function isOpen(search: Search | undefined, side: 'start' | 'end'): boolean {
  if (search?.kind === 'choice') return search.options.some((option) => isOpen(option, side));
  if (search?.kind === 'concat') return isOpen(search.parts.at(side === 'start' ? 0 : -1), side);
  return search?.kind === 'repeat' && isAnyText(search);
}
