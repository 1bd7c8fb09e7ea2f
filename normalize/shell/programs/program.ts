import type { Flag, ProgramSpec, Role } from '../../../schema/program.js';
import type { Arguments } from '../arguments.js';
import type { Call } from '../call.js';
import type { Value } from '../value.js';

/** Records a program's effects where roles cannot describe them, and gives what it prints. */
export type Handler = (call: Call, args: Arguments) => Value;

/** A built-in entry: what a site can write, and code. */
export interface Entry extends ProgramSpec {
  readonly run?: Handler | undefined;
  /** Its arguments are no options, whatever they look like. */
  readonly verbatim?: boolean;
  /** It takes a password from its standard input. */
  readonly secretInput?: boolean;
  /** Rewrites arguments in an older style, such as `tar czf`, before they are read. */
  readonly prepare?: (argv: readonly Value[]) => readonly Value[];
  readonly when?: Programs;
  readonly subcommands?: Programs;
}

/** Entries by name. A key may hold several names, parted by spaces. */
export type Programs = Readonly<Record<string, Entry>>;

/** The usual flags for whole folders. */
export const RECURSIVE = { recursive: '-r -R --recursive' };

/** The entries of a table by each of their names. */
export function byName(table: Programs | undefined, into = new Map<string, Entry>()): Map<string, Entry> {
  for (const [names, entry] of Object.entries(table ?? {})) for (const name of names.split(' ')) into.set(name, entry);
  return into;
}

/** `base` with the changes of `entry`. Options, subcommands and the like are added to, and the rest is replaced. */
export function extend(base: Entry, entry: Entry): Entry {
  return {
    ...base,
    ...entry,
    options: joinSpellings(base.options, entry.options),
    flags: joinSpellings(base.flags, entry.flags),
    when: { ...base.when, ...entry.when },
    subcommands: (base.subcommands ?? entry.subcommands) && { ...base.subcommands, ...entry.subcommands },
  };
}

type Spellings = Readonly<Partial<Record<string, string>>> | undefined;

/** An option that `added` names loses the meaning that it had in `base`. */
function joinSpellings(base: Spellings, added: Spellings): Spellings {
  const meanings = new Map([...meaningsOf(base), ...meaningsOf(added)]);
  const joined: Record<string, string> = {};
  for (const [spelling, meaning] of meanings) joined[meaning] = `${joined[meaning] ?? ''} ${spelling}`.trim();
  return joined;
}

function meaningsOf<Meaning extends string>(
  table: Readonly<Partial<Record<Meaning, string>>> | undefined,
): Map<string, Meaning> {
  const meanings = new Map<string, Meaning>();
  for (const [meaning, spellings] of Object.entries(table ?? {}) as [Meaning, string][]) {
    for (const spelling of spellings.split(' ')) meanings.set(spelling, meaning);
  }
  return meanings;
}

const SUBCOMMAND = /^[a-z][\w:-]*$/i;
const NO_ENTRY: Entry = {};

/** An entry, indexed for reading arguments. Its subcommands and variants are indexed when they are first met. */
export class Program {
  readonly options: ReadonlyMap<string, Role>;
  readonly flags: ReadonlyMap<string, Flag>;
  readonly operands: readonly Role[];
  /** The position of the role that takes any number of operands, or -1. */
  readonly repeated: number;
  /** The position of the operand from which nothing is the program's own option, or -1. */
  readonly handover: number;
  readonly defaults: readonly (readonly [Role, string])[];
  private readonly subcommands: ReadonlyMap<string, Entry>;
  private readonly when: ReadonlyMap<string, Entry>;
  private readonly children = new Map<Entry, Program>();

  constructor(readonly entry: Entry) {
    const operands = entry.operands ?? [];
    this.options = meaningsOf(entry.options);
    this.flags = meaningsOf(entry.flags);
    this.operands = operands.map((role) => role.replace('...', '') as Role);
    this.repeated = operands.findIndex((role) => role.endsWith('...'));
    this.handover = this.operands.findIndex((role) => role === 'command' || role === 'script');
    this.defaults = Object.entries(entry.defaults ?? {}) as [Role, string][];
    this.subcommands = byName(entry.subcommands);
    this.when = byName(entry.when);
  }

  /** A program with subcommands and no operands of its own takes any word as one. */
  subcommand(word: string): Program | undefined {
    if (this.entry.subcommands === undefined) return undefined;
    const any = this.operands.length === 0 && SUBCOMMAND.test(word);
    const entry = this.subcommands.get(word) ?? (any ? (this.subcommands.get('*') ?? NO_ENTRY) : undefined);
    if (entry === undefined) return undefined;
    const { options, flags, store, protocol, wordOptions, elevates } = this.entry;
    return this.children.get(entry) ?? this.child({ options, flags, store, protocol, wordOptions, elevates }, entry);
  }

  /** The program as the option changes it. */
  given(option: string): Program {
    const entry = this.when.get(option);
    if (entry === undefined) return this;
    const others = (): Programs =>
      Object.fromEntries(Object.entries(this.entry.when ?? {}).filter(([, other]) => other !== entry));
    return this.children.get(entry) ?? this.child({ ...this.entry, when: others() }, entry);
  }

  private child(base: Entry, entry: Entry): Program {
    const program = new Program(extend(base, entry));
    this.children.set(entry, program);
    return program;
  }
}
