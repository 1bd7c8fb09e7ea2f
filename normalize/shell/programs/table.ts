import type { CommandContext } from '../command.js';
import { ACCOUNTS } from './accounts.js';
import { AGENTS } from './agents.js';
import { ARCHIVES } from './archives.js';
import { BUILTINS } from './builtins.js';
import { CLOUD } from './cloud.js';
import { CONTAINERS } from './containers.js';
import { DATABASES } from './databases.js';
import { DEVELOPMENT } from './development.js';
import { EDITORS } from './editors.js';
import { ENCODINGS } from './encodings.js';
import { FILES } from './files.js';
import { FORGES } from './forges.js';
import { GIT } from './git.js';
import { HTTP } from './http.js';
import { INTERPRETERS } from './interpreters.js';
import { NETWORK } from './network.js';
import { OPENERS } from './openers.js';
import { PACKAGES } from './packages.js';
import { PERMISSIONS } from './permissions.js';
import { byName, extend, Program, type Entry, type Programs } from './program.js';
import { SEARCH } from './search.js';
import { SECRETS } from './secrets.js';
import { SYSTEM } from './system.js';
import { TEXT } from './text.js';
import { TRANSFERS } from './transfers.js';
import { WINDOWS } from './windows/table.js';
import { WRAPPERS } from './wrappers.js';

/** The built-in table, by theme. */
export const THEMES: readonly Programs[] = [
  ACCOUNTS,
  AGENTS,
  ARCHIVES,
  BUILTINS,
  CLOUD,
  CONTAINERS,
  DATABASES,
  DEVELOPMENT,
  EDITORS,
  ENCODINGS,
  FILES,
  FORGES,
  GIT,
  HTTP,
  INTERPRETERS,
  NETWORK,
  OPENERS,
  PACKAGES,
  PERMISSIONS,
  SEARCH,
  SECRETS,
  SYSTEM,
  TEXT,
  TRANSFERS,
  WRAPPERS,
  WINDOWS,
];

/** `python3.12` is `python`. */
const VERSION = /-?\d[\d.]{0,15}$/;

class Table {
  private readonly programs = new Map<string, Program>();

  constructor(
    private readonly entries: ReadonlyMap<string, Entry>,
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

let builtIn: Table | undefined;
const siteTables = new WeakMap<object, Table>();

function tableFor(site: CommandContext['programs']): Table {
  builtIn ??= new Table(THEMES.reduce((entries, theme) => byName(theme, entries), new Map<string, Entry>()));
  if (site === undefined) return builtIn;
  let table = siteTables.get(site);
  if (table === undefined) siteTables.set(site, (table = new Table(byName(site), builtIn)));
  return table;
}

/** A program's entry, the site's before the built-in one. macOS and Windows find a program in any case. */
export function findProgram(name: string, site?: CommandContext['programs']): Program | undefined {
  const table = tableFor(site);
  return table.find(name) ?? table.find(name.toLowerCase()) ?? table.find(name.toLowerCase().replace(VERSION, ''));
}
