import type { Arguments } from '../arguments.js';
import type { Call } from '../call.js';
import { touch } from '../effects/files.js';
import { carriedBy, contact, hasData, listen, send, withPort } from '../effects/network.js';
import { concat, EMPTY, PROGRAM_OUTPUT, unknown, withText, type Value } from '../value.js';
import type { Programs } from './program.js';

function ssh(call: Call, args: Arguments): Value {
  const [host, ...command] = args.operands;
  for (const path of args.of('use')) touch(call, 'use', path);
  if (host === undefined) return PROGRAM_OUTPUT;
  const address = withPort(host.text, args.of('port')[0]?.text);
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

const SSH_VALUES = '-o -l -J -c -m -b -E -e -L -O -Q -S -W -w -B -I';

// prettier-ignore
export const SSH: Programs = {
  autossh: { like: 'ssh', options: { text: '-M' } },
  'ssh mosh': {
    operands: ['connect', 'command'], options: { text: SSH_VALUES, use: '-i -F', port: '-p', listen: '-R -D' },
    flags: { 'dry-run': '-G -V' }, run: ssh,
  },
  plink: { operands: ['connect', 'command'], wordOptions: true, options: { text: '-l -L -m', use: '-i', port: '-P', password: '-pw', listen: '-R -D' }, run: ssh },
  'ssh-copy-id': { operands: ['connect'], protocol: 'ssh', options: { use: '-i', port: '-p', text: '-o' } },
  'ssh-keyscan': { operands: ['connect...'], protocol: 'ssh', options: { text: '-t -T', port: '-p' } },
  sshfs: { operands: ['connect', 'use'], protocol: 'ssh', options: { text: '-o -p' } },
};
