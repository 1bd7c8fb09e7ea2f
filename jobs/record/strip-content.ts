import type { Normalizer } from '../../normalize/normalizer.js';
import { RecordError } from '../../normalize/record-error.js';
import type { Row } from '../../schema/row.js';
import { leavesOf, mapLeaves, type Leaf } from './leaves.js';

const LEFT_OUT = '(left out)';

/** What changes with content alone: its size and digest, the ids made from it, and the commands that quote it. */
const INCIDENTAL = /^(content\.|(event|action)\.id$|action\.command$|process\.command_line$|@timestamp$)/;

/** A single word under such a key says what form a result has. */
const FORM_KEY = /(?:type|kind|status|role|mode)$/i;

/** More texts than this, as in a long list of results, are tried together, since each trial reads the whole record. */
const MOST_TRIED_SINGLY = 32;

/** What the normalizer makes of a record. Undefined where it is no longer one that can be read. */
type Reading = { readonly facts: string; readonly content: string } | undefined;

/**
 * Takes prompts, output and file content out of a native record. Every agent keeps them under other keys, and mixes
 * facts into them (an exit code, the paths of a patch), so the normalizer judges: what changes no fact can go.
 */
export function stripContent(record: unknown, normalizer: Normalizer): unknown {
  const leaves = leavesOf(record);
  const values = leaves.map(({ value }) => value);
  const rebuilt = (): unknown => {
    let next = 0;
    return mapLeaves(record, () => values[next++] ?? '');
  };
  const rows = normalizer.normalize(record);
  let current = readingOf(rows);

  /** Blanks leaves or gives them a text, and keeps the change if it leaves the facts as they are. */
  const attempt = (indices: readonly number[], { text = LEFT_OUT, onlyIfShown = false } = {}): boolean => {
    const before = indices.map((index) => values[index] ?? '');
    for (const index of indices) values[index] = typeof values[index] === 'number' ? 0 : text;
    const reading = readingOf(rowsOf(rebuilt(), normalizer));
    const isKept = reading?.facts === current?.facts && !(onlyIfShown && reading?.content === current?.content);
    if (isKept) current = reading;
    else indices.forEach((index, at) => (values[index] = before[at] ?? ''));
    return isKept;
  };

  const stripOne = (index: number): void => {
    const leaf = leaves[index] as Leaf;
    if (attempt([index], { onlyIfShown: mayBeForm(leaf) })) return;
    dropLines(String(leaf.value).split('\n'), (lines) => attempt([index], { text: lines.join('\n') }));
  };

  const strip = (indices: readonly number[]): void => {
    if (indices.length <= MOST_TRIED_SINGLY) return indices.forEach(stripOne);
    if (attempt(indices)) return;
    strip(indices.slice(0, indices.length >> 1));
    strip(indices.slice(indices.length >> 1));
  };

  // A word that the rows state anyway, as they do most ids and names, needs no trial.
  const stated = new Set(rows.flatMap(factsOf).map(([, value]) => value));
  const needsTrial = ({ value, isInner }: Leaf): boolean =>
    typeof value === 'number' ? isInner : value !== '' && (!stated.has(value) || /\s/.test(value));
  strip(leaves.flatMap((leaf, index) => (needsTrial(leaf) ? index : [])));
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

/** A status, a version, a path or a time of the payload's own. Such a leaf stays, unless rows show it as content. */
function mayBeForm({ value, key, isInner }: Leaf): boolean {
  const text = String(value);
  const isWord = !/\s|^.{60}/.test(text);
  return isInner ? isWord && FORM_KEY.test(key) : isWord || /^([a-z]:)?[\\/].*$|^\d{4}-.{0,40}$/i.test(text);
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
