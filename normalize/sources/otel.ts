// Cursor's OpenTelemetry export, as a collector writes it in OTLP JSON or as a SIEM flattens it.

import type { Effect, RowFields } from '../../schema/row.js';
import type { Activity, Context } from '../activity.js';
import { asId, asObject, asObjects, asText, EMPTY, isObject, type JsonObject } from '../json.js';
import { serverActivity } from './source.js';

const SURFACES = new Map<unknown, RowFields['ai_agent.surface']>([
  ['desktop', 'ide'],
  ['cli', 'cli'],
  ['cloud_agent', 'cloud'],
  ['bugbot', 'cloud'],
  ['grok_bot', 'cloud'],
]);

export function readOtel(record: JsonObject): Activity[] | undefined {
  if (Array.isArray(record.resourceLogs)) return asObjects(record.resourceLogs).flatMap(readResource);
  if (Array.isArray(record.resourceMetrics ?? record.resourceSpans)) return [];
  if (asText(record.metric)?.startsWith('cursor.')) return [];
  if (record.body === undefined) return undefined;
  const activity = readLog(record, attributesOf(record.resource));
  return activity && [activity];
}

function readResource({ resource, scopeLogs }: JsonObject): Activity[] {
  const shared = attributesOf(resource);
  const logs = asObjects(scopeLogs).flatMap(({ logRecords }) => asObjects(logRecords));
  return logs.flatMap((log) => readLog(log, shared) ?? []);
}

/** Undefined for the log of another service, which may share the collector. */
function readLog(log: JsonObject, resource: JsonObject): Activity | undefined {
  const attributes = { ...resource, ...attributesOf(log) };
  if (!Object.keys(attributes).some((key) => key.startsWith('cursor.'))) return undefined;
  const text = (name: string): string | undefined => asId(attributes[`cursor.${name}`]);
  const event = eventOf(log);
  const time = timeOf(log.timeUnixNano) ?? timeOf(log.observedTimeUnixNano);
  const [email, opaqueId] = [text('user.email'), text('user.id')];
  const context: Context = {
    'event.provider': 'otel',
    conversation_id: text('conversation.id'),
    'ai_agent.version': asText(attributes['service.version']),
    'ai_agent.model': text('model.name'),
    'ai_agent.surface': SURFACES.get(text('surface')),
    'user.email': email,
    'user.id': email === undefined ? opaqueId : undefined,
  };
  const effect: Effect =
    event === 'hook_execution_complete'
      ? {
          'event.action': 'hook',
          'hook.name': text('hook.name'),
          'hook.outcome': text('hook.outcome'),
          hook_event_name: text('hook.type'),
        }
      : event === 'api_request'
        ? { 'event.action': 'request' }
        : { 'event.action': 'other', hook_event_name: event };
  const key = text('event.id') ?? JSON.stringify([time, effect]);
  return serverActivity(context, { key, effects: [effect] }, time);
}

/** The body is the event's name, except in events that carry a conversation's text, which must stay out of the row. */
function eventOf({ body, eventName }: JsonObject): string | undefined {
  const named = asText(eventName)?.replace(/^cursor\./, '');
  const name = named?.replaceAll('.', '_') ?? asText(valueOf(body));
  return name !== undefined && /^[a-z]+(?:_[a-z]+){1,8}$/.test(name) ? name : undefined;
}

/** Zero means unknown. Nanoseconds are cut to milliseconds as text, since a double cannot hold them. */
function timeOf(nanoseconds: unknown): string | undefined {
  return asText(asId(nanoseconds)?.slice(0, -6));
}

function attributesOf(owner: unknown): JsonObject {
  const { attributes } = asObject(owner) ?? EMPTY;
  if (isObject(attributes)) return attributes;
  return Object.fromEntries(asObjects(attributes).map(({ key, value }) => [asText(key) ?? '', valueOf(value)]));
}

function valueOf(value: unknown): unknown {
  return isObject(value) ? (value.stringValue ?? value.intValue) : value;
}
