// Cursor's audit log: a record of the Admin API, a page of those, or a streamed record.

import type { Effect, RowFields } from '../../schema/row.js';
import type { Activity, Context } from '../activity.js';
import { asId, asObject, asObjects, asText, asTexts, EMPTY, isObject, type JsonObject } from '../json.js';
import { isSecretName } from '../mask/labelled.js';
import { serverActivity } from './source.js';

interface Entry {
  readonly id: string | undefined;
  readonly time: unknown;
  readonly actor: string | undefined;
  readonly type: string;
  readonly details: JsonObject;
}

/** The details that name what was changed, most telling first. */
const SUBJECTS = ['setting_name', 'server_name', 'script_name', 'rule_name', 'secret_name', 'hook_id', 'user_email'];

/** The objects of a streamed record that are not its details. Most are added by shippers. */
const NO_TYPE = /^(?:@.*|metadata|agent|aws|cloud|data_stream|ecs|elastic_agent|event|fields|host|input|log)$/;

/** By their numbers in Cursor's protocol. */
const PRIVACY_MODES = [
  'unspecified',
  'no_storage',
  'no_training',
  'usage_data_training_allowed',
  'usage_codebase_training_allowed',
];

export function readAudit(record: JsonObject): Activity[] | undefined {
  const entry = entryOf(record);
  if (entry) return [activityOf(entry)];
  if (!Array.isArray(record.events)) return undefined;
  const page = asObjects(record.events).map(entryOf);
  return page.every((item) => item !== undefined) ? page.map(activityOf) : undefined;
}

function entryOf(record: JsonObject): Entry | undefined {
  const metadata = isObject(record.metadata) ? record.metadata : undefined;
  const isStreamed = metadata !== undefined && (record.team_id ?? record.user_email) !== undefined;
  if (!isStreamed && record.event_data === undefined && record.user_email === undefined) return undefined;
  const type = asText(record.event_type) ?? (isStreamed ? streamedType(record) : undefined);
  if (type === undefined) return undefined;
  return {
    id: asId(record.event_id ?? metadata?.id),
    time: metadata?.timestamp ?? record.timestamp ?? undefined,
    actor: asText(record.user_email),
    type,
    details: asObject(record.event_data ?? record[type]) ?? EMPTY,
  };
}

/** A streamed record has its details under a key that is named after its type. */
function streamedType(record: JsonObject): string | undefined {
  return Object.keys(record).find((key) => isObject(record[key]) && !NO_TYPE.test(key));
}

function activityOf({ id, time, actor, type, details }: Entry): Activity {
  const target = SUBJECTS.map((key) => asId(details[key])).find(Boolean);
  const effect: Effect = {
    'event.action': 'audit',
    'audit.type': type,
    'audit.action': asText(details.action),
    'audit.scope': asText(details.scope),
    'audit.target': target,
    ...valuesOf(type, details),
    'content.text': asTexts([details.script_content, details.prompt_content]).join('\n'),
  };
  const key = id ?? JSON.stringify([time, type, effect['audit.action'], target]);
  return serverActivity({ 'event.provider': 'audit', ...actorOf(actor) }, { key, effects: [effect] }, time);
}

/** The actor may also be `Api Key: <name>`, `SCIM`, `System` or the like. */
function actorOf(actor: string | undefined): Context {
  if (actor === undefined || /^[^\s@]+@[^\s@]+$/.test(actor)) return { 'user.email': actor };
  return { 'user.email': '', 'user.name': actor, 'user.id': actor };
}

function valuesOf(type: string, details: JsonObject): RowFields {
  if (type === 'privacy_mode') {
    const [previous, value] = [details.old_privacy_mode, details.new_privacy_mode].map(privacyMode);
    return { 'audit.previous': previous, 'audit.value': value };
  }
  if (isSecretName(asText(details.setting_name ?? details.secret_name) ?? '')) return {};
  const state = typeof details.is_active === 'boolean' ? (details.is_active ? 'active' : 'inactive') : undefined;
  return {
    'audit.previous': scalar(details.old_value ?? details.old_role),
    'audit.value': scalar(details.new_value ?? details.new_role) ?? state,
  };
}

/** One spelling for `PRIVACY_MODE_NO_STORAGE`, `No storage`, `1` and `{"privacyMode": …}`. */
function privacyMode(given: unknown): string | undefined {
  const mode = asObject(given)?.privacyMode ?? given;
  if (typeof mode === 'number') return PRIVACY_MODES[mode] ?? String(mode);
  return scalar(mode)
    ?.toLowerCase()
    .replace(/[ -]/g, '_')
    .replace(/^privacy_mode_/, '');
}

function scalar(value: unknown): string | undefined {
  return typeof value === 'boolean' ? String(value) : asId(value);
}
