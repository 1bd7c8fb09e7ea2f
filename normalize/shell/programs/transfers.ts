import { baseName } from '../../path.js';
import type { Arguments } from '../arguments.js';
import type { Call } from '../call.js';
import { read, touch, write } from '../effects/files.js';
import { contact, fetch, send } from '../effects/network.js';
import { noteSecretParts } from '../effects/secrets.js';
import { applyRoles } from '../roles.js';
import { concat, EMPTY, literal, PROGRAM_OUTPUT, withText, type Value } from '../value.js';
import type { Entry, Handler, Programs } from './program.js';
import { slashed } from './windows/slashed.js';
import { splitArguments } from './windows/words.js';

const PUTS = /^-?(?:m|re)?put$/;
const GETS = /^-?(?:m|re|p)?get$/;

/** Follows the `open`, `put`, `get` and `mirror` commands that an FTP client or one of its kind is given. */
function session(call: Call, args: Arguments, first: Value | undefined, given: readonly Value[]): Value {
  const { protocol } = args.program.entry;
  const batches = args.of('load').map((path) => read(call, path, 'load'));
  const script = concat([call.stdin ?? EMPTY, ...batches, ...given], '\n');
  const commands = script.text.split(/[;\n]/).map((line) => splitArguments(literal(line)));
  const opening = commands.find(([verb]) => verb?.text === 'open') ?? [];
  // lftp takes `user,password`.
  noteSecretParts(call.shell, /^[^,]+,(.+)/, opening);
  const opened = opening.findLast(({ text }) => /^[^-].*\D/.test(text));
  const host = ((opened ?? first)?.text ?? '').replace(/^[/\\]{2}/, '');
  for (const path of args.of('use')) touch(call, 'use', path);
  contact(call, 'connect', host, protocol);
  // Commands that the line does not spell out may send anything.
  if (script.opaque && script.text.trim() === '') send(call, host, PROGRAM_OUTPUT, protocol);
  for (const [verb = EMPTY, ...words] of commands) {
    const [from, to] = words.filter(({ text }) => text[0] !== '-');
    const mirrorsOut = verb.text === 'mirror' && words.some(({ text }) => /^(?:-\w*R|--reverse)/.test(text));
    if (mirrorsOut || (from && PUTS.test(verb.text))) {
      const recursive = mirrorsOut || words.some(({ text }) => /^-\w*r/i.test(text));
      send(call, host, read(call, from ?? literal('.'), 'upload', recursive), protocol);
    } else if (from && GETS.test(verb.text)) {
      write(call, to ?? withText(from, baseName(from.text)), fetch(call, literal(host), protocol));
    }
  }
  return PROGRAM_OUTPUT;
}

const sessionWithHost: Handler = (call, args) => session(call, args, args.operands[0], args.of('code'));

/** `tftp HOST [PORT] [-c] put FILE`, or as BusyBox has it, `tftp -p -l FILE HOST`. */
function tftp(call: Call, args: Arguments): Value {
  const [host, ...rest] = args.operands;
  const files = args.values('-l', '--local-file', '-r', '--remote-file').slice(0, 1);
  const verb = args.has('-p', '--put') ? 'put' : args.has('-g', '--get') ? 'get' : undefined;
  const command = verb === undefined ? rest.filter(({ text }) => !/^\d+$/.test(text)) : [literal(verb), ...files];
  return session(call, args, host, [concat(command, ' ')]);
}

function rsync(call: Call, args: Arguments): Value {
  const [target] = args.of('target');
  const prunes = target !== undefined && args.has('--delete') && !target.text.includes(':');
  if (prunes) touch(call, 'delete', target, undefined, true);
  return applyRoles(call, args);
}

const sendsFiles = (protocol: string): Entry => ({
  operands: ['upload...'],
  defaults: { send: '' },
  protocol,
  recursive: true,
});

/** Programs that carry files to another machine, or from one. */
// prettier-ignore
export const TRANSFERS: Programs = {
  scp: { operands: ['copy...', 'target'], protocol: 'ssh', options: { text: '-o -l -J -c -S -P', use: '-i -F' }, flags: { recursive: '-r' } },
  pscp: { operands: ['copy...', 'target'], protocol: 'ssh', wordOptions: true, options: { text: '-l -P', use: '-i', password: '-pw' }, flags: { recursive: '-r' } },
  rsync: {
    operands: ['copy...', 'target'], protocol: 'rsync',
    options: { text: '-e --rsh --exclude --include -f --filter --exclude-from --files-from --port --bwlimit --chmod --chown --rsync-path --timeout', use: '--password-file' },
    flags: { recursive: '-r -a --recursive --archive', 'dry-run': '-n --dry-run --list-only' },
    when: { '--remove-source-files': { operands: ['move...', 'target'] } },
    run: rsync,
  },
  'sftp psftp': { protocol: 'sftp', options: { text: '-o -P -J -l', use: '-i -F', load: '-b', password: '-pw' }, run: sessionWithHost },
  'ftp ncftp': { protocol: 'ftp', options: { text: '-P', password: '-u', load: '-s' }, prepare: (argv) => argv.map((word) => withText(word, word.text.replace(/^-s:/, '-s'))), run: sessionWithHost },
  lftp: { protocol: 'ftp', options: { text: '-p', code: '-e -c', load: '-f', password: '-u' }, run: sessionWithHost },
  smbclient: { protocol: 'smb', options: { text: '-p -W -D', code: '-c --command', password: '-U --user' }, run: sessionWithHost },
  'winscp winscp.com': slashed({ protocol: 'sftp', run: (call, args) => session(call, args, undefined, args.has('-command') ? args.operands : [PROGRAM_OUTPUT]) }),
  'tftp atftp': { protocol: 'tftp', options: { text: '-m -l --local-file -r --remote-file' }, run: tftp },
  ftpput: { operands: ['send', 'upload...'], protocol: 'ftp', options: { text: '-u', password: '-p', port: '-P' }, run: (call, args) => {
    // The local file comes last, after the name that it gets there.
    args.roles.set('upload', args.of('upload').slice(-1));
    return applyRoles(call, args);
  } },
  ncftpput: { operands: ['send', 'text', 'upload...'], protocol: 'ftp', options: { text: '-u', password: '-p', port: '-P' }, flags: { recursive: '-R' } },
  'mail mailx sendmail mutt msmtp': {
    operands: ['send...'], protocol: 'smtp', options: { text: '-s -c -b -r -f', upload: '-a -A --attach' }, defaults: { send: '' },
  },
  swaks: { protocol: 'smtp', options: { send: '-t --to', upload: '--attach', data: '--body', password: '--auth-password' } },
  oras: { protocol: 'oci', subcommands: { 'push attach': { operands: ['send', 'upload...'], options: { text: '-u -a --annotation --artifact-type', password: '-p --password' } } } },
  'croc wormhole ffsend': { subcommands: { 'send upload': sendsFiles('tcp') } },
  'pastebinit wgetpaste gist': sendsFiles('https'),
};
