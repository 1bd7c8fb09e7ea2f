// Lucene compiles a pattern to a deterministic automaton, which can be exponentially larger, and fails the query past
// a limit on that work. This does the same construction and counts the work in the same way.

import type { TextTest } from '../tree.js';
import { LAST_ASCII, type CodeRange, type Pattern } from './pattern.js';
import { withSharedEnds } from './shared-ends.js';
import { textPattern } from './text.js';

/** Lucene allows 100,000. Its versions count a little differently, so half is kept in hand. */
const WORK_LIMIT = 50_000;
/** A bound on this file's own work, which ordinary patterns come nowhere near. */
const MOST_STEPS = 10_000_000;
/** The states that Lucene adds to read a range of non-ASCII characters as UTF-8. */
const UTF8_STATES = 8;
/** With no more characters than this, only a wildcard or a choice can make a pattern costly. */
const SHORT = 100;
/** A pattern with this many forks or fewer, each of which may double its states, is cheap if it is short. */
const FEW_FORKS = 6;

/** Whether Elasticsearch might refuse to run the pattern. */
export function isTooComplex(written: Pattern): boolean {
  const pattern = withSharedEnds(written);
  const { length, forks } = measure(pattern);
  if (length <= SHORT && forks <= FEW_FORKS) return false;
  return length > WORK_LIMIT || exceedsWorkLimit(positionsOf(pattern));
}

/** The same for each value of a text test, most of which are too plain to need a pattern built. */
export function hasTooComplexValue(test: TextTest): boolean {
  const isPlain = (value: string): boolean =>
    value.length <= SHORT && !(test.operator === 'glob' && value.includes('?'));
  return test.values.some((value) => !isPlain(value) && isTooComplex(textPattern({ ...test, values: [value] })));
}

/** Characters with counted repeats written out, and places where more than one letter may come. */
function measure(pattern: Pattern): { length: number; forks: number } {
  switch (pattern.kind) {
    case 'set':
      return { length: 1, forks: isOneLetter(pattern.ranges) ? 0 : 1 };
    case 'concat':
    case 'choice': {
      const parts = (pattern.kind === 'concat' ? pattern.parts : pattern.options).map(measure);
      const sum = (key: 'length' | 'forks'): number => parts.reduce((total, part) => total + part[key], 0);
      return { length: sum('length'), forks: sum('forks') + (pattern.kind === 'choice' ? 1 : 0) };
    }
    case 'repeat': {
      const { length, forks } = measure(pattern.pattern);
      const copies = pattern.max ?? pattern.min + 1;
      return { length: length * copies, forks: Math.max(forks, 1) * copies };
    }
  }
}

function isOneLetter(ranges: readonly CodeRange[]): boolean {
  const [code = 0] = ranges[0] ?? [];
  return ranges.every(([from, to]) => from === to && (from === code || from === code + 0x20));
}

/** A character of the pattern, and those that may come after it. */
interface Position {
  readonly id: number;
  readonly ranges: readonly CodeRange[];
  readonly next: Set<Position>;
}

/** The first of them stands before the pattern's first character. */
function positionsOf(whole: Pattern): Position[] {
  const positions: Position[] = [];
  function position(ranges: readonly CodeRange[]): Position {
    const added: Position = { id: positions.length, ranges, next: new Set() };
    positions.push(added);
    return added;
  }

  /** Lets the pattern follow `ends`, and gives the positions at which it can end. */
  function append(pattern: Pattern, ends: readonly Position[]): readonly Position[] {
    switch (pattern.kind) {
      case 'set': {
        const added = position(pattern.ranges);
        for (const end of ends) end.next.add(added);
        return [added];
      }
      case 'concat':
        return pattern.parts.reduce((before, part) => append(part, before), ends);
      case 'choice':
        return [...new Set(pattern.options.flatMap((option) => append(option, ends)))];
      case 'repeat': {
        let reached = ends;
        for (let copy = 0; copy < pattern.min; copy++) reached = append(pattern.pattern, reached);
        if (pattern.max === undefined) return appendLoop(pattern.pattern, reached);
        const exits = new Set(reached);
        for (let copy = pattern.min; copy < pattern.max; copy++) {
          reached = append(pattern.pattern, reached);
          for (const exit of reached) exits.add(exit);
        }
        return [...exits];
      }
    }
  }

  function appendLoop(body: Pattern, ends: readonly Position[]): readonly Position[] {
    const entry = position([]);
    const exits = [...ends, ...append(body, [entry]).filter((exit) => exit !== entry)];
    for (const exit of exits) for (const first of entry.next) exit.next.add(first);
    return exits;
  }

  append(whole, [position([])]);
  return positions;
}

/** Visits every set of positions that some text reaches together. Each costs its size. */
function exceedsWorkLimit(positions: readonly Position[]): boolean {
  const samples = samplesOf(positions);
  const states = new Map<string, readonly Position[]>([['', positions.slice(0, 1)]]);
  let [work, byteWork, steps] = [0, 0, 0];
  // A map's iterator also visits the entries that are added on the way.
  for (const state of states.values()) {
    const candidates = new Set<Position>();
    for (const { next } of state) for (const candidate of next) candidates.add(candidate);
    const reachedBy = new Map<number, Position[]>();
    for (const candidate of [...candidates].sort((a, b) => a.id - b.id)) {
      for (const code of samples[candidate.id] ?? []) {
        const reached = reachedBy.get(code);
        if (reached) reached.push(candidate);
        else reachedBy.set(code, [candidate]);
      }
    }
    for (const [code, reached] of reachedBy) {
      states.set(reached.map(({ id }) => id).join(), reached);
      if (code > LAST_ASCII) byteWork += UTF8_STATES;
    }
    work += state.length;
    byteWork += UTF8_STATES + 1;
    steps += state.reduce((sum, { next }) => sum + next.size, 0);
    if (Math.max(work, byteWork) > WORK_LIMIT || steps > MOST_STEPS) return true;
  }
  return false;
}

/** For each position, the characters that it takes, with one standing for all that the pattern treats alike. */
function samplesOf(positions: readonly Position[]): (readonly number[])[] {
  const sets = new Map(positions.map(({ ranges }) => [String(ranges), ranges]));
  const has = (ranges: readonly CodeRange[], code: number): boolean =>
    ranges.some(([from, to]) => from <= code && code <= to);
  const edges = [...new Set([...sets.values()].flat().flatMap(([from, to]) => [from, to + 1]))].sort((a, b) => b - a);
  const codes = [
    ...new Map(edges.map((code) => [String([...sets.values()].map((set) => has(set, code))), code])).values(),
  ];
  const taken = new Map([...sets].map(([key, set]) => [key, codes.filter((code) => has(set, code))]));
  return positions.map(({ ranges }) => taken.get(String(ranges)) ?? []);
}
