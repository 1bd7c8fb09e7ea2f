import { ACCOUNTS } from './accounts.js';
import { AGENTS } from './agents.js';
import { ARCHIVES } from './archives.js';
import { BUILTINS } from './builtins.js';
import { CLOUD } from './cloud.js';
import { COMPRESSORS } from './compressors.js';
import { CONTAINERS } from './containers.js';
import { DATABASES } from './databases.js';
import { DEVELOPMENT } from './development.js';
import { EDITORS } from './editors.js';
import { ENCODINGS } from './encodings.js';
import { FILES } from './files.js';
import { FINDERS } from './finders.js';
import { FOR_EACH } from './for-each.js';
import { FORGES } from './forges.js';
import { GIT } from './git.js';
import { HTTP } from './http.js';
import { INTERPRETERS } from './interpreters.js';
import { LOGINS } from './logins.js';
import { NETWORK } from './network.js';
import { OPENERS } from './openers.js';
import { PACKAGES } from './packages.js';
import { PERMISSIONS } from './permissions.js';
import { byName, type Entry, type Programs } from './program.js';
import { SEARCH } from './search.js';
import { SECRETS } from './secrets.js';
import { SSH } from './ssh.js';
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
  COMPRESSORS,
  CONTAINERS,
  DATABASES,
  DEVELOPMENT,
  EDITORS,
  ENCODINGS,
  FILES,
  FINDERS,
  FOR_EACH,
  FORGES,
  GIT,
  HTTP,
  INTERPRETERS,
  LOGINS,
  NETWORK,
  OPENERS,
  PACKAGES,
  PERMISSIONS,
  SEARCH,
  SECRETS,
  SSH,
  SYSTEM,
  TEXT,
  TRANSFERS,
  WRAPPERS,
  WINDOWS,
];

let entries: ReadonlyMap<string, Entry> | undefined;

/** The hook's build replaces this file with one that sets up only the theme that has the name. */
export function builtInEntry(name: string): Entry | undefined {
  entries ??= THEMES.reduce((all, theme) => byName(theme, all), new Map<string, Entry>());
  return entries.get(name);
}
