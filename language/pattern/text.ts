import type { TextOperator, TextTest } from '../tree.js';
import { ANY_CHARACTER, ANY_TEXT, choice, concat, literal, type Pattern } from './pattern.js';

/** A piece of literal text, or a wildcard: `*` for any text, slashes too, and `?` for one code point. */
export type TextPart = string | { readonly wildcard: '*' | '?' };

const STAR: TextPart = { wildcard: '*' };

/** A backslash makes a following `*`, `?` or backslash literal, and is itself literal anywhere else. */
export function parseGlob(glob: string): TextPart[] {
  return (glob.match(/\*+|\?|(?:\\[*?\\]|[^*?])+/g) ?? []).map((token): TextPart => {
    if (token.startsWith('*')) return STAR;
    return token === '?' ? { wildcard: '?' } : token.replace(/\\([*?\\])/g, '$1');
  });
}

/** One value of a text test as parts that must match the whole field. */
export function textParts(operator: TextOperator, value: string): TextPart[] {
  switch (operator) {
    case 'equals':
      return [value];
    case 'contains':
      return [STAR, value, STAR];
    case 'startswith':
      return [value, STAR];
    case 'endswith':
      return [STAR, value];
    case 'glob':
      return parseGlob(value);
  }
}

/** A whole text test as one pattern, for a target whose plain operators would change its meaning. */
export function textPattern({ operator, values, cased }: TextTest): Pattern {
  const partPattern = (part: TextPart): Pattern =>
    typeof part === 'string' ? literal(part, cased) : part.wildcard === '*' ? ANY_TEXT : ANY_CHARACTER;
  return choice(values.map((value) => concat(textParts(operator, value).map(partPattern))));
}

/** Lower-cases A-Z alone: the targets disagree on every other letter. */
export function foldCase(text: string): string {
  return /[\x80-\uffff]/.test(text) ? text.replace(/[A-Z]+/g, (run) => run.toLowerCase()) : text.toLowerCase();
}
