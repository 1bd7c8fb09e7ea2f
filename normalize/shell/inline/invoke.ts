import { unknown } from '../value.js';
import { findCall, ROLES, type Library, type Role, type Signature, type Verb } from './library.js';
import type { Machine } from './machine.js';
import { madeFrom, sourcesOf, type Thing } from './thing.js';
import { DATA_VERBS } from './verbs/data.js';
import { FILE_VERBS } from './verbs/files.js';
import { NETWORK_VERBS } from './verbs/network.js';
import { PROCESS_VERBS } from './verbs/process.js';
import type { VerbHandler } from './verbs/verb.js';

const VERBS: Readonly<Record<Verb, VerbHandler>> = { ...FILE_VERBS, ...NETWORK_VERBS, ...PROCESS_VERBS, ...DATA_VERBS };

/** Arguments in these roles may be maps, whose keys name further roles. */
const MAY_BE_OPTIONS: readonly Role[] = ['options', 'url', 'arguments', 'address', 'port'];
const MAX_OPTION_DEPTH = 3;

export interface CallArguments {
  readonly positional: readonly Thing[];
  readonly named?: ReadonlyMap<string, Thing> | undefined;
}

export function signatureOf({ calls, canonical }: Library, name: string | undefined): Signature | undefined {
  return name === undefined ? undefined : findCall(calls, canonical?.(name) ?? name);
}

/** The signature of a method: its owner's, or else the one that any value has. */
export function methodOf(library: Library, owner: Thing, member: string): Signature | undefined {
  return signatureOf(library, owner.name && `${owner.name}.${member}`) ?? signatureOf(library, `*.${member}`);
}

/** Records what a call does, and gives its result. */
export function invoke(
  machine: Machine,
  signature: Signature | undefined,
  self: Thing | undefined,
  args: CallArguments,
): Thing {
  if (signature === undefined) return machine.afforded(unknownResult(self, args));
  const positional = signature.onSelf && self ? [self, ...args.positional] : args.positional;
  const given = new Map<string, Thing>();
  const give = (role: Role | undefined, thing: Thing, depth: number): void => {
    if (role === undefined || role === 'unused' || thing.apply) return;
    if (thing.entries && MAY_BE_OPTIONS.includes(role)) giveAll(thing.entries, depth + 1);
    else given.set(role, thing);
  };
  const giveAll = (entries: ReadonlyMap<string, Thing> | undefined, depth: number): void => {
    if (entries === undefined || depth > MAX_OPTION_DEPTH || !machine.shell.afford(entries.size)) return;
    for (const [key, thing] of entries) give(roleOf(machine.library, key), thing, depth);
  };
  if (self?.name !== undefined) giveAll(self.entries, 0);
  positional.forEach((thing, index) => give(signature.roles[index], thing, 0));
  giveAll(args.named, 0);

  const invocation = { ...Object.fromEntries(given), signature, self, args: positional, named: args.named, given };
  const handle = typeof signature.verb === 'string' ? VERBS[signature.verb] : signature.verb;
  const result = machine.afforded(handle(machine, invocation) ?? madeFrom([]));
  if (signature.returns !== undefined) result.name = signature.returns;
  return result;
}

function roleOf({ keys }: Library, key: string): Role | undefined {
  return Object.hasOwn(keys, key) ? keys[key] : ROLES.find((role) => role === key);
}

/** Data passes through an unknown function. Variables do not: a client made with a key does not give the key back. */
function unknownResult(self: Thing | undefined, { positional, named }: CallArguments): Thing {
  const passed = sourcesOf([...positional, ...(named?.values() ?? [])]).filter(
    ({ origin }) => origin !== 'environment',
  );
  return madeFrom([{ value: unknown(passed) }, ...(self ? [self] : [])]);
}
