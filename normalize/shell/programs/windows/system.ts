import { isUrl } from '../../../destination.js';
import type { Arguments } from '../../arguments.js';
import type { Call } from '../../call.js';
import { read, runFile, touch, write } from '../../effects/files.js';
import { fetch, listen, send } from '../../effects/network.js';
import { noteSecret } from '../../effects/secrets.js';
import { lookup, set } from '../../effects/settings.js';
import { applyRoles } from '../../roles.js';
import { concat, EMPTY, literal, PROGRAM_OUTPUT, withText, type Value } from '../../value.js';
import { decoded } from '../encodings.js';
import { permit } from '../permissions.js';
import type { Entry, Handler, Programs } from '../program.js';
import { putsInState, removesFrom } from '../system.js';
import { registryName } from './registry.js';
import { slashed } from './slashed.js';
import { splitArguments } from './words.js';

const OPEN_TO_ALL = /^\*?(?:everyone|(?:builtin\\)?users|authenticated users|s-1-1-0):.*[FMW]/i;

function registryKey(args: Arguments): string {
  const key = args.operands[0]?.text ?? '';
  return registryName(key, args.values('-v')[0]) ?? key;
}

function setRegistry(call: Call, args: Arguments): Value {
  set(call, 'registry', registryKey(args), args.values('-d')[0]?.text);
  return EMPTY;
}

function showRegistry(call: Call, args: Arguments): Value {
  const data = lookup(call, 'registry', registryKey(args));
  for (const path of args.of('write')) write(call, path, data);
  return data;
}

function scheduleTask(call: Call, args: Arguments): Value {
  const [command] = args.values('-tr', '-xml');
  set(call, 'scheduled-task', args.values('-tn')[0]?.text ?? '*', args.has('-disable') ? 'disabled' : command?.text);
  return EMPTY;
}

/** `sc` writes its options as `name= value`. */
function configureService(call: Call, { operands }: Arguments): Value {
  const [name = EMPTY] = operands;
  const index = operands.findIndex(({ text }) => /^(?:binpath|start)=/i.test(text));
  const value = operands[index]?.text.replace(/^\w+=/, '') || operands[index + 1]?.text;
  set(call, 'service', name.text, index === -1 ? 'changed' : value);
  return EMPTY;
}

/** `net user NAME PASSWORD /add` and `net localgroup GROUP MEMBER /add`. Without either, they only show. */
function changesMembers(store: 'account' | 'group'): Entry {
  const run: Handler = (call, args) => {
    const [name, second] = args.operands;
    if (name === undefined || (second === undefined && !args.has('-add', '-delete', '-active'))) return PROGRAM_OUTPUT;
    set(call, store, name.text, args.has('-delete') ? undefined : store === 'group' ? second?.text : 'changed');
    return EMPTY;
  };
  return { operands: store === 'account' ? ['text', 'password'] : ['text...'], run };
}

/** `net use [DEVICE] SHARE [PASSWORD]`. */
function connectShare({ shell }: Call, { operands }: Arguments): Value {
  const share = operands.findIndex(({ text }) => text.startsWith('\\'));
  if (share !== -1 && operands[share + 1]?.text !== '*') noteSecret(shell, operands[share + 1]);
  return PROGRAM_OUTPUT;
}

/** A URL and a file, in the order in which they are given, whatever else stands among them. */
function moveOverHttp(call: Call, args: Arguments): Value {
  const index = args.operands.findIndex(({ text }) => isUrl(text));
  const [url, file] = index === -1 ? [] : args.operands.slice(index);
  if (url === undefined) return PROGRAM_OUTPUT;
  if (file !== undefined && args.has('-upload')) return send(call, url.text, read(call, file, 'upload'));
  const data = fetch(call, url);
  if (file !== undefined) write(call, file, data);
  return data;
}

function decodeFile(call: Call, { operands: [from = EMPTY, to = EMPTY] }: Arguments): Value {
  write(call, to, decoded(read(call, from, 'show')));
  return EMPTY;
}

/** `robocopy FROM TO [NAME...]` copies what is in a folder. */
function robocopy(call: Call, args: Arguments): Value {
  const [from, , ...names] = args.operands;
  if (from === undefined) return EMPTY;
  const inside = (name: Value): Value => concat([from, literal('/'), name]);
  args.roles.set(
    args.has('-move', '-mov') ? 'move' : 'copy',
    names.length > 0 ? names.map(inside) : [inside(literal('.'))],
  );
  if (args.has('-mir', '-purge'))
    for (const folder of args.of('folder')) touch(call, 'delete', folder, undefined, true);
  return applyRoles(call, args);
}

function changeAccess(call: Call, args: Arguments): Value {
  const paths = args.operands.slice(0, 1);
  if (args.options.every(({ name }) => /^-[tcqls]$/.test(name))) return applyRoles(call, args);
  const isOpen = args.has('-grant', '-g') && args.operands.some(({ text }) => OPEN_TO_ALL.test(text));
  return permit(call, paths, [isOpen ? 'world-write' : args.has('-setowner') ? 'owner' : 'attribute'], args.recursive);
}

function changeAttributes(call: Call, { operands }: Arguments): Value {
  const paths = operands.filter(({ text }) => !/^[-+/]\w$/.test(text));
  return paths.length === operands.length ? PROGRAM_OUTPUT : permit(call, paths, ['attribute'], false);
}

function runAs(call: Call, { operands }: Arguments): Value {
  return call.run(splitArguments(operands.at(-1) ?? EMPTY));
}

