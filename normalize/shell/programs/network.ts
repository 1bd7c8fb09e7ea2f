import type { Arguments } from '../arguments.js';
import type { Call } from '../call.js';
import { read, touch, write } from '../effects/files.js';
import { carriedBy, contact, listen, send } from '../effects/network.js';
import { concat, EMPTY, PROGRAM_OUTPUT, unknown, withText, type Value } from '../value.js';
import type { Entry, Programs } from './program.js';

const FROM_SOCKET = unknown([{ origin: 'socket' }]);

function hasData(data: Value | undefined): data is Value {
  return data !== undefined && (data.opaque || data.text.trim() !== '');
}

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
  if (args.has('-U', '--unixsock')) touch(call, 'use', host);
  else if (args.has('-l', '--listen')) listen(call, (args.values('-p')[0] ?? port ?? host).text, protocol);
  else
    stream(
      call,
      port === undefined ? host.text : `${host.text}:${port.text}`,
      protocol,
      args.has('-z') ? EMPTY : call.stdin,
    );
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

function ssh(call: Call, args: Arguments): Value {
  const [host, ...command] = args.operands;
  for (const path of args.of('use')) touch(call, 'use', path);
  if (host === undefined) return PROGRAM_OUTPUT;
  const [port] = args.of('port');
  const address = port === undefined ? host.text : `${host.text}:${port.text}`;
  contact(call, 'connect', address, 'ssh');
  const settings = args.values('-o').flatMap((option) => {
    const [, name = '', value = ''] = /^(\w+)[= ]+(.*)/s.exec(option.text) ?? [];
    return [{ name: name.toLowerCase(), value: withText(option, value) }];
  });
  const forwards = settings.filter(({ name }) => /^(?:remote|dynamic)forward$/.test(name)).map(({ value }) => value);
  for (const { text } of [...args.of('listen'), ...forwards]) listen(call, text.replace(' ', ':'), 'ssh');
  for (const { name, value } of settings) if (/^(?:proxy|local)command$/.test(name)) call.runScript(value);

  const line = concat(command, ' ');
  const sent = [hasData(call.stdin) && !args.has('-n') ? call.stdin : undefined, carriedBy(line)].filter(
    (data) => data !== undefined,
  );
  if (sent.length > 0) send(call, address, concat(sent), 'ssh');
  call.shell.nested((scope) => {
    scope.remote = true;
    call.runScript(command.length > 0 ? line : (call.stdin ?? EMPTY));
  });
  return unknown([{ origin: 'fetch' }]);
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

const SSH_VALUES = '-o -l -J -c -m -b -E -e -L -O -Q -S -W -w -B -I';
const TUNNEL: Entry = { defaults: { listen: '' }, protocol: 'tunnel' };
const tunnelTo: Entry = { ...TUNNEL, operands: ['listen'] };

// prettier-ignore
export const NETWORK: Programs = {
  'nc ncat netcat nc.traditional nc.openbsd': { options: { text: '-p -w -s -q -i -x -X -G --proxy', code: '-e -c --exec --sh-exec' }, run: netcat },
  telnet: { run: netcat },
  socat: { options: { text: '-T -t -b' }, run: socat },
  'websocat wscat': { run: (call, args) => stream(call, args.operands.at(-1)?.text ?? '', 'ws') },
  autossh: { like: 'ssh', options: { text: '-M' } },
  'ssh mosh': {
    operands: ['connect', 'command'], options: { text: SSH_VALUES, use: '-i -F', port: '-p', listen: '-R -D' },
    flags: { 'dry-run': '-G -V' }, run: ssh,
  },
  'ssh-copy-id': { operands: ['connect'], protocol: 'ssh', options: { use: '-i', port: '-p', text: '-o' } },
  'ssh-keyscan': { operands: ['connect...'], protocol: 'ssh', options: { text: '-t -T', port: '-p' } },
  sshfs: { operands: ['connect', 'use'], protocol: 'ssh', options: { text: '-o -p' } },
  'dig nslookup host drill kdig': { options: { text: '-t -p -c' }, run: resolveName },
  'ping ping6 traceroute tracepath mtr': { options: { text: '-c -i -W -w -t -s -p -m -I' }, run: (call, args) => (resolveName(call, args), PROGRAM_OUTPUT) },
  whois: { options: { connect: '-h', port: '-p' }, protocol: 'whois' },
  'nmap masscan zmap rustscan naabu fping arp-scan': {
    operands: ['connect...'], protocol: 'tcp', wordOptions: true,
    options: { text: '-p --ports --top-ports --rate --script -e --exclude --min-rate', load: '-iL', create: '-oN -oX -oG -oA -o', connect: '-a -host' },
  },
  ngrok: { subcommands: { 'http tcp tls start': tunnelTo, 'authtoken': { operands: ['password'] } }, options: { password: '--authtoken' } },
  cloudflared: {
    options: { text: '--url --config', password: '--token' },
    subcommands: { tunnel: { when: { '--url': TUNNEL }, subcommands: { run: TUNNEL } } },
  },
  plink: { operands: ['connect', 'command'], wordOptions: true, options: { text: '-l -L -m', use: '-i', port: '-P', password: '-pw', listen: '-R -D' }, run: ssh },
  'lt localtunnel': { ...TUNNEL, options: { listen: '-p --port' } },
  'frpc pagekite tmate upterm sshuttle iodine dnscat ttyd gotty gost': TUNNEL,
  'bore chisel zrok devtunnel': { subcommands: { 'local client server share host': TUNNEL } },
  tailscale: { subcommands: { 'funnel serve': { ...tunnelTo, subcommands: { 'status reset': {} } }, file: { subcommands: { cp: { operands: ['copy...', 'target'], protocol: 'tcp' } } } } },
  'ifconfig ip netstat ss arp route scutil networksetup iptables nft ufw pfctl tcpdump': { output: 'summary' },
};
