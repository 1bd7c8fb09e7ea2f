// Each shell or language that a text passes through adds its own quotes and escapes. These views see past them all.

export type Span = readonly [start: number, end: number];

/** A text in another spelling. */
export interface View {
  readonly text: string;
  /** Where a part of it stands in the original. */
  readonly locate: (span: Span) => Span;
}

const NESTED_QUOTE = /[\\`'"]['"]/;
const QUOTING_RUN = /[\\`'"]+/g;
const QUOTING = /\\x([\da-f]{2})|\\([0-3][0-7]{2})|\\\n|\$?['"]|[\\`^]/gi;

/** With one plain quote for each that is escaped or doubled, as `'\''`, `\\\"` or `''`. Undefined where none is. */
export function withPlainQuotes(text: string): View | undefined {
  if (!NESTED_QUOTE.test(text)) return undefined;
  return respell(text, QUOTING_RUN, ([run]) => (/['"]/.test(run) ? "'" : run.charAt(0)));
}

/** Without quotes and escapes, which is the same for a word and for each way to write it. */
export function withoutQuoting(text: string): View {
  return respell(text, QUOTING, ([, hex, octal]) => {
    if (hex !== undefined) return String.fromCharCode(parseInt(hex, 16));
    return octal === undefined ? '' : String.fromCharCode(parseInt(octal, 8));
  });
}

/** `replace` gives one character or none. */
function respell(original: string, pattern: RegExp, replace: (match: RegExpExecArray) => string): View {
  /** Where each character of the view starts and ends in the original. */
  const starts = new Uint32Array(original.length);
  const ends = new Uint32Array(original.length);
  let text = '';
  let done = 0;
  const keepUpTo = (end: number): void => {
    for (let from = done, to = text.length; from < end; to++) {
      starts[to] = from;
      ends[to] = ++from;
    }
    text += original.slice(done, end);
  };
  for (const match of original.matchAll(pattern)) {
    keepUpTo(match.index);
    starts[text.length] = match.index;
    ends[text.length] = done = match.index + match[0].length;
    text += replace(match);
  }
  keepUpTo(original.length);
  return { text, locate: ([start, end]) => [starts[start] ?? 0, ends[end - 1] ?? 0] };
}
