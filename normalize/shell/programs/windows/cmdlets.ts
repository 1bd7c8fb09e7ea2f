import { win32 } from 'node:path';
import type { Arguments } from '../../arguments.js';
import type { Call } from '../../call.js';
import { runFile, write } from '../../effects/files.js';
import { set } from '../../effects/settings.js';
import { concat, EMPTY, literal, PROGRAM_OUTPUT, unknown, withText, type Value } from '../../value.js';
import { changeDirectory } from '../builtins.js';
import { narrowEnvironment, searchListing, showOnlyNames } from '../listings.js';
import { startProgram } from '../openers.js';
import { printLine } from '../print.js';
import { byName, type Programs } from '../program.js';
import { ADMINISTRATION_CMDLETS } from './administration-cmdlets.js';
import { tableEntry, type Cmdlet, type Cmdlets } from './cmdlet.js';
import { ITEM_CMDLETS } from './item-cmdlets.js';
import { NETWORK_CMDLETS } from './network-cmdlets.js';
import { splitArguments } from './words.js';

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

function importModule(call: Call, { operands: [module = EMPTY] }: Arguments): Value {
  return /\.(?:psm?1|dll)$/i.test(module.text) ? call.interpret('powershell', runFile(call, module)) : EMPTY;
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

// prettier-ignore
const CORE_CMDLETS: Cmdlets = {
  'set-location push-location pop-location': { positions: '-path|-literalpath', run: changeDirectory },
  'get-location': { run: ({ shell }) => literal(shell.scope.cwd ?? '.') },
  'join-path': { positions: '-path -childpath', run: (_, args) => concat([...args.operands.slice(0, 1), ...args.values('-childpath')], '/') },
  'split-path': { positions: '-path', switches: '-parent -leaf', run: splitPath },
  'write-output write-host write-warning write-error write-verbose write-information': {
    positions: '-inputobject|-object|-message', options: { text: '-foregroundcolor -backgroundcolor -separator' }, switches: '-nonewline', run: printLine,
  },
  'out-string out-host out-default': { output: 'same' },
  'convertto-json convertfrom-json convertto-csv convertfrom-csv convertfrom-stringdata convertfrom-securestring': { positions: '-inputobject', input: '-inputobject' },
  'format-table format-list format-wide group-object compare-object foreach-object': { positions: '-property' },
  'sort-object get-unique': { positions: '-property', filters: true, output: 'same' },
  'select-object': { positions: '-property|-expandproperty', options: { text: '-first -last -skip' }, filters: true, run: selectProperties },
  'where-object': { positions: '-property', options: { text: '-like -match -eq' }, filters: true, run: filterObjects },
  'out-null measure-object get-member set-clipboard start-sleep get-date get-command get-help get-module get-ciminstance get-wmiobject get-computerinfo get-psdrive get-nettcpconnection get-scheduledtask get-mppreference get-localuser get-executionpolicy get-random read-host clear-host set-strictmode add-type new-object wait-process wait-job receive-job new-scheduledtasktrigger restart-computer stop-computer start-service restart-service clear-recyclebin': { positions: '-name', output: 'summary' },
  'start-job start-threadjob measure-command invoke-command': { positions: '-scriptblock', options: { connect: '-computername', text: '-argumentlist -session' }, protocol: 'winrm' },
  'invoke-expression': { positions: '-command', input: '-command', language: 'powershell' },
  'import-module': { positions: '-name', run: importModule },
  'start-process invoke-item': {
    positions: '-filepath|-path -argumentlist|-args', switches: '-wait -nonewwindow', run: startProcess,
    options: { directory: '-workingdirectory', text: '-verb -windowstyle -redirectstandardoutput -redirectstandarderror' },
  },
  'set-alias new-alias': { positions: '-name -value', run: setAlias },
};

const ALL = { ...ITEM_CMDLETS, ...CORE_CMDLETS, ...NETWORK_CMDLETS, ...ADMINISTRATION_CMDLETS };

export const CMDLETS: ReadonlyMap<string, Cmdlet> = byName(ALL);

export const CMDLET_PROGRAMS: Programs = Object.fromEntries(
  Object.entries(ALL).map(([names, cmdlet]) => [names, tableEntry(cmdlet)]),
);
