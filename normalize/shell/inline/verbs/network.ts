import { isUrl } from '../../../destination.js';
import type { Call } from '../../call.js';
import { read } from '../../effects/files.js';
import { contact, fetch, send, withPort } from '../../effects/network.js';
import { request as httpRequest } from '../../programs/http.js';
import { concat, EMPTY, PROGRAM_OUTPUT, unknown, withText, type Value } from '../../value.js';
import type { NetworkVerb } from '../library.js';
import type { Machine } from '../machine.js';
import { fieldsOf, spelled, textOf, UNKNOWN_PART, valuesOf, type Thing } from '../thing.js';
import type { Invocation, VerbHandler } from './verb.js';

const NO_BODY = /^(?:None|null|undefined|nil)$/;

export const NETWORK_VERBS: Readonly<Record<NetworkVerb, VerbHandler>> = {
  request: (machine, invocation) => request(machine, invocation),
  post: (machine, invocation) => request(machine, invocation, EMPTY),
  prepare(machine, invocation) {
    const sink = machine.opened((body) => request(machine, invocation, body));
    return { value: unknown([{ origin: 'fetch' }]), sink };
  },

  connect(machine, invocation) {
    const socket = openSocket(machine, 'connect', addressOf(invocation));
    return becomes(invocation, socket);
  },
  listen(machine, invocation) {
    const socket = openSocket(machine, 'listen', addressOf(invocation));
    return becomes(invocation, socket);
  },
  resolve({ call }, { host }) {
    for (const name of valuesOf(host)) fetch(call, name, 'dns');
    return undefined;
  },
};

/** For a client that sends a file or data by another protocol than HTTP, or to an address that it makes itself. */
export function uploadsBy(protocol: string): VerbHandler {
  return ({ call }, { host, upload, data }) => {
    const sent = upload ? read(call, upload.value, 'upload') : (data?.value ?? PROGRAM_OUTPUT);
    return { value: send(call, textOf(host), sent, protocol) };
  };
}

/** A request is a `send` if it has a body, which `written` is when it comes after the call. */
function request({ call }: Machine, invocation: Invocation, written?: Value): Thing {
  const { data, upload, headers, target } = invocation;
  const given = data === undefined || NO_BODY.test(data.name ?? '') ? undefined : data.value;
  const body = upload ? read(call, upload.value, 'upload') : (given ?? written);
  // Where the address itself comes from a file, that file is not sent.
  const urls = urlsOf(invocation).map((url) =>
    spelled(url).text.startsWith(UNKNOWN_PART) ? unknown([], url.text) : url,
  );
  const saveTo = (): Value | undefined => target && spelled(target.value);
  return { value: httpRequest(call, { urls, body: body ? [body] : [], headers: fieldsOf(headers), saveTo }) };
}

/** The URL, or else its parts: a client may have the host, and each request only a path. */
function urlsOf({ url, host, port, path }: Invocation): readonly Value[] {
  const urls = valuesOf(url ?? path);
  if (host === undefined || urls.some(({ text }) => isUrl(text))) return urls.length > 0 ? urls : [unknown([])];
  const authority = isUrl(textOf(host)) ? host.value : withText(host.value, withPort(textOf(host), textOf(port)));
  return [concat([spelled(authority), urls[0] ?? EMPTY])];
}

function addressOf({
  url,
  address,
  host = address?.items?.[0] ?? address,
  port = address?.items?.[1],
}: Pick<Invocation, 'url' | 'address' | 'host' | 'port'>): string {
  return url ? textOf(url) : withPort(textOf(host), textOf(port));
}

export function openSocket(machine: Machine, action: 'connect' | 'listen', address: string): Thing {
  contact(machine.call, action, address, 'tcp');
  machine.socket = unknown([{ origin: 'socket' }]);
  const peer = action === 'connect' ? address : '';
  return { value: machine.socket, sink: (data) => send(machine.call, peer, data, 'tcp') };
}

export function sendTo(call: Call, address: Thing, data: Value): void {
  send(call, addressOf({ address }), data, 'udp');
}

/** Connecting changes the object that was made for it, or the handle that is named. */
function becomes({ self, variable }: Invocation, socket: Thing): Thing {
  const made = variable ?? (self?.entries ? self : undefined);
  return made ? Object.assign(made, socket) : socket;
}
