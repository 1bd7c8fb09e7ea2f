import { FIELDS, type Origin } from '../../schema/fields.js';
import type { Effect } from '../../schema/row.js';

/** One place that data came from. */
export interface Source {
  readonly origin: Origin;
  /** The file, resolved. */
  readonly path?: string | undefined;
  readonly recursive?: boolean | undefined;
  /** The named value, and where it is kept. */
  readonly store?: string | undefined;
  readonly name?: string | undefined;
  /** The `fetch`, `archive` or `lookup` that produced the data. The first two learn their path when it is saved. */
  readonly effect?: Effect | undefined;
  /** Of text that the command spells out: how it is written there, and how to take it out of its statement's rows. */
  readonly spelling?: string | undefined;
  readonly conceal?: (() => void) | undefined;
}

/** An expanded word, a variable's value, or what flows through a pipe. */
export interface Value {
  /** Where `opaque`, the unknown parts stand as they were written (`$DIR/.env`), or the text is empty. */
  readonly text: string;
  readonly opaque: boolean;
  /** The text has wildcards that no quote protects. */
  readonly glob: boolean;
  /** Single quotes kept the shell from expanding the `~` or `$HOME` that it starts with. */
  readonly hasQuotedHome?: boolean;
  /** Empty for a word that the command itself spells out. */
  readonly sources: readonly Source[];
}

const NO_SOURCES: readonly Source[] = [];
const ORIGINS: readonly Origin[] = FIELDS['data.origin'].values;

export function literal(text: string): Value {
  return { text, opaque: false, glob: false, sources: NO_SOURCES };
}

/** Data whose text is not known. `written` is how the command spells it. */
export function unknown(sources: readonly Source[], written = ''): Value {
  return { text: written, opaque: true, glob: false, sources };
}

export const EMPTY = literal('');

/** What a program prints, where nothing more is known. */
export const PROGRAM_OUTPUT = unknown([{ origin: 'program' }]);

/** A variable that the command did not set itself. */
export function environmentValue(name: string, written: string): Value {
  return unknown([{ origin: 'environment', store: 'environment', name }], written);
}

/** Other text with the same history, such as a part of the value. */
export function withText(value: Value, text: string): Value {
  return { text, opaque: value.opaque, glob: value.glob, sources: value.sources };
}

/** The values one after another. */
export function concat(values: readonly Value[], separator = ''): Value {
  if (values.length <= 1) return values[0] ?? EMPTY;
  let text: string | undefined;
  let opaque = false;
  let glob = false;
  let sources: Set<Source> | undefined;
  for (const value of values) {
    text = text === undefined ? value.text : text + separator + value.text;
    opaque ||= value.opaque;
    glob ||= value.glob;
    for (const source of value.sources) (sources ??= new Set()).add(source);
  }
  return { text: text ?? '', opaque, glob, sources: sources === undefined ? NO_SOURCES : [...sources] };
}

/** The data after a program has changed it: the text is lost, the sources stay, and `origin` joins them. */
export function derived(value: Value, origin: Origin = 'program'): Value {
  if (value.sources.some((source) => source.origin === origin)) return unknown(value.sources);
  return unknown([...value.sources, { origin }]);
}

/** The one origin that a row states: of several, the first in the field table. */
export function originOf({ sources, opaque }: Value): Origin {
  if (sources.length === 0) return opaque ? 'program' : 'literal';
  return ORIGINS.find((origin) => sources.some((source) => source.origin === origin)) ?? 'program';
}

/** Stands for a text that only running the command would tell: a substitution's output, an item of a list. */
export const UNKNOWN_ITEM = '$(…)';

/** So few characters of a variable give nothing away. */
export const HARMLESS_LENGTH = 12;
