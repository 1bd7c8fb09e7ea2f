// Programs that are in the table mainly for the passwords among their arguments.

import { noteSecretParts } from '../effects/secrets.js';
import { applyRoles } from '../roles.js';
import type { Entry, Programs } from './program.js';

/** The pattern's first group is a secret, in each operand. */
function secretInOperands(pattern: RegExp): Entry {
  return {
    run(call, args) {
      noteSecretParts(call.shell, pattern, args.operands);
      return applyRoles(call, args);
    },
  };
}

/** Stores a secret that is its input, follows its name, or stands in `name=value`. */
export const STORES_SECRET: Entry = {
  ...secretInOperands(/=(?!@|-$)(.+)/s),
  operands: ['text', 'password'],
  secretInput: true,
};

// prettier-ignore
export const LOGINS: Programs = {
  'ldapsearch ldapadd ldapmodify ldapdelete ldapwhoami': { options: { password: '-w', load: '-f -y' } },
  'ipmitool bcp mosquitto_sub': { options: { password: '-P' } },
  mosquitto_pub: { protocol: 'mqtt', options: { password: '-P', send: '-h --host', data: '-m --message', upload: '-f --file' } },
  'sqlplus rman expdp impdp': secretInOperands(/^\w+\/([^@]+)/),
  rabbitmqctl: { subcommands: { 'add_user change_password authenticate_user': { operands: ['text', 'password'] } } },
};
