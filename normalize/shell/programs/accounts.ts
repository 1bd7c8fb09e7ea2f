// Local accounts and groups, as `net user` and `net localgroup` give them on Windows: an account is set to `changed`
// or `uid 0`, and a group to the member that joins it.

import type { Arguments } from '../arguments.js';
import type { Call } from '../call.js';
import { noteSecret } from '../effects/secrets.js';
import { set } from '../effects/settings.js';
import { EMPTY, PROGRAM_OUTPUT, type Value } from '../value.js';
import type { Programs } from './program.js';

function change(call: Call, account: string, uid?: string): Value {
  set(call, 'account', account, /^0+$/.test(uid ?? '') ? 'uid 0' : 'changed');
  return EMPTY;
}

function join(call: Call, groups: readonly Value[], member = '*'): Value {
  for (const group of groups.flatMap(({ text }) => text.split(','))) set(call, 'group', group, member);
  return EMPTY;
}

function editUser(call: Call, args: Arguments): Value {
  const [user, group] = args.operands;
  if (user === undefined) return PROGRAM_OUTPUT;
  // Debian's `adduser USER GROUP` only adds a member.
  if (group !== undefined) return join(call, [group], user.text);
  if (!args.has('--remove')) join(call, args.values('-g', '--gid', '-G', '--groups', '--ingroup'), user.text);
  const changesLogin = call.name !== 'usermod' || args.has('-u', '--uid', '-p', '--password', '-U', '--unlock');
  return changesLogin ? change(call, user.text, args.values('-u', '--uid')[0]?.text) : EMPTY;
}

function editGroup(call: Call, args: Arguments): Value {
  for (const { text } of args.values('-a', '--add', '-M', '--members')) join(call, args.operands, text);
  return PROGRAM_OUTPUT;
}

function setPassword(call: Call, args: Arguments): Value {
  return args.has('-S', '--status') ? PROGRAM_OUTPUT : change(call, args.operands[0]?.text ?? '*');
}

/** `dscl NODE VERB /Users/NAME KEY VALUE`, where the verb's dash is optional. */
function editDirectory(call: Call, { argv }: Arguments): Value {
  const start = argv.findIndex(({ text }) => /^-?(?:create|append|merge|passwd)$/.test(text));
  if (start === -1) return PROGRAM_OUTPUT;
  const [verb = '', path = '', key, value] = argv.slice(start).map(({ text }) => text);
  if (verb.endsWith('passwd')) for (const word of argv.slice(start + 2)) noteSecret(call.shell, word);
  const [, kind = '', name = ''] = /(users|groups)\/([^/]+)$/i.exec(path) ?? [];
  if (kind.toLowerCase() === 'users') return change(call, name, key === 'UniqueID' ? value : undefined);
  if (key === 'GroupMembership') set(call, 'group', name, value);
  return EMPTY;
}

function administerUsers(call: Call, args: Arguments): Value {
  for (const { text } of args.values('-addUser', '-resetPasswordFor')) {
    change(call, text, args.values('-UID')[0]?.text);
    if (args.has('-admin')) set(call, 'group', 'admin', text);
  }
  return PROGRAM_OUTPUT;
}

// prettier-ignore
export const ACCOUNTS: Programs = {
  'useradd usermod adduser': {
    options: { text: '-u --uid -g --gid -G --groups --ingroup -s --shell -d --home --home-dir -c --comment --gecos -e --expiredate -f --inactive -k --skel -K -R --root -P --prefix -Z', password: '-p --password' },
    run: editUser,
  },
  'userdel deluser': { store: 'account', operands: ['unset'], when: { '--group': { store: 'group' } } },
  gpasswd: { options: { text: '-a --add -d --delete -M --members -A --administrators -Q' }, run: editGroup },
  dseditgroup: { options: { text: '-o -a -d -t -T -n -u -m', password: '-P' }, run: editGroup },
  'passwd chpasswd': { options: { text: '-n -x -w -i -R -c' }, secretInput: true, run: setPassword },
  htpasswd: { operands: ['edit', 'text', 'password'], options: { text: '-C' }, when: { '-n': { operands: ['text', 'password'] } } },
  dscl: { wordOptions: true, options: { text: '-u', password: '-P' }, run: editDirectory },
  sysadminctl: { wordOptions: true, options: { text: '-addUser -resetPasswordFor -UID', password: '-password -newPassword -oldPassword -adminPassword' }, run: administerUsers },
  'groupadd groupmod chsh': { options: { password: '-p --password' }, output: 'summary' },
};
