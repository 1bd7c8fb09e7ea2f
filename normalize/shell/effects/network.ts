import type { Action } from '../../../schema/actions.js';
import type { Origin } from '../../../schema/fields.js';
import type { Effect } from '../../../schema/row.js';
import { parseDestination, type Destination } from '../../destination.js';
import type { Call } from '../call.js';
import { originOf, unknown, withText, type Source, type Value } from '../value.js';
import { read } from './files.js';
import { holdsSecret } from './settings.js';

export function withPort(host: string, port: string | undefined): string {
  return host !== '' && /^\d+$/.test(port ?? '') ? `${host}:${port}` : host;
}

/** Records an effect on a destination: a URL, a host, or empty text where it is unknown. */
export function contact(call: Call, action: Action, target: string, protocol?: string): Effect {
  return Object.assign(call.effect(action), parseDestination(target, protocol));
}

/** Records a request and gives the response. A URL that carries a file or a secret is also a `send`. */
export function fetch(call: Call, url: Value, protocol?: string): Value {
  const effect = contact(call, 'fetch', url.text, protocol);
  const carried = carriedBy(url);
  if (carried !== undefined) send(call, url.text, carried, protocol);
  return unknown([{ origin: originOfReply(effect), effect }]);
}

/** What a server on this machine answers is a local program's output, and no download. */
function originOfReply(destination: Destination): Origin {
  return destination['destination.scope'] === 'loopback' ? 'program' : 'fetch';
}

/** The files and secrets inside a URL, a host name or a header, if any. A word that is one expansion is the address. */
export function carriedBy({ sources, text }: Value): Value | undefined {
  if (sources.length === 0 || /^(?:\$\([^()]*\)|\$\w+|\$\{\w+\})$/.test(text)) return undefined;
  const carried = sources.filter(
    ({ origin, path, name }) => path !== undefined || origin === 'secret' || name === '*' || holdsSecret(name ?? ''),
  );
  return carried.length === 0 ? undefined : unknown(carried);
}

/** Whether there is input, other than blank text. */
export function hasData(data: Value | undefined): data is Value {
  return data !== undefined && (data.opaque || data.text.trim() !== '');
}

/** Records a `send` for each file and named value in `data`, or else one for all of it, and gives the response. */
export function send(call: Call, target: string, data: Value, protocol?: string): Value {
  const seen = new Set<string>();
  for (const source of call.shell.afford(data.sources.length) ? data.sources : data.sources.slice(0, 1)) {
    const key = source.path ?? (source.name === undefined ? undefined : `${source.store} ${source.name}`);
    if (key === undefined || seen.has(key)) continue;
    seen.add(key);
    describeSource(contact(call, 'send', target, protocol), source);
  }
  if (seen.size === 0) contact(call, 'send', target, protocol)['data.origin'] = originOf(data);
  return unknown([{ origin: originOfReply(parseDestination(target, protocol)) }]);
}

function describeSource(effect: Effect, { origin, path, recursive, store, name }: Source): void {
  effect['data.origin'] = origin;
  if (path !== undefined) effect['file.path'] = path;
  if (recursive === true) effect['file.recursive'] = true;
  if (store !== undefined) effect['setting.store'] = store;
  if (name !== undefined) effect['setting.name'] = name;
}

/** Records that a port is opened. */
export function listen(call: Call, address: string, protocol = 'tcp'): void {
  const effect = call.effect('listen');
  const port = /(?:^|:)(\d{1,5})(?::|$)/.exec(address)?.[1];
  effect['network.protocol'] = protocol;
  if (port !== undefined) effect['destination.port'] = Number(port);
}

/** The text of a `data` argument, or the file that `@file` or `name=@file` stands for. */
export function payload(call: Call, value: Value): Value {
  const reference = /^(?:[\w.[\]-]*[=:]{0,2}@|fileb?:\/\/)([^;]+)/.exec(value.text);
  if (reference === null || /^[\w.-]+@[\w-]+\.\w+$/.test(value.text)) return value;
  return read(call, withText(value, reference[1] ?? ''), 'upload');
}
