import type { Arguments } from '../arguments.js';
import type { Call } from '../call.js';
import { read, touch } from '../effects/files.js';
import { contact, send } from '../effects/network.js';
import { applyRoles } from '../roles.js';
import { concat, EMPTY, literal, PROGRAM_OUTPUT, type Value } from '../value.js';
import type { Entry, Programs } from './program.js';

/** `sftp` and `ftp` take `put` and `get` commands from their input. */
function fileSession(call: Call, args: Arguments): Value {
  const [host = EMPTY] = args.operands;
  const protocol = args.program.entry.protocol ?? call.name;
  const batch = args.values('-b').map((path) => read(call, path, 'load'));
  const script = concat([call.stdin ?? EMPTY, ...batch, ...args.values('-e', '-c')], '\n');
  for (const path of args.of('use')) touch(call, 'use', path);
  contact(call, 'connect', host.text, protocol);
  for (const [, path = ''] of script.text.matchAll(/(?:^|[;\n]) {0,16}m?put +(?:-\w+ +)?"?([^\s;"]+)/g)) {
    send(call, host.text, read(call, { ...literal(path), glob: true }, 'upload'), protocol);
  }
  return PROGRAM_OUTPUT;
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
    run: (call, args) => {
      const [target] = args.of('target');
      if (target !== undefined && args.has('--delete') && !target.text.includes(':')) touch(call, 'delete', target, undefined, true);
      return applyRoles(call, args);
    },
  },
  sftp: { options: { text: '-o -P -b -J', use: '-i -F' }, run: fileSession },
  'ftp lftp tftp ncftp smbclient': { protocol: 'ftp', options: { text: '-e -c -p', password: '-u -U' }, run: fileSession },
  ncftpput: { operands: ['send', 'text', 'upload...'], protocol: 'ftp', options: { text: '-u', password: '-p', port: '-P' }, flags: { recursive: '-R' } },
  'mail mailx sendmail mutt msmtp': {
    operands: ['send...'], protocol: 'smtp', options: { text: '-s -c -b -r -f', upload: '-a -A --attach' }, defaults: { send: '' },
  },
  swaks: { protocol: 'smtp', options: { send: '-t --to', upload: '--attach', data: '--body', password: '--auth-password' } },
  'croc wormhole ffsend': { subcommands: { 'send upload': sendsFiles('tcp') } },
  'pastebinit wgetpaste gist': sendsFiles('https'),
};
