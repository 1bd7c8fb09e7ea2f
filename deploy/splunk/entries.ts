// Reads and writes the entries of a collection of Splunk's REST API.

import { OWNER } from '../../compilers/labels.js';
import type { Write } from '../collection.js';
import { absentOn, quoted, RemoteError } from '../failure.js';
import type { HttpClient } from '../http.js';
import type { Document } from '../stored-names.js';

export const JSON_MODE = { output_mode: 'json' };
const PAGE_SIZE = 100;

export interface Entry {
  readonly name: string;
  readonly acl: { readonly app: string; readonly removable?: boolean };
  readonly content: Document;
}

/** Those of our app. Splunk also lists what other apps share. */
export async function listEntries(splunk: HttpClient, path: string): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (;;) {
    const query = {
      ...JSON_MODE,
      search: `eai:acl.app=${OWNER}`,
      count: String(PAGE_SIZE),
      offset: String(entries.length),
    };
    const { entry, paging } = await splunk.json<{ entry?: Entry[]; paging: { total: number } }>({ path, query });
    if (!entry) throw new RemoteError(`${splunk.connection.label} gave no list at ${path}. Check the address.`);
    entries.push(...entry);
    if (entry.length === 0 || entries.length >= paging.total) return entries.filter(({ acl }) => acl.app === OWNER);
  }
}

export async function save(
  splunk: HttpClient,
  collection: string,
  { id, cleared, deployed }: Write,
  settings: Document,
): Promise<void> {
  const form = { ...Object.fromEntries(cleared.map((name) => [name, ''])), ...(settings as Record<string, string>) };
  const post = (path: string, fields: typeof form): Promise<{ messages?: { type: string; text: string }[] }> =>
    splunk.json({ path, form: fields, query: JSON_MODE });
  // A conflict means that an earlier try made it, and only the answer was lost.
  const created = deployed ? undefined : await post(collection, { name: id, ...form }).catch(absentOn(409));
  const { messages = [] } = created ?? (await post(pathOf(collection, id), form));
  const error = messages.find(({ type }) => type === 'ERROR');
  if (error) throw new RemoteError(`Splunk refused it: ${quoted(splunk.connection, error.text)}.`, 400);
}

export function pathOf(collection: string, name: string): string {
  return `${collection}/${encodeURIComponent(name)}`;
}
