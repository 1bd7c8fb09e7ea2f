import type { VerbHandler } from './verbs/verb.js';

// prettier-ignore
export const ROLES = [
  'path', 'target', 'mode', 'recursive', 'format',
  'url', 'host', 'port', 'address', 'method', 'data', 'upload', 'headers',
  'command', 'arguments', 'stdin', 'directory',
  'name', 'variable', 'options', 'unused',
] as const;

/** What an argument is to a call. `options` is a map whose keys name further roles. */
export type Role = (typeof ROLES)[number];

// prettier-ignore
export type FileVerb =
  | 'open' | 'openHandle' | 'create' | 'read' | 'write' | 'append' | 'delete' | 'list' | 'walk' | 'copy' | 'move' | 'link'
  | 'permit' | 'openArchive' | 'store' | 'pack' | 'extract' | 'makeFolder' | 'changeDirectory';
export type NetworkVerb = 'request' | 'post' | 'prepare' | 'connect' | 'listen' | 'resolve';
// prettier-ignore
export type ProcessVerb =
  | 'shell' | 'spawn' | 'coprocess' | 'evaluate' | 'compile' | 'include' | 'wire' | 'getVariable' | 'expandVariable' | 'fork' | 'unpickle' | 'setVariable' | 'print' | 'input';
// prettier-ignore
export type DataVerb =
  | 'same' | 'encode' | 'decode' | 'measure' | 'joinPath' | 'parent' | 'home' | 'temporary' | 'here' | 'joinText' | 'split'
  | 'slice' | 'fill' | 'replace' | 'import' | 'gather' | 'make' | 'option' | 'put' | 'receive' | 'readInto' | 'collect';
export type Verb = FileVerb | NetworkVerb | ProcessVerb | DataVerb;

export interface Signature {
  /** A verb that languages share, or a handler of this library's own. */
  readonly verb: Verb | VerbHandler;
  /** The roles of the arguments, by position. */
  readonly roles: readonly Role[];
  /** The object whose method this is counts as the first argument. */
  readonly onSelf?: true;
  /** It takes effect when it is named, without being called. */
  readonly property?: true;
  readonly recursive?: true;
  /** The owner, in the table, of the result's methods. */
  readonly returns?: string;
}

/**
 * Calls by owner, then by name; a key may hold several, apart by spaces. An owner is a module, a class or what a call
 * `returns`. The empty owner has the global functions, and `*` the methods of any value.
 */
export type CallTable = Readonly<Record<string, Readonly<Record<string, Signature>>>>;

/** What the names of a language mean. */
export interface Library {
  readonly calls: CallTable;
  /** The roles of named arguments and of keys in `options`, beside those that are named as their role. */
  readonly keys: Readonly<Record<string, Role>>;
  /** The names of the map of environment variables. */
  readonly environment: readonly string[];
  /** Brings the spellings of one qualified name to the one in the table. */
  readonly canonical?: (name: string) => string;
}

export function call(verb: Verb | VerbHandler, ...roles: Role[]): Signature {
  return { verb, roles };
}

export function method(verb: Verb, ...roles: Role[]): Signature {
  return { verb, roles, onSelf: true };
}

export function property(base: Signature): Signature {
  return { ...base, property: true };
}

export function recursive(base: Signature): Signature {
  return { ...base, recursive: true };
}

export function returning(returns: string, base: Signature): Signature {
  return { ...base, returns };
}

const indexes = new WeakMap<CallTable, ReadonlyMap<string, Signature>>();

/** `name` is `owner.member`, or a global's name. A table is indexed on first use, as most runs need few. */
export function findCall(table: CallTable, name: string): Signature | undefined {
  const index = indexes.get(table) ?? indexCalls(table);
  indexes.set(table, index);
  return index.get(name);
}

function indexCalls(table: CallTable): ReadonlyMap<string, Signature> {
  const index = new Map<string, Signature>();
  for (const [owners, members] of Object.entries(table)) {
    for (const owner of owners.split(' ')) {
      for (const [names, spec] of Object.entries(members)) {
        for (const name of names.split(' ')) index.set(owner === '' ? name : `${owner}.${name}`, spec);
      }
    }
  }
  return index;
}
