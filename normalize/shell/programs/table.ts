import type { CommandContext } from '../command.js';
import { byName, extend, Program, type Entry } from './program.js';
import { builtInEntry } from './themes.js';

/** `python3.12` is `python`. */
const VERSION = /-?\d[\d.]{0,15}$/;

class Table {
  private readonly programs = new Map<string, Program>();

  constructor(
    private readonly entries: Pick<ReadonlyMap<string, Entry>, 'get'>,
    private readonly base?: Table,
  ) {}

  find(name: string): Program | undefined {
    let program = this.programs.get(name);
    if (program !== undefined) return program;
    const entry = this.entry(name, []);
    if (entry !== undefined) this.programs.set(name, (program = new Program(entry)));
    return program;
  }

  /** An entry that is like itself, directly or not, is like the built-in one of that name. */
  private entry(name: string, seen: readonly string[]): Entry | undefined {
    const entry = seen.includes(name) ? undefined : this.entries.get(name);
    if (entry === undefined) return this.base?.entry(name, []);
    return entry.like === undefined ? entry : extend(this.entry(entry.like, [...seen, name]) ?? {}, entry);
  }
}

const builtIn = new Table({ get: builtInEntry });
const siteTables = new WeakMap<object, Table>();

function tableFor(site: CommandContext['programs']): Table {
  if (site === undefined) return builtIn;
  return siteTables.getOrInsertComputed(site, () => new Table(byName(site), builtIn));
}

/** A program's entry, the site's before the built-in one. macOS and Windows find a program in any case. */
export function findProgram(name: string, site?: CommandContext['programs']): Program | undefined {
  const table = tableFor(site);
  return table.find(name) ?? table.find(name.toLowerCase()) ?? table.find(name.toLowerCase().replace(VERSION, ''));
}
