import type { Arguments } from '../../arguments.js';
import type { Call } from '../../call.js';
import { touch } from '../../effects/files.js';
import { set } from '../../effects/settings.js';
import { concat, EMPTY, literal, type Value } from '../../value.js';
import { namesOutput } from '../paths.js';
import { putsInState, removesFrom } from '../system.js';
import type { Cmdlet, Cmdlets } from './cmdlet.js';

/** Each parameter is a setting of its own. */
function setsParameters(store: string): Cmdlet {
  return {
    run(call, { options }) {
      for (const { name, value } of options)
        if (name !== '-force') set(call, store, name.slice(1), value?.text ?? 'true');
      return EMPTY;
    },
  };
}

/** Sets the thing that the operand names to the first of these parameters that is given. */
function setsTo(store: string, positions: string, ...parameters: string[]): Cmdlet {
  return {
    positions,
    options: { text: parameters.join(' ') },
    run(call, args) {
      set(call, store, args.operands[0]?.text ?? '*', args.values(...parameters)[0]?.text || 'changed');
      return EMPTY;
    },
  };
}

function wipeDisk(call: Call, { operands: [disk] }: Arguments): Value {
  touch(call, 'delete', literal(`${disk?.text ?? '$disk'}:`), 'wipe');
  return EMPTY;
}

/** Prints the names that it is asked for, which the next cmdlet in a pipeline then works on. */
const FINDS_BY_NAME: Cmdlet = { positions: '-name', run: (_, { operands }) => namesOutput(operands) };

/** Cmdlets for packages, tasks, services, accounts, protection and stored secrets. */
// prettier-ignore
export const ADMINISTRATION_CMDLETS: Cmdlets = {
  'add-appxpackage': { positions: '-path', operands: ['install...'] },
  'install-module install-package install-script install-psresource': { positions: '-name', operands: ['install...'], options: { text: '-scope -repository' } },
  'new-scheduledtaskaction': { positions: '-execute -argument', run: (_, args) => concat([...args.operands, ...args.values('-argument')], ' ') },
  'register-scheduledtask set-scheduledtask register-scheduledjob': setsTo('scheduled-task', '-taskname|-name', '-action', '-xml', '-filepath'),
  'unregister-scheduledtask': { positions: '-taskname', ...removesFrom('scheduled-task') },
  'disable-scheduledtask': { positions: '-taskname', ...putsInState('scheduled-task', 'disabled') },
  'new-service set-service': setsTo('service', '-name -binarypathname', '-binarypathname', '-startuptype', '-status'),
  'get-process get-service': FINDS_BY_NAME,
  'stop-process': { positions: '-name', piped: 'operands', ...putsInState('process', 'stopped') },
  'stop-service': { positions: '-name', piped: 'operands', ...putsInState('service', 'stopped') },
  'remove-service': { positions: '-name', ...removesFrom('service') },
  'new-localuser set-localuser': { positions: '-name', ...putsInState('account', 'changed') },
  'add-localgroupmember': setsTo('group', '-group|-name -member', '-member'),
  'set-mppreference add-mppreference': setsParameters('defender'),
  'set-netfirewallprofile new-netfirewallrule': setsParameters('firewall'),
  'set-psreadlineoption': setsParameters('shell'),
  'set-executionpolicy': { positions: '-executionpolicy -scope', operands: ['value'], defaults: { set: 'executionpolicy' }, store: 'shell' },
  'get-psreadlineoption': { output: 'summary' },
  'clear-history': removesFrom('history'),
  'get-history': { defaults: { lookup: '*' }, store: 'history' },
  'clear-eventlog remove-eventlog': { positions: '-logname', ...removesFrom('event-log') },
  'get-clipboard': { defaults: { lookup: '*' }, store: 'clipboard' },
  'convertto-securestring': { positions: '-string', operands: ['password'], switches: '-asplaintext', secretInput: true },
  'get-secret get-azkeyvaultsecret get-secsecretvalue': { positions: '-name|-secretid', operands: ['lookup'], options: { text: '-vault -vaultname' }, switches: '-asplaintext', store: 'vault' },
  'get-azaccesstoken get-azstorageaccountkey': { defaults: { lookup: 'token' }, store: 'azure' },
  'export-pfxcertificate': { positions: '-cert -filepath', options: { write: '-filepath', password: '-password' }, defaults: { lookup: '*' }, store: 'keychain' },
  'get-storedcredential': { positions: '-target', operands: ['lookup'], defaults: { lookup: '*' }, store: 'keychain' },
  'format-volume clear-disk': { positions: '-driveletter|-number', run: wipeDisk },
};
