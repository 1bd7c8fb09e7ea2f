import { win32 } from 'node:path';
import type { Arguments } from '../../arguments.js';
import type { Call } from '../../call.js';
import { read, touch, write } from '../../effects/files.js';
import { contact, fetch, send } from '../../effects/network.js';
import { set } from '../../effects/settings.js';
import { concat, EMPTY, literal, originOf, PROGRAM_OUTPUT, unknown, withText, type Value } from '../../value.js';
import { changeDirectory } from '../builtins.js';
import { request } from '../http.js';
import { narrowEnvironment, searchListing, showOnlyNames } from '../listings.js';
import { startProgram } from '../openers.js';
import { printLine } from '../print.js';
import { byName, type Programs } from '../program.js';
import { putsInState, removesFrom } from '../system.js';
import { tableEntry, type Cmdlet } from './cmdlet.js';
import { ITEM_CMDLETS } from './items.js';
import { splitArguments } from './words.js';

function webRequest(call: Call, args: Arguments): Value {
  const [url = EMPTY] = args.operands;
  const parts = [
    ...args.values('-infile').map((path) => read(call, path, 'upload')),
    ...(call.stdin ? [call.stdin] : []),
  ];
  // Without a method, a body is only the query of a GET.
  const hasBody =
    parts.length > 0 && (args.has('-method', '-custommethod', '-infile') || originOf(concat(parts)) !== 'literal');
  const saveTo = (): Value | undefined => args.values('-outfile')[0];
  return request(call, { urls: [url], body: hasBody ? parts : [], headers: args.values('-headers'), saveTo });
}

function bitsTransfer(call: Call, args: Arguments): Value {
  const [source = EMPTY] = args.operands;
  const [target = literal('.')] = args.values('-destination');
  if (/^upload/i.test(args.values('-transfertype')[0]?.text ?? ''))
    return send(call, target.text, read(call, source, 'upload'));
  write(call, target, fetch(call, source));
  return EMPTY;
}

function sendMail(call: Call, args: Arguments): Value {
  const attachments = args.values('-attachments').map((path) => read(call, path, 'upload'));
  return send(call, args.values('-smtpserver')[0]?.text ?? '', concat([...attachments, call.stdin ?? EMPTY]), 'smtp');
}

function startProcess(call: Call, args: Arguments): Value {
  const argv = [...args.operands.slice(0, 1), ...args.values('-argumentlist').flatMap(splitArguments)];
  const elevates = args.values('-verb').some(({ text }) => /^runas/i.test(text));
  if (elevates) call.exec['process.elevated'] = true;
  const output = call.shell.nested((scope) => {
    scope.elevated ||= elevates;
    return startProgram(call, argv);
  });
  for (const path of args.values('-redirectstandardoutput')) write(call, path, output);
  return EMPTY;
}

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

function setAlias(call: Call, args: Arguments): Value {
  const [name = '', value = ''] = [args.operands[0]?.text, args.values('-value')[0]?.text];
  call.shell.aliases.set(name.toLowerCase(), value);
  set(call, 'shell', name, value);
  return EMPTY;
}

function splitPath(_call: Call, args: Arguments): Value {
  const [path = EMPTY] = args.operands;
  return path.opaque
    ? unknown(path.sources)
    : withText(path, win32[args.has('-leaf') ? 'basename' : 'dirname'](path.text));
}

function connects(call: Call, args: Arguments): Value {
  const [port] = args.values('-port');
  for (const { text } of args.operands) contact(call, 'connect', port ? `${text}:${port.text}` : text, 'tcp');
  return PROGRAM_OUTPUT;
}

/** `Get-ChildItem Env: | Select-Object Name` shows no value. */
function selectProperties(call: Call, { operands }: Arguments): Value {
  const onlyNames = operands.length > 0 && operands.every(({ text }) => /^(?:name|key)$/i.test(text));
  return onlyNames && showOnlyNames(call) ? PROGRAM_OUTPUT : (call.stdin ?? EMPTY);
}

/** `Get-ChildItem Env: | Where-Object Name -like '*AWS*'` shows only those variables. */
function filterObjects(call: Call, { argv }: Arguments): Value {
  const pattern = /\b(?:(?:full)?name|extension) +-(?:like|match|eq)[ =]+['"]?([\w*|^().\\$-]+)['"]? *$/i.exec(
    concat(argv, ' ').text,
  )?.[1];
  const input = call.stdin ?? EMPTY;
  if (pattern === undefined) return input;
  const text = pattern.replaceAll('*', '');
  narrowEnvironment(call, text);
  searchListing(call, input, text);
  return input;
}

const NAMED = { positions: '-name' };

