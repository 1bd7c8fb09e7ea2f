// Kibana's detection rules.

import { FormData } from 'undici';
import type { KibanaRule } from '../../compilers/esql/bundle/kibana-rules.js';
import { OWNER } from '../../compilers/labels.js';
import type { Collection, Deployed, Write } from '../collection.js';
import { absentOn, quoted, RemoteError } from '../failure.js';
import type { HttpClient } from '../http.js';
import type { Document } from '../stored-names.js';

const RULES = '/api/detection_engine/rules';
const HEADERS = { 'kbn-xsrf': 'true', 'elastic-api-version': '2023-10-31' };
const PAGE_SIZE = 100;

interface StoredRule extends Document {
  readonly rule_id: string;
  readonly tags?: readonly string[];
  readonly meta?: Document;
}

interface ImportAnswer {
  readonly success: boolean;
  readonly errors?: readonly { readonly error: { readonly message: string; readonly status_code?: number } }[];
}

export function kibanaCollection(kibana: HttpClient, rules: readonly KibanaRule[]): Collection {
  return {
    kind: 'rule',
    wanted: rules.map((rule) => ({ id: rule.rule_id, settings: { ...rule } })),
    readsRows: true,
    switches: ['enabled'],
    list: async () => (await listRules(kibana)).map(describe),
    write: (write) => importRule(kibana, write),
    async remove({ id }) {
      await kibana
        .json({ method: 'DELETE', path: RULES, query: { rule_id: id }, headers: HEADERS })
        .catch(absentOn(404));
    },
  };
}

/** All of them: the API cannot filter by `rule_id`, and one that lost our tag must not be overwritten unseen. */
async function listRules(kibana: HttpClient): Promise<StoredRule[]> {
  const rules: StoredRule[] = [];
  for (let page = 1; ; page++) {
    const query = { page: String(page), per_page: String(PAGE_SIZE), sort_field: 'created_at', sort_order: 'asc' };
    const { data, total } = await kibana.json<{ data?: StoredRule[]; total: number }>({
      path: `${RULES}/_find`,
      query,
      headers: HEADERS,
    });
    if (!data) throw new RemoteError(`${kibana.connection.label} gave no list of rules. Check the address.`);
    rules.push(...data);
    if (data.length === 0 || rules.length >= total) return rules;
  }
}

/** An analyst's copy of a rule has its tags, but an id of its own. */
function describe(rule: StoredRule): Deployed {
  const stamp = rule.meta?.[OWNER];
  const isMarked = stamp !== undefined || rule.tags?.includes(OWNER) === true;
  return { id: rule.rule_id, settings: rule, stamp, isOurs: isMarked && rule.rule_id.startsWith(`${OWNER}:`) };
}

/** An import replaces the whole rule, so it is given back its exceptions, its actions and all else that is not ours. */
async function importRule(kibana: HttpClient, { settings, stamp, cleared, deployed }: Write): Promise<void> {
  const held = Object.entries(deployed?.settings ?? {});
  const kept = Object.fromEntries(held.filter(([name]) => !cleared.includes(name) && name !== 'execution_summary'));
  const rule = { ...kept, ...settings, meta: { ...(kept.meta as Document), [OWNER]: stamp } };
  const body = new FormData();
  body.set('file', new Blob([`${JSON.stringify(rule)}\n`]), 'rules.ndjson');
  const request = { path: `${RULES}/_import`, query: { overwrite: 'true' }, headers: HEADERS, body };
  const { success, errors = [] } = await kibana.json<ImportAnswer>(request);
  if (success && errors.length === 0) return;
  const reasons = errors.map(({ error }) => error.message).join(' ') || 'it gave no reason';
  throw new RemoteError(`Kibana refused it: ${quoted(kibana.connection, reasons)}.`, 400);
}
