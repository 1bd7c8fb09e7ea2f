// Collectors wrap a payload, and SIEM exports wrap that again. This file takes the wrappers off.

import { asObject, asObjects, asText, isObject, type JsonObject } from './json.js';

/** What the wrappers around a payload say about it. */
export interface Envelope {
  /** The time that the logging hook added. It outranks the payload's own. */
  readonly loggedAt?: unknown;
  /** The time that any other layer added, which may be that of ingestion. The payload's own outranks it. */
  readonly time?: unknown;
  readonly host?: string;
  readonly user?: string;
  readonly email?: string;
  /** The collector's name for the agent. It is often wrong, so it only decides where the payload does not. */
  readonly agent?: string;
  /** The hook that wrote the envelope refused the call. */
  readonly denied?: boolean;
}

/** Adds what one layer says to what the layers around it said. A collector may also add these keys to the payload. */
export function readEnvelope(layer: JsonObject, outer: Envelope): Envelope {
  return {
    loggedAt: given(layer.logged_at) ?? outer.loggedAt,
    time:
      given(layer.timestamp) ??
      given(layer['@timestamp']) ??
      given(layer._time) ??
      given(layer.time) ??
      given(layer.ts) ??
      outer.time,
    host: nameOf(layer.host) ?? asText(layer.hostname) ?? outer.host,
    user: nameOf(layer.user) ?? outer.user,
    email: asText(layer.email ?? layer.user_email) ?? outer.email,
    agent: asText(layer.agent) ?? outer.agent,
    denied: layer.denied === true || outer.denied,
  };
}

function given(value: unknown): unknown {
  return value === '' ? undefined : value;
}

/** Elastic's shippers turn `host` into `host.name`. */
function nameOf(value: unknown): string | undefined {
  return asText(isObject(value) ? value.name : value);
}

/**
 * The original, in a line of Elastic's `ai_hooks` collector or a Splunk result. Both repeat some of its keys around
 * it, so they would pass for a payload themselves.
 */
export function originalOf(layer: JsonObject): JsonObject | undefined {
  return layer.raw === null ? payloadFromSummary(layer) : asObject(layer.raw ?? layer._raw);
}

/** The payload in the commonest wrapper, which no reader of another kind of log then has to look at. */
export function wrappedPayload({ event, hook_event_name }: JsonObject): JsonObject | undefined {
  return hook_event_name === undefined && isObject(event) && event.hook_event_name !== undefined ? event : undefined;
}

/** The records that any other wrapper holds, or undefined if the layer is none. */
export function unwrap(layer: JsonObject): readonly JsonObject[] | undefined {
  const inner =
    asObject(layer._source) ??
    asObject(layer.ai_hooks) ??
    asObject(layer.message) ??
    asObject(layer.result) ??
    asObject(layer.payload) ??
    asObject(layer.event);
  if (inner) return [inner];
  if (layer._index !== undefined && isObject(layer.fields)) return [layer.fields];
  return exportedRecords(layer);
}

/** For an `ai_hooks` line without its payload. The collector escapes `command` and `file_path` a second time. */
function payloadFromSummary(line: JsonObject): JsonObject {
  const unescaped = (value: unknown): unknown => asObject(`{"text":"${asText(value) ?? ''}"}`)?.text ?? value;
  const input = { command: unescaped(line.command), file_path: unescaped(line.file_path) };
  return {
    hook_event_name: line.hook_event_name,
    session_id: line.session_id,
    tool_name: line.tool_name,
    tool_input: input,
    command: line.mcp_server ?? input.command,
    file_path: input.file_path,
  };
}

/** The records of a whole search response. The lines that only frame an export hold none. */
function exportedRecords(layer: JsonObject): readonly JsonObject[] | undefined {
  if (isObject(layer.hits)) return asObjects(layer.hits.hits);
  if (Array.isArray(layer.results)) return asObjects(layer.results);
  if (Array.isArray(layer.columns) && Array.isArray(layer.values)) {
    const names = asObjects(layer.columns).map((column) => asText(column.name) ?? '');
    return layer.values
      .filter((values) => Array.isArray(values))
      .map((values) => Object.fromEntries(names.map((name, index) => [name, values[index]])));
  }
  const isBulkAction = (isObject(layer.index) || isObject(layer.create)) && Object.keys(layer).length === 1;
  return isBulkAction || layer.lastrow === true ? [] : undefined;
}