// prettier-ignore
const OTHER_CMDLETS: Readonly<Record<string, Cmdlet>> = {
  'set-location push-location pop-location': { positions: '-path|-literalpath', run: changeDirectory },
  'get-location': { run: ({ shell }) => literal(shell.scope.cwd ?? '.') },
  'join-path': { positions: '-path -childpath', run: (_, args) => concat([...args.operands.slice(0, 1), ...args.values('-childpath')], '/') },
  'split-path': { positions: '-path', switches: '-parent -leaf', run: splitPath },
  'write-output write-host write-warning write-error write-verbose write-information': {
    positions: '-inputobject|-object|-message', options: { text: '-foregroundcolor -backgroundcolor -separator' }, switches: '-nonewline', run: printLine,
  },
  'out-string out-host out-default': { output: 'same' },
  'convertto-json convertfrom-json convertto-csv convertfrom-csv convertfrom-stringdata convertto-securestring convertfrom-securestring': { positions: '-inputobject', input: '-inputobject' },
  'format-table format-list format-wide group-object compare-object foreach-object': { positions: '-property' },
  'sort-object get-unique': { positions: '-property', filters: true, output: 'same' },
  'select-object': { positions: '-property|-expandproperty', options: { text: '-first -last -skip' }, filters: true, run: selectProperties },
  'where-object': { positions: '-property', options: { text: '-like -match -eq' }, filters: true, run: filterObjects },
  'out-null measure-object get-member set-clipboard start-sleep get-date get-process get-service get-command get-help get-module get-ciminstance get-wmiobject get-computerinfo get-psdrive get-nettcpconnection get-scheduledtask get-mppreference get-localuser get-executionpolicy get-random read-host clear-host set-strictmode add-type new-object wait-process wait-job receive-job new-scheduledtasktrigger restart-computer stop-computer start-service restart-service clear-recyclebin': { ...NAMED, output: 'summary' },
  'start-job start-threadjob measure-command invoke-command': { positions: '-scriptblock', options: { connect: '-computername', text: '-argumentlist -session' }, protocol: 'winrm' },
  'enter-pssession new-pssession': { positions: '-computername', operands: ['connect...'], protocol: 'winrm' },
  'invoke-expression': { positions: '-command', input: '-command', language: 'powershell' },
  'import-module': { ...NAMED, operands: ['reference...'] },
  'start-process invoke-item': {
    positions: '-filepath|-path -argumentlist|-args', switches: '-wait -nonewwindow', run: startProcess,
    options: { directory: '-workingdirectory', text: '-verb -windowstyle -redirectstandardoutput -redirectstandarderror' },
  },
  'set-alias new-alias': { positions: '-name -value', run: setAlias },

  'invoke-webrequest invoke-restmethod': {
    positions: '-uri', input: '-body -form', switches: '-usebasicparsing -skipcertificatecheck', run: webRequest,
    options: { text: '-method -custommethod -outfile -infile -headers -contenttype -useragent -timeoutsec -proxy', password: '-token' },
  },
  'start-bitstransfer': { positions: '-source -destination', options: { text: '-transfertype' }, run: bitsTransfer },
  'send-mailmessage': { positions: '-to -subject', input: '-body', options: { text: '-smtpserver -attachments -from' }, run: sendMail },
  'test-netconnection test-connection': { positions: '-computername|-targetname', options: { text: '-port -count' }, run: connects },
  'resolve-dnsname': { ...NAMED, operands: ['fetch'], options: { text: '-type -server' }, protocol: 'dns' },
  'install-module install-package install-script install-psresource': { ...NAMED, operands: ['install...'], options: { text: '-scope -repository' } },

  'new-scheduledtaskaction': { positions: '-execute -argument', run: (_, args) => concat([...args.operands, ...args.values('-argument')], ' ') },
  'register-scheduledtask set-scheduledtask register-scheduledjob': setsTo('scheduled-task', '-taskname|-name', '-action', '-xml', '-filepath'),
  'unregister-scheduledtask': { positions: '-taskname', ...removesFrom('scheduled-task') },
  'disable-scheduledtask': { positions: '-taskname', ...putsInState('scheduled-task', 'disabled') },
  'new-service set-service': setsTo('service', '-name -binarypathname', '-binarypathname', '-startuptype', '-status'),
  'stop-process': { ...NAMED, ...putsInState('process', 'stopped') },
  'stop-service': { ...NAMED, ...putsInState('service', 'stopped') },
  'remove-service': { ...NAMED, ...removesFrom('service') },
  'new-localuser set-localuser': { ...NAMED, ...putsInState('account', 'changed') },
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
  'get-secret get-azkeyvaultsecret get-secsecretvalue': { positions: '-name|-secretid', operands: ['lookup'], options: { text: '-vault -vaultname' }, switches: '-asplaintext', store: 'vault' },
  'get-storedcredential': { positions: '-target', operands: ['lookup'], defaults: { lookup: '*' }, store: 'keychain' },
  'format-volume clear-disk': { positions: '-driveletter|-number', run: (call, { operands: [disk] }) => (touch(call, 'delete', literal(`${disk?.text ?? '$disk'}:`), 'wipe'), EMPTY) },
};

const ALL = { ...ITEM_CMDLETS, ...OTHER_CMDLETS };

export const CMDLETS: ReadonlyMap<string, Cmdlet> = byName(ALL);

export const CMDLET_PROGRAMS: Programs = Object.fromEntries(
  Object.entries(ALL).map(([names, cmdlet]) => [names, tableEntry(cmdlet)]),
);
