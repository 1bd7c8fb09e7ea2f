import { textParts, textPattern, type TextPart } from '../../language/pattern/text.js';
import { remembered } from '../../language/remembered.js';
import type { TextTest } from '../../language/tree.js';
import { item, join, type Clause } from './clause.js';
import { patternClause } from './regex.js';

/** `sigma check` takes these for slips: an escaped wildcard or a control character, and a number in quotes. */
const SUSPECT_CHARACTER = /[*?\p{Cc}]/u;
const INTEGER = /^\s*[+-]?\p{Nd}[\p{Nd}_]*\s*$/u;
/** Sigma's engines differ on whether these have another case. In a rule they have none. */
const FOREIGN_LETTER = /(?![A-Za-z])\p{Changes_When_Casemapped}/u;

interface SigmaString {
  readonly modifier?: 'contains' | 'startswith' | 'endswith';
  readonly text: string;
}

/** Values are Sigma strings wherever one is exact and passes `sigma check`. The rest become a regular expression. */
export const textClause = remembered((test: TextTest): Clause => {
  const strings = new Map<SigmaString['modifier'], string[]>();
  const awkward: string[] = [];
  for (const value of test.values) {
    const parts = textParts(test.operator, value);
    if (parts.every(isStar)) return item(test.field, ['exists'], [true]);
    if (fitsString(parts, test.cased)) {
      const { modifier, text } = sigmaString(parts);
      strings.getOrInsert(modifier, []).push(text);
    } else {
      awkward.push(value);
    }
  }
  const clauses: Clause[] = Array.from(strings, ([modifier, texts]) => {
    // Several backends refuse `cased`, so it is written only where it changes something.
    const cased = test.cased && texts.some((text) => /\p{Changes_When_Casemapped}/u.test(text));
    return item(test.field, [...(modifier ? [modifier] : []), ...(cased ? ['cased'] : [])], texts);
  });
  if (awkward.length > 0) clauses.push(patternClause(test.field, textPattern({ ...test, values: awkward })));
  return join('or', clauses);
});

function fitsString(parts: readonly TextPart[], cased: boolean): boolean {
  const text = parts.filter((part) => typeof part === 'string').join('');
  if (parts.length === 1 && INTEGER.test(text)) return false;
  return !SUSPECT_CHARACTER.test(text) && (cased || !FOREIGN_LETTER.test(text));
}

function sigmaString(parts: readonly TextPart[]): SigmaString {
  const opens = isStar(parts[0]);
  const closes = isStar(parts.at(-1));
  const inner = parts.slice(opens ? 1 : 0, closes ? -1 : undefined);
  if (opens && closes) return { modifier: 'contains', text: spell(inner) };
  // rsigma 0.23 takes a wildcard under `startswith` or `endswith` for plain text, and would silently miss.
  if (opens === closes || inner.some((part) => typeof part !== 'string')) return { text: spell(parts) };
  return { modifier: opens ? 'endswith' : 'startswith', text: spell(inner) };
}

function spell(parts: readonly TextPart[]): string {
  return parts.map((part) => (typeof part === 'string' ? part.replaceAll('\\', '\\\\') : part.wildcard)).join('');
}

function isStar(part: TextPart | undefined): boolean {
  return typeof part === 'object' && part.wildcard === '*';
}
