import { LIMITS } from '../limits.js';
import { concat, literal, PROGRAM_OUTPUT, unknown, withText, type Source, type Value } from '../value.js';

/** A value of a programming language. Like the object that it stands for, it can change: a list grows, a socket connects. */
export interface Thing {
  /** Its text, and where its data came from. */
  value: Value;
  /** The module, function or kind of object, as the table of calls names it. */
  name?: string | undefined;
  /** Each text that it may be, as a loop's variable. */
  choices?: readonly Value[] | undefined;
  items?: Thing[] | undefined;
  entries?: Map<string, Thing> | undefined;
  /** Takes what is written to it: a file, a request, a socket, a process. */
  sink?: ((data: Value) => void) | undefined;
  /** Runs it, where it is a block of code. */
  apply?: ((args: readonly Thing[]) => Thing) | undefined;
}

/** The variable that stands in a text for a part whose value is not known. */
export const UNKNOWN_VARIABLE = 'unknown';
export const UNKNOWN_PART = `\${${UNKNOWN_VARIABLE}}`;

/** One more than the limit is kept, by which `Machine.afforded` knows that some were lost. */
const MAX_CHOICES = LIMITS.choices + 1;
const MAX_COMBINED_PARTS = 64;

export function textThing(text: string): Thing {
  return { value: literal(text) };
}

export function textOf(thing: Thing | undefined): string {
  return thing?.value.text ?? '';
}

/** Notes how a string is written, so that it can be cut from the command line if it becomes a file's content. */
export function spelledAs(thing: Thing, spellings: readonly string[], conceal?: () => void): Thing {
  const { value } = thing;
  const own = spellings.map((spelling): Source => ({ origin: 'literal', spelling, conceal }));
  const history = value.opaque && value.sources.length === 0 ? PROGRAM_OUTPUT.sources : value.sources;
  return { ...thing, value: { ...value, sources: [...history, ...own] } };
}

export function sourcesOf(things: readonly Thing[]): Source[] {
  const sources = new Set<Source>();
  for (const { value } of things)
    for (const source of value.sources) if (source.origin !== 'literal') sources.add(source);
  return [...sources].slice(0, LIMITS.sources);
}

/** Something unknown that is made from `things`. */
export function madeFrom(things: readonly Thing[]): Thing {
  return { value: unknown(sourcesOf(things)) };
}

export function listOf(items: Thing[]): Thing {
  return { value: madeFrom(items).value, items };
}

export function mapOf(entries: Map<string, Thing>): Thing {
  return { value: madeFrom([...entries.values()]).value, entries };
}

/** Every text that the thing may be, or that it lists. */
export function valuesOf(thing: Thing | undefined): readonly Value[] {
  if (thing === undefined) return [];
  return thing.items?.flatMap(choicesOf) ?? choicesOf(thing);
}

/** A map's entries as `name: value`, the form of a request's headers; of anything else, its values. */
export function fieldsOf(thing: Thing | undefined): readonly Value[] {
  if (thing?.entries === undefined) return valuesOf(thing);
  return [...thing.entries].map(([name, { value }]) => concat([literal(`${name}: `), spelled(value)]));
}

function choicesOf(thing: Thing): readonly Value[] {
  return thing.choices ?? [thing.value];
}

/** What a loop over the thing gives its variable. */
export function elementOf(thing: Thing): Thing {
  const [first, second] = thing.items ?? [];
  if (first === undefined || second === undefined) return first ?? thing;
  return { value: thing.value, name: first.name, choices: valuesOf(thing).slice(0, MAX_CHOICES) };
}

/** Applies `change` to each text that the thing may be. */
export function mapText(thing: Thing, change: (text: string) => string): Thing {
  const changed = (value: Value): Value => withText(value, change(value.text));
  return { value: changed(thing.value), choices: thing.choices?.map(changed) };
}

/** The value with a stand-in for its text, if nothing of that is known. */
export function spelled(value: Value): Value {
  return value.opaque && value.text === '' ? withText(value, UNKNOWN_PART) : value;
}

/** Joins the parts in every combination of their choices. */
export function combine(parts: readonly Thing[], join: (values: readonly Value[]) => Value = concat): Thing {
  const value = join(parts.map((part) => spelled(part.value)));
  const loops = parts.filter((part) => part.choices !== undefined);
  if (loops.length === 0 || parts.length > MAX_COMBINED_PARTS) return { value };
  let combinations: Value[][] = [[]];
  for (const part of parts) {
    const choices = choicesOf(part).map(spelled);
    const heads = combinations.slice(0, Math.ceil(MAX_CHOICES / choices.length));
    combinations = heads.flatMap((head) => choices.map((choice) => [...head, choice])).slice(0, MAX_CHOICES);
  }
  return { value, choices: combinations.map((values) => join(values)) };
}

/** Whether some of the text is known. */
export function isEvident({ text }: Value): boolean {
  return /[^/\\]/.test(text.replaceAll(UNKNOWN_PART, '')) || text === '/';
}
