// A filter after a listing changes what the listing's row says.

import type { Effect } from '../../../schema/row.js';
import type { Call } from '../call.js';
import { literal, type Value } from '../value.js';
import { listMatching } from './paths.js';

/** The `lookup` of environment variables that a statement's input comes from. */
function listedEnvironment({ stdin }: Call): Effect | undefined {
  const listing = stdin?.sources.find(({ store, name, effect }) => store === 'environment' && name === '*' && effect);
  return listing?.effect;
}

/** For a filter that leaves only the names in a listing of the environment: no value is shown after all. */
export function showOnlyNames(call: Call): boolean {
  const listing = listedEnvironment(call);
  if (listing === undefined) return false;
  call.shell.retract(listing);
  return true;
}

/** `env | grep AWS` shows only the variables `*AWS*`. */
export function narrowEnvironment(call: Call, pattern: string): void {
  const listing = listedEnvironment(call);
  if (listing?.['setting.name'] !== '*') return;
  const names = pattern.replace(/[\\^()=]/g, '').split('|');
  if (names.every((name) => /^\w{2,}$/.test(name)))
    listing['setting.name'] = names.map((name) => `*${name}*`).join(' ');
}

/** Notes what a filter looks for in the output of lookups. Of several filters, the first counts. */
export function noteSearch({ sources }: Value, pattern: string): void {
  for (const { effect } of sources) if (effect?.['event.action'] === 'lookup') effect['search.text'] ??= pattern;
}

/** `find ~ | grep name` is a search for that name. */
export function searchListing(call: Call, listing: Value, pattern: string): void {
  const root = listing.glob ? /^([^\n]*)\/\*\*\/\*\n?$/.exec(listing.text)?.[1] : undefined;
  if (root === undefined) return;
  const names = pattern.replace(/[\\^$()]/g, '').split('|');
  listMatching(
    call,
    [literal(root || '/')],
    names.map((name) => `*${name}*`),
  );
}
