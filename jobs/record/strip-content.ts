import type { Normalizer } from '../../normalize/normalizer.js';
import { RecordError } from '../../normalize/record-error.js';
import type { Row } from '../../schema/row.js';
import { mapTexts, textsOf } from './leaves.js';

const LEFT_OUT = '(left out)';

/** What changes with content alone: its size and digest, the ids made from it, and the commands that quote it. */
const INCIDENTAL = /^(content\.|(event|action)\.id$|action\.command$|process\.command_line$|@timestamp$)/;

/** More texts than this, as in a long list of results, are tried together, since each trial reads the whole record. */
const MOST_TRIED_SINGLY = 32;

/** What the normalizer makes of a record. Undefined where it is no longer one that can be read. */
type Reading = { readonly facts: string; readonly content: string } | undefined;

/**
 * Takes prompts, output and file content out of a native record. Every agent keeps them under other keys, and mixes
 * facts into them (an exit code, the paths of a patch), so the normalizer judges: what changes no fact can go.
 */
export function stripContent(record: unknown, normalizer: Normalizer): unknown {
  const originals = textsOf(record).map(({ text }) => text);
  const texts = [...originals];
  const rebuilt = (): unknown => {
    let next = 0;
    return mapTexts(record, () => texts[next++] ?? '');
  };
  const rows = normalizer.normalize(record);
  let current = readingOf(rows);

  /** Keeps the change if it leaves the facts as they are, and is `worthwhile`. */
  const attempt = (indices: readonly number[], text: string, worthwhile = (_: string): boolean => true): boolean => {
    const before = indices.map((index) => texts[index] ?? '');
    for (const index of indices) texts[index] = text;
    const reading = readingOf(rowsOf(rebuilt(), normalizer));
    const isKept = reading !== undefined && reading.facts === current?.facts && worthwhile(reading.content);
    if (isKept) current = reading;
    else indices.forEach((index, at) => (texts[index] = before[at] ?? ''));
    return isKept;
  };

  const stripOne = (index: number): void => {
    const text = originals[index] ?? '';
    // A single word that no row shows is part of the record's form, such as a status.
    if (attempt([index], LEFT_OUT, (content) => isProse(text) || content !== current?.content)) return;
    dropLines(text.split('\n'), (lines) => attempt([index], lines.join('\n')));
  };

  const strip = (indices: readonly number[]): void => {
    if (indices.length <= MOST_TRIED_SINGLY) return indices.forEach(stripOne);
    if (attempt(indices, LEFT_OUT)) return;
    strip(indices.slice(0, indices.length >> 1));
    strip(indices.slice(indices.length >> 1));
  };

  // A word that the rows state anyway, as they do most ids and names, needs no trial.
  const stated = new Set(rows.flatMap(factsOf).map(([, value]) => value));
  strip([...originals.keys()].filter((index) => !stated.has(originals[index]) || /\s/.test(originals[index] ?? '')));
  return rebuilt();
}

function rowsOf(record: unknown, normalizer: Normalizer): Row[] | undefined {
  try {
    return normalizer.normalize(record);
  } catch (error) {
    if (error instanceof RecordError) return undefined;
    throw error;
  }
}

function readingOf(all: readonly Row[] | undefined): Reading {
  const rows = all?.filter((row) => row['event.action'] !== 'content');
  const content = JSON.stringify(all?.map((row) => row['content.text']));
  return rows && { facts: JSON.stringify(rows.map(factsOf)), content };
}

function factsOf(row: Row): [string, unknown][] {
  return Object.entries(row).filter(([field, value]) => value !== undefined && !INCIDENTAL.test(field));
}

/** Several words or a long one, but no path or time. */
function isProse(text: string): boolean {
  return /\s|^.{60}/.test(text) && !/^([a-z]:)?[\\/].*$|^\d{4}-.{0,40}$/i.test(text);
}

/** Offers the lines without ever smaller runs of them, and goes on from each offer that is taken. */
function dropLines(all: readonly string[], isTaken: (lines: readonly string[]) => boolean): void {
  let lines = all;
  for (let run = Math.floor(all.length / 2); run >= 1; run = Math.floor(run / 2)) {
    for (let start = 0; start < lines.length;) {
      const fewer = lines.toSpliced(start, run, ...lines.slice(start, start + run).filter(isPatchFrame));
      if (fewer.length > 0 && fewer.length < lines.length && isTaken(fewer)) lines = fewer;
      else start += run;
    }
  }
}

/** The normalizer can do without these, but a native patch has them. */
function isPatchFrame(line: string): boolean {
  return /^\*\*\* (Begin|End) Patch/.test(line);
}
