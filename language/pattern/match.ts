import { RE2JS } from 're2js';
import { remembered } from '../remembered.js';
import type { RegexTest, TextTest } from '../tree.js';
import { concat, isAnyText, type Pattern } from './pattern.js';
import { PERL_DIALECT, printPattern, printSearch, type Dialect } from './print.js';
import { foldCase, textParts, textPattern, type TextPart } from './text.js';

const FEW_PATHS = 500;
const JAVASCRIPT_DIALECT: Dialect = { openGroup: '(?:', character: (code) => `\\u{${code.toString(16)}}` };

export type TextMatcher = (text: string) => boolean;

/** Takes time linear in the text, whatever the test. */
export const textMatcher = remembered((test: TextTest | RegexTest): TextMatcher => {
  if (test.kind === 'regex') return patternMatcher(() => test.pattern);
  const matches = exactMatcher(test);
  return test.cased ? matches : (text) => matches(foldCase(text));
});

function exactMatcher(test: TextTest): TextMatcher {
  if (test.operator === 'equals') {
    const values = new Set(test.values);
    return (text) => values.has(text);
  }
  const alternatives = test.values.map((value): TextMatcher => {
    const parts = textParts(test.operator, value);
    const roughly = starMatcher(runsBetweenWildcards(parts));
    if (parts.every((part) => typeof part === 'string' || part.wildcard === '*')) return roughly;
    const exactly = patternMatcher(() => textPattern({ ...test, values: [value], cased: true }));
    return (text) => roughly(text) && exactly(text);
  });
  return (text) => alternatives.some((matches) => matches(text));
}

/** Compiled at its first use, which for most patterns never comes. */
function patternMatcher(pattern: () => Pattern): TextMatcher {
  let matches: TextMatcher | undefined;
  return (text) => (matches ??= compile(pattern()))(text);
}

/** JavaScript's own engine is far quicker, and as linear where it has only a few ways to try at each place. */
function compile(pattern: Pattern): TextMatcher {
  if (searchPaths(pattern) <= FEW_PATHS) return nativeMatcher(printSearch(pattern, JAVASCRIPT_DIALECT, '^', '$'));
  const mayMatch = piecesMatcher(pattern);
  let linear: RE2JS | undefined;
  return (text) =>
    mayMatch(text) &&
    (linear ??= RE2JS.compile(printSearch(pattern, PERL_DIALECT, '\\A', '\\z'), RE2JS.DOTALL)).test(text);
}

function nativeMatcher(source: string): TextMatcher {
  const expression = new RegExp(source, 'su');
  return (text) => expression.test(text);
}

/** True wherever the text holds a match of the pattern: it looks for those pieces that JavaScript's engine can take. */
function piecesMatcher(pattern: Pattern): TextMatcher {
  if (paths(pattern) <= FEW_PATHS) return nativeMatcher(printPattern(pattern, JAVASCRIPT_DIALECT));
  switch (pattern.kind) {
    case 'choice': {
      const options = pattern.options.map(piecesMatcher);
      return (text) => options.some((occurs) => occurs(text));
    }
    case 'concat': {
      const pieces = piecesOf(pattern.parts).map(piecesMatcher);
      return (text) => pieces.every((occurs) => occurs(text));
    }
    case 'repeat':
      return pattern.min > 0 ? piecesMatcher(pattern.pattern) : () => true;
    case 'set':
      return () => true;
  }
}

/** Joins neighbouring parts for as long as they have few paths together. */
function piecesOf(parts: readonly Pattern[]): Pattern[] {
  const runs: Pattern[][] = [];
  let product = Infinity;
  for (const part of parts) {
    product *= paths(part);
    if (product > FEW_PATHS) {
      runs.push([]);
      product = paths(part);
    }
    runs.at(-1)?.push(part);
  }
  return runs.map(concat);
}

/** As `paths`, without the open ends that a search leaves out. */
function searchPaths(pattern: Pattern): number {
  if (pattern.kind === 'choice') return pattern.options.reduce((sum, option) => sum + searchPaths(option), 0);
  if (pattern.kind !== 'concat') return paths(pattern);
  const isOpenEnd = (part: Pattern, index: number): boolean =>
    isAnyText(part) && (index === 0 || index === pattern.parts.length - 1);
  return paths({ kind: 'concat', parts: pattern.parts.filter((part, index) => !isOpenEnd(part, index)) });
}

/** An upper bound on the ways in which a backtracking engine can try the pattern at one place. */
function paths(pattern: Pattern): number {
  switch (pattern.kind) {
    case 'set':
      return 1;
    case 'concat':
      return pattern.parts.reduce((product, part) => product * paths(part), 1);
    case 'choice':
      return pattern.options.reduce((sum, option) => sum + paths(option), 0);
    case 'repeat': {
      const { min, max = Infinity } = pattern;
      return max === Infinity ? Infinity : (max - min + 1) * paths(pattern.pattern) ** max;
    }
  }
}

/** `a*b*` gives a, b and the empty text. A `?` counts as a `*`. */
function runsBetweenWildcards(parts: readonly TextPart[]): string[] {
  const runs = [''];
  for (const part of parts) {
    if (typeof part === 'string') runs[runs.length - 1] = part;
    else runs.push('');
  }
  return runs;
}

/** The earliest place for each run is always the best, so nothing is ever tried twice. */
function starMatcher([first = '', ...middle]: readonly string[]): TextMatcher {
  const last = middle.pop();
  if (last === undefined) return (text) => text === first;
  return (text) => {
    if (!text.startsWith(first) || !text.endsWith(last)) return false;
    let position = first.length;
    for (const run of middle) {
      const found = text.indexOf(run, position);
      if (found < 0) return false;
      position = found + run.length;
    }
    return position <= text.length - last.length;
  };
}
