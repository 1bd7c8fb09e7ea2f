// Writes a search as PCRE, and bounds the work that it can cause.

import {
  isAnyText,
  LAST_ASCII,
  MAX_CODE_POINT,
  mergeRanges,
  type CharacterSet,
  type CodeRange,
  type Pattern,
} from '../../../language/pattern/pattern.js';
import { PERL_DIALECT, printPattern, quantifier } from '../../../language/pattern/print.js';
import { remembered } from '../../../language/remembered.js';
import { MAX_VALUE_LENGTH } from '../../../schema/row.js';
import type { Search } from './search.js';

/** Splunk's defaults. Past either, a value that matches may be passed over in silence. */
export const PCRE_LIMITS = { match: 100_000, depth: 1000 } as const;

/** Those limits start afresh at each position, and count a possessive run as one step, so they do not bound time. */
const MAX_READS = 20 * MAX_VALUE_LENGTH ** 2;

export interface Pcre {
  readonly source: string;
  /** No value of the longest length can take it past `PCRE_LIMITS`, or make its time worse than quadratic. */
  readonly withinLimits: boolean;
}

interface Piece {
  readonly text: string;
  /** At most how many ways it can match from one place, each of which makes PCRE try the rest again. */
  readonly ways: number;
  /** Upper bounds on what PCRE counts against its two limits. */
  readonly steps: number;
  readonly depth: number;
  /** At most how many characters it reads in runs. */
  readonly reads: number;
}

type Characters = readonly CodeRange[];

const EVERY_CHARACTER: Characters = [[0, MAX_CODE_POINT]];
const EMPTY: Piece = { text: '', ways: 1, steps: 0, depth: 0, reads: 0 };

export function pcreOf(search: Search): Pcre {
  const { text, steps, depth, reads } = write(search, EVERY_CHARACTER);
  const positions = text.startsWith('\\A') ? 1 : MAX_VALUE_LENGTH;
  const hasDot = /(?<!\\)\./.test(text);
  const body = search.kind === 'choice' ? text.slice('(?:'.length, -1) : text;
  return {
    source: (goesBeyondAscii(search) ? '(*UTF)' : '') + (hasDot ? '(?s)' : '') + body,
    withinLimits: steps < PCRE_LIMITS.match && depth < PCRE_LIMITS.depth && positions * reads < MAX_READS,
  };
}

/** `next` holds the characters that can stand straight after the search. */
function write(search: Search, next: Characters): Piece {
  switch (search.kind) {
    case 'start':
    case 'end':
      return { ...EMPTY, text: search.kind === 'start' ? '\\A' : '\\z' };
    case 'set':
      return writeSet(search);
    case 'skip': {
      const target = write(search.to, EVERY_CHARACTER);
      const steps = MAX_VALUE_LENGTH * (target.steps + 1);
      return { text: `(?>.*?${target.text})`, ways: 1, steps, depth: target.depth + 3, reads: steps };
    }
    case 'concat':
      return writeConcat(search.parts, next);
    case 'choice':
      return writeChoice(search.options, next);
    case 'repeat':
      return writeRepeat(search, next);
  }
}

const writeSet = remembered((set: CharacterSet): Piece => ({ ...EMPTY, text: printPattern(set, PERL_DIALECT) }));

function writeConcat(parts: readonly Search[], next: Characters): Piece {
  const rest = { ...EMPTY };
  let after = next;
  for (let index = parts.length - 1; index >= 0; index--) {
    const part = parts[index] as Search;
    const { text, ways, steps, depth, reads } = write(part, after);
    rest.text = text + rest.text;
    rest.ways *= ways;
    rest.steps = steps + ways * rest.steps;
    rest.depth += depth;
    rest.reads = (isFencedRun(parts[index - 1], part) ? 1 : reads) + ways * rest.reads;
    after = firstOf(part, after);
  }
  return rest;
}

/** A run that cannot hold the character before it, as in `=\s*`, is read once, however many places are tried. */
function isFencedRun(before: Search | undefined, part: Search): boolean {
  if (before?.kind !== 'set' || part.kind !== 'repeat' || part.pattern.kind !== 'set') return false;
  return areApart([before.ranges, part.pattern.ranges]);
}

function writeChoice(options: readonly Search[], next: Characters): Piece {
  const pieces = options.map((option) => write(option, next));
  const ways = pieces.map((piece) => piece.ways);
  // An option that can be empty fits whatever comes next.
  const exclusive = areApart(options.map((option) => firstOf(option, EVERY_CHARACTER)));
  return {
    text: `(?:${pieces.map((piece) => piece.text).join('|')})`,
    ways: exclusive ? Math.max(...ways) : sum(ways),
    steps: sum(pieces.map((piece) => piece.steps + 1)),
    depth: Math.max(...pieces.map((piece) => piece.depth)) + 1,
    reads: sum(pieces.map((piece) => piece.reads)),
  };
}

function writeRepeat({ pattern, min, max }: Extract<Pattern, { kind: 'repeat' }>, next: Characters): Piece {
  const body = write(pattern, mergeRanges([...firstOf(pattern, next), ...next]));
  const isGroup = pattern.kind !== 'set';
  const text = (isGroup && pattern.kind !== 'choice' ? `(?:${body.text})` : body.text) + quantifier(min, max);
  const turns = max ?? MAX_VALUE_LENGTH;
  const counts = turns - min + 1;
  // Where the next character alone says whether to go round again, nothing need be given back.
  const possessive = counts > 1 && body.ways === 1 && areApart([firstOf(pattern, EVERY_CHARACTER), next]);
  const ways = possessive ? 1 : counts * body.ways ** turns;
  const written = possessive ? `${text}+` : text;
  if (!isGroup) return { text: written, ways, steps: ways, depth: 1, reads: turns };
  const nested = possessive ? (max ?? min + 1) : turns;
  const steps = turns * (body.steps + 2) * body.ways ** turns;
  return { text: written, ways, steps, depth: nested * (body.depth + 2), reads: steps + body.reads };
}

/** The characters that can come first, where `next` follows the search. */
function firstOf(search: Search, next: Characters): Characters {
  switch (search.kind) {
    case 'start':
      return next;
    case 'end':
      return [];
    case 'skip':
      return EVERY_CHARACTER;
    case 'set':
      return search.ranges;
    case 'concat':
      return search.parts.reduceRight((after, part) => firstOf(part, after), next);
    case 'choice':
      return mergeRanges(search.options.flatMap((option) => firstOf(option, next)));
    case 'repeat':
      return mergeRanges([...firstOf(search.pattern, next), ...(search.min === 0 ? next : [])]);
  }
}

/** `.*` does not count, since it matches bytes and characters alike. */
function goesBeyondAscii(search: Search): boolean {
  if (search.kind === 'set') return search.ranges.some((range) => range[1] > LAST_ASCII);
  if (search.kind === 'skip') return goesBeyondAscii(search.to);
  if (search.kind === 'repeat') return !isAnyText(search) && goesBeyondAscii(search.pattern);
  return ('parts' in search ? search.parts : 'options' in search ? search.options : []).some(goesBeyondAscii);
}

function areApart(sets: readonly Characters[]): boolean {
  const size = (ranges: Characters): number => sum(ranges.map(([from, to]) => to - from + 1));
  return size(mergeRanges(sets.flat())) === size(sets.flat());
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
