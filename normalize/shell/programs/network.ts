import type { Arguments } from '../arguments.js';
import type { Call } from '../call.js';
import { read, touch, write } from '../effects/files.js';
import { carriedBy, contact, hasData, listen, send, withPort } from '../effects/network.js';
import { EMPTY, PROGRAM_OUTPUT, unknown, withText, type Value } from '../value.js';
import type { Entry, Programs } from './program.js';

const FROM_SOCKET = unknown([{ origin: 'socket' }]);

/** Opens a raw connection, sends what there is to send, and gives what comes back. */
export function stream(call: Call, address: string, protocol: string, data = call.stdin): Value {
  contact(call, 'connect', address, protocol);
  if (hasData(data)) send(call, address, data, protocol);
  return FROM_SOCKET;
}

/** Runs a command line with a socket as its input. */
function serve(call: Call, command: Value): Value {
  call.stdin = FROM_SOCKET;
  return call.runScript(command);
}

function netcat(call: Call, args: Arguments): Value {
  const [host = EMPTY, port] = args.operands;
  const protocol = args.has('-u', '--udp') ? 'udp' : 'tcp';
  if (args.has('-U', '--unixsock')) {
    touch(call, 'use', host);
  } else if (args.has('-l', '--listen')) {
    listen(call, (args.values('-p')[0] ?? port ?? host).text, protocol);
    // Whoever connects gets the input, unless that is only a reply which the line spells out.
    if (call.stdin?.opaque)
      send(call, port === undefined || host.text === '0.0.0.0' ? '' : host.text, call.stdin, protocol);
  } else {
    stream(call, withPort(host.text, port?.text), protocol, args.has('-z') ? EMPTY : call.stdin);
  }
  for (const command of args.of('code')) serve(call, command);
  return FROM_SOCKET;
}

const SOCAT_ADDRESS = /^([a-z]+)[46]?(?:-([a-z]+))?:([^,]*)/i;

function socat(call: Call, { operands }: Arguments): Value {
  const ends = operands.map((word) => {
    const [, kind = /^[./~]/.test(word.text) ? 'file' : '', mode = '', rest = word.text] =
      SOCAT_ADDRESS.exec(word.text) ?? [];
    return {
      kind: kind.toLowerCase(),
      listens: /^(?:l|recv)/i.test(mode),
      value: withText(word, rest.replace(/^['"]|['"]$/g, '')),
    };
  });
  const file = ends.find(({ kind }) => /^(?:file|g?open|creat|create)$/.test(kind));
  const receives = file !== undefined && file !== ends[0] && file.kind !== 'file';
  const data = file === undefined || receives ? call.stdin : read(call, file.value, 'upload');
  for (const { kind, listens, value } of ends) {
    if (kind === 'unix') touch(call, 'use', value);
    if (!/^(?:tcp|udp|openssl|ssl|sctp)$/.test(kind)) continue;
    const protocol = kind.endsWith('ssl') ? 'tls' : kind;
    if (listens) listen(call, value.text, protocol);
    else stream(call, value.text, protocol, data);
  }
  for (const { kind, value } of ends) if (kind === 'exec' || kind === 'system') serve(call, value);
  if (receives) write(call, file.value, FROM_SOCKET);
  return FROM_SOCKET;
}

function resolveName(call: Call, args: Arguments): Value {
  const names = args.operands.filter(({ text }) => /^[^+@].*\./s.test(text));
  for (const name of names) {
    contact(call, 'connect', name.text, 'dns');
    // Any program's output in a label is data that leaves, not only a file's.
    const data =
      name.text[0] === '$' && name.sources.some(({ origin }) => origin !== 'environment') ? name : carriedBy(name);
    if (data !== undefined && !/^\$\([^()]*\)$/.test(name.text)) send(call, name.text, data, 'dns');
  }
  return unknown([{ origin: 'fetch' }]);
}

/** These resolve the name too, and print only timings. */
function probe(call: Call, args: Arguments): Value {
  resolveName(call, args);
  return PROGRAM_OUTPUT;
}

const TUNNEL: Entry = { defaults: { listen: '' }, protocol: 'tunnel' };
const TUNNEL_TO: Entry = { ...TUNNEL, operands: ['listen'] };

// prettier-ignore
export const NETWORK: Programs = {
  'nc ncat netcat nc.traditional nc.openbsd': { options: { text: '-p -w -s -q -i -x -X -G --proxy', code: '-e -c --exec --sh-exec' }, run: netcat },
  telnet: { run: netcat },
  socat: { options: { text: '-T -t -b' }, run: socat },
  'websocat wscat': { run: (call, args) => stream(call, args.operands.at(-1)?.text ?? '', 'ws') },
  'dig nslookup host drill kdig': { options: { text: '-t -p -c' }, run: resolveName },
  'ping ping6 traceroute tracepath mtr': { options: { text: '-c -i -W -w -t -s -p -m -I' }, run: probe },
  whois: { options: { connect: '-h', port: '-p' }, protocol: 'whois' },
  'nmap masscan zmap rustscan naabu fping arp-scan': {
    operands: ['connect...'], protocol: 'tcp', wordOptions: true,
    options: { text: '-p --ports --top-ports --rate --script -e --exclude --min-rate', load: '-iL', create: '-oN -oX -oG -oA -o', connect: '-a -host' },
  },
  ngrok: { subcommands: { 'http tcp tls start': TUNNEL_TO, 'authtoken': { operands: ['password'] } }, options: { password: '--authtoken' } },
  cloudflared: {
    options: { text: '--url --config', password: '--token' },
    subcommands: { tunnel: { when: { '--url': TUNNEL }, subcommands: { run: TUNNEL } } },
  },
  'lt localtunnel': { ...TUNNEL, options: { listen: '-p --port' } },
  'frpc pagekite tmate upterm sshuttle iodine dnscat ttyd gotty gost': TUNNEL,
  'bore chisel zrok devtunnel': { subcommands: { 'local client server share host': TUNNEL } },
  tailscale: { subcommands: { 'funnel serve': { ...TUNNEL_TO, subcommands: { 'status reset': {} } }, file: { subcommands: { cp: { operands: ['copy...', 'target'], protocol: 'tcp' } } } } },
  'ifconfig ip netstat ss arp route scutil networksetup iptables nft ufw pfctl tcpdump': { output: 'summary' },
};
