/** Inclusive code points. */
export type CodeRange = readonly [from: number, to: number];

/** A regular expression that Lucene, PCRE and RE2 can all express. It has no anchors and no flags. */
export type Pattern =
  /** One code point in any of the ranges, which are sorted, apart and never empty. */
  | { readonly kind: 'set'; readonly ranges: readonly CodeRange[] }
  /** With no parts, it matches the empty text. */
  | { readonly kind: 'concat'; readonly parts: readonly Pattern[] }
  | { readonly kind: 'choice'; readonly options: readonly Pattern[] }
  /** With no `max`, there is no upper bound. */
  | { readonly kind: 'repeat'; readonly pattern: Pattern; readonly min: number; readonly max?: number };

export type CharacterSet = Extract<Pattern, { kind: 'set' }>;

export const LAST_ASCII = 0x7f;
export const MAX_CODE_POINT = 0x10ffff;

export const ANY_CHARACTER: Pattern = { kind: 'set', ranges: [[0, MAX_CODE_POINT]] };
export const ANY_TEXT: Pattern = { kind: 'repeat', pattern: ANY_CHARACTER, min: 0 };

export function isAnyCharacter(pattern: Pattern): boolean {
  return pattern.kind === 'set' && pattern.ranges[0]?.[0] === 0 && pattern.ranges[0][1] === MAX_CODE_POINT;
}

export function isAnyText(pattern: Pattern): boolean {
  return pattern.kind === 'repeat' && pattern.min === 0 && pattern.max === undefined && isAnyCharacter(pattern.pattern);
}

export function concat(parts: readonly Pattern[]): Pattern {
  const flat: Pattern[] = [];
  const add = (part: Pattern): void => {
    if (part.kind === 'concat') part.parts.forEach(add);
    else if (!(isAnyText(part) && flat.length > 0 && isAnyText(flat.at(-1) as Pattern))) flat.push(part);
  };
  parts.forEach(add);
  return flat.length === 1 && flat[0] ? flat[0] : { kind: 'concat', parts: flat };
}

/** What `concat` was made of. */
export function partsOf(pattern: Pattern): readonly Pattern[] {
  return pattern.kind === 'concat' ? pattern.parts : [pattern];
}

/** Whether any text may stand before and after the pattern, and what lies between. */
export function splitOpenEnds(pattern: Pattern): { opens: boolean; body: Pattern; closes: boolean } {
  const parts = partsOf(pattern);
  const opens = parts.slice(0, 1).some(isAnyText);
  const closes = parts.slice(-1).some(isAnyText);
  return { opens, closes, body: { kind: 'concat', parts: parts.slice(opens ? 1 : 0, closes ? -1 : undefined) } };
}

export function choice(options: readonly Pattern[]): Pattern {
  return options.length === 1 && options[0] ? options[0] : { kind: 'choice', options };
}

export function literal(text: string, cased: boolean): Pattern {
  return concat(Array.from(text, (one) => character(one.codePointAt(0) as number, cased)));
}

/** Most of any pattern is ASCII letters, so each is made once, and work on it can be remembered. */
export function character(code: number, cased: boolean): CharacterSet {
  return (cased ? ASCII : ASCII_IN_BOTH_CASES)[code] ?? { kind: 'set', ranges: [[code, code]] };
}

export function mergeRanges(ranges: readonly CodeRange[]): CodeRange[] {
  const merged: [number, number][] = [];
  for (const [from, to] of ranges.toSorted((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && from <= last[1] + 1) last[1] = Math.max(last[1], to);
    else merged.push([from, to]);
  }
  return merged;
}

export function complement(ranges: readonly CodeRange[]): CodeRange[] {
  const gaps: CodeRange[] = [];
  let next = 0;
  for (const [from, to] of ranges) {
    if (from > next) gaps.push([next, from - 1]);
    next = to + 1;
  }
  return next > MAX_CODE_POINT ? gaps : [...gaps, [next, MAX_CODE_POINT]];
}

/** Whether a set is written as `[^...]`. */
export function isNegated({ ranges }: CharacterSet): boolean {
  return ranges.at(-1)?.[1] === MAX_CODE_POINT;
}

/** What stands between a set's brackets. */
export function listedIn(set: CharacterSet): readonly CodeRange[] {
  return isNegated(set) ? complement(set.ranges) : set.ranges;
}

const CASE_SHIFTS = [
  { first: 0x41, last: 0x5a, shift: 0x20 },
  { first: 0x61, last: 0x7a, shift: -0x20 },
];

/** Adds the other case of each ASCII letter. */
export function withBothCases(ranges: readonly CodeRange[]): CodeRange[] {
  const both = [...ranges];
  for (const [from, to] of ranges) {
    for (const { first, last, shift } of CASE_SHIFTS) {
      if (from <= last && to >= first) both.push([Math.max(from, first) + shift, Math.min(to, last) + shift]);
    }
  }
  return mergeRanges(both);
}

const ASCII = Array.from({ length: LAST_ASCII + 1 }, (_, code): CharacterSet => ({
  kind: 'set',
  ranges: [[code, code]],
}));
const ASCII_IN_BOTH_CASES = ASCII.map(({ ranges }): CharacterSet => ({ kind: 'set', ranges: withBothCases(ranges) }));
