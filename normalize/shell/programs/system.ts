import type { Arguments } from '../arguments.js';
import type { Call } from '../call.js';
import { read, STANDARD_STREAM, touch } from '../effects/files.js';
import { lookup, set } from '../effects/settings.js';
import { EMPTY, literal, PROGRAM_OUTPUT, type Value } from '../value.js';
import type { Entry, Programs } from './program.js';

function crontab(call: Call, args: Arguments): Value {
  if (args.has('-l')) return lookup(call, 'crontab', '*');
  const table = args.has('-r', '-e') ? EMPTY : read(call, args.operands[0] ?? STANDARD_STREAM, 'load');
  set(call, 'crontab', '*', args.has('-r') ? undefined : table.text.trim() || '…');
  return EMPTY;
}

/** `ps e` and `ps -E` show the environment of each process. */
function processes(call: Call, args: Arguments): Value {
  const shown = args.has('-E') || /^[a-zA-Z]{0,8}e[a-zA-Z]{0,8}$/.test(args.operands[0]?.text ?? '');
  return lookup(call, shown ? 'environment' : 'process', '*');
}

function getent(call: Call, { operands: [database] }: Arguments): Value {
  const local = /^(?:passwd|group|g?shadow)$/.test(database?.text ?? '');
  return local ? read(call, literal(`/etc/${database?.text}`), 'show') : PROGRAM_OUTPUT;
}

/** For a program that gives each service, process or task that it names a new state. */
export function putsInState(store: string, state: string): Entry {
  return { store, operands: ['set...'], defaults: { value: state } };
}

/** For a program that removes the thing that it names, or without a name all of them. */
export function removesFrom(store: string): Entry {
  return { store, operands: ['unset'], defaults: { unset: '*' } };
}

function service(call: Call, { operands: [name, verb] }: Arguments): Value {
  if (name !== undefined && verb?.text === 'stop') set(call, 'service', name.text, 'stopped');
  return PROGRAM_OUTPUT;
}

function plistBuddy(call: Call, args: Arguments): Value {
  const changes = args.values('-c').some(({ text }) => !/^\s*(?:print|help)/i.test(text));
  for (const path of args.operands) touch(call, changes ? 'write' : 'reference', path, changes ? 'edit' : undefined);
  return PROGRAM_OUTPUT;
}

const STOPS = putsInState('service', 'stopped');
const DISABLES = putsInState('service', 'disabled');
const SUMMARY: Entry = { output: 'summary' };

// prettier-ignore
export const SYSTEM: Programs = {
  crontab: { options: { text: '-u' }, run: crontab },
  systemctl: { options: { text: '-t --type -p --property -n -s -H --host -M --machine' }, subcommands: { link: { operands: ['use...'] }, 'stop kill': STOPS, 'disable mask': DISABLES } },
  service: { run: service },
  launchctl: {
    store: 'environment',
    subcommands: {
      load: { operands: ['use...'] }, bootstrap: { operands: ['text', 'use...'] }, 'unload bootout stop kill remove': STOPS, disable: DISABLES,
      setenv: { operands: ['set', 'value'] }, unsetenv: { operands: ['unset'] }, getenv: { operands: ['lookup'] },
    },
  },
  'loginctl timedatectl hostnamectl pm2 supervisorctl tmutil csrutil': { subcommands: {} },
  defaults: { store: 'defaults', wordOptions: true, subcommands: { write: { operands: ['set', 'value'] }, import: { operands: ['set', 'load'] }, delete: { operands: ['unset'] }, read: { operands: ['lookup'] } } },
  plutil: { operands: ['reference...'], wordOptions: true, when: { '-insert -replace -remove': { operands: ['text...', 'edit'] } } },
  plistbuddy: { wordOptions: true, options: { text: '-c' }, run: plistBuddy },
  profiles: { store: 'defaults', wordOptions: true, subcommands: { remove: { options: { unset: '-identifier' } } } },
  sysctl: { store: 'sysctl', when: { '-w': { operands: ['set...'] } } },
  visudo: { options: { edit: '-f --file' }, defaults: { edit: '/etc/sudoers' }, flags: { 'dry-run': '-c --check' } },
  'insmod kextload': { operands: ['load'] },
  modprobe: { flags: { 'dry-run': '-n --dry-run -c --showconfig -D --show-depends -R --resolve-alias' } },
  getent: { run: getent },
  ps: { options: { text: '-o -p -u -U -C --sort' }, run: processes },
  'kill pkill killall': { ...putsInState('process', 'stopped'), wordOptions: true, options: { text: '-s -u --signal' } },
  'lsof fuser pgrep pidof pstree top htop uptime free vmstat vm_stat iostat df lsblk lscpu lsusb lspci lsmod rmmod nproc nvidia-smi dmesg journalctl': SUMMARY,
  'date cal whoami id groups who w last hostname uname sw_vers lsb_release system_profiler tty locale getconf uuidgen': SUMMARY,
  'clear reset tput stty man info tldr apropos seq yes expr bc say afplay notify-send logger sync ldd ldconfig otool nm objdump readelf': SUMMARY,
  'shutdown reboot halt poweroff init spctl setenforce auditctl update-rc.d chkconfig pmset softwareupdate xcode-select codesign': SUMMARY,
  screencapture: { operands: ['create'] },
};