/** These take a script or an installer by its path or its URL. */
function runsLocation(call: Call, { argv }: Arguments): Value {
  const url = argv
    .map((word) => withText(word, /https?:\/\/[^\s"')]+/.exec(word.text)?.[0] ?? ''))
    .find(({ text }) => text !== '');
  const file = argv.slice(1).find(({ text }) => /\.\w{2,3}(?:,\w+)?$/.test(text));
  if (url !== undefined) return call.interpret('other', fetch(call, url));
  return file === undefined
    ? EMPTY
    : call.interpret('other', runFile(call, withText(file, file.text.replace(/,\w+$/, ''))));
}

function netsh(call: Call, { operands }: Arguments): Value {
  const words = operands.map(({ text }) => text.toLowerCase());
  if (words.includes('key=clear')) return lookup(call, 'keychain', 'wlan');
  if (words.includes('portproxy') && words.includes('add'))
    listen(call, /listenport=(\d+)/.exec(words.join(' '))?.[1] ?? '');
  if (words[0]?.endsWith('firewall') && !words.includes('show'))
    set(call, 'firewall', words.slice(1, -1).join(' '), words.at(-1));
  return PROGRAM_OUTPUT;
}

const REMOVES_COPIES: Entry = { store: 'shadow-copy', defaults: { unset: '*' } };
const INSTALLS: Entry = { operands: ['install...'] };

// prettier-ignore
const PROGRAMS: Programs = {
  reg: {
    options: { text: '-v -d -t -s' },
    subcommands: {
      'add delete': { run: setRegistry },
      'query save export': { operands: ['text', 'write'], run: showRegistry },
      'import restore': { operands: ['load...'] },
    },
  },
  setx: { operands: ['set', 'value'], store: 'environment' },
  schtasks: { options: { text: '-tn -tr -sc -st -mo -ru -rl -xml -d', password: '-rp -p' }, when: { '-create -change -delete': { run: scheduleTask } } },
  sc: { subcommands: { 'create config': { run: configureService }, stop: putsInState('service', 'stopped'), delete: removesFrom('service') } },
  'net net1': {
    subcommands: { user: changesMembers('account'), 'localgroup group': changesMembers('group'), stop: putsInState('service', 'stopped'), use: { run: connectShare }, 'view share start': {} },
  },
  netsh: { run: netsh },
  wevtutil: { subcommands: { 'cl clear-log': removesFrom('event-log'), 'sl set-log': putsInState('event-log', 'changed') } },
  vssadmin: { subcommands: { 'delete resize': REMOVES_COPIES } },
  wbadmin: { subcommands: { delete: REMOVES_COPIES } },
  wmic: {
    subcommands: {
      shadowcopy: { subcommands: { delete: REMOVES_COPIES } },
      process: { subcommands: { call: { subcommands: { create: { run: runAs } } } } },
    },
  },
  'psexec psexec64 signtool': { options: { password: '-p', text: '-u' } },
  cmdkey: { options: { password: '-pass' }, store: 'keychain', when: { '-list': { defaults: { lookup: '*' } } } },
  vaultcmd: { store: 'keychain', when: { '-listcreds': { defaults: { lookup: '*' } } } },
  runas: { elevates: true, run: runAs },
  certutil: {
    when: {
      '-urlcache -verifyctl': { run: moveOverHttp },
      '-decode -decodehex': { run: decodeFile },
      '-encode -encodehex': { operands: ['show', 'write'] },
      '-hashfile': { operands: ['list'] },
      '-exportpfx': { store: 'keychain', defaults: { lookup: '*' } },
    },
    options: { password: '-p' },
  },
  certreq: { when: { '-post': { operands: ['upload'], options: { send: '-config' } } } },
  bitsadmin: { run: moveOverHttp },
  'mshta regsvr32 rundll32 msiexec wscript cscript': { run: runsLocation },
  xcopy: { operands: ['copy', 'target'], flags: { recursive: '-s -e', 'dry-run': '-l' } },
  robocopy: { operands: ['text', 'folder'], options: { text: '-xd -xf' }, recursive: true, flags: { 'dry-run': '-l' }, run: robocopy },
  makecab: { operands: ['member', 'archive'] },
  findstr: { like: 'grep', flags: { recursive: '-s' }, options: { text: '-c' }, when: { '-c': { operands: ['search...'] } } },
  'icacls cacls': { operands: ['list'], flags: { recursive: '-t' }, run: changeAccess },
  takeown: { options: { text: '-f' }, flags: { recursive: '-r' }, run: (call, args) => permit(call, args.values('-f'), ['owner'], args.recursive) },
  attrib: { verbatim: true, run: changeAttributes },
  format: { operands: ['wipe'] },
  sdelete: { operands: ['wipe...'], options: { text: '-p' }, flags: { recursive: '-s -r' } },
  taskkill: { ...putsInState('process', 'stopped'), options: { set: '-im', text: '-pid -fi' } },
  'notepad explorer': { operands: ['reference...'] },
  clip: { output: 'summary' },
  'tasklist systeminfo ipconfig bcdedit diskpart fsutil cipher auditpol nltest getmac doskey': { output: 'summary' },
  'winget choco scoop': { options: { install: '--id', text: '-s --source -v --version' }, subcommands: { 'install upgrade': INSTALLS } },
};

/** The programs that come with Windows, and its package managers. */
export const WINDOWS_TOOLS: Programs = Object.fromEntries(
  Object.entries(PROGRAMS).map(([names, entry]) => [names, slashed(entry)]),
);
