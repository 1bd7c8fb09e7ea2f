import type { Arguments } from '../arguments.js';
import type { Call } from '../call.js';
import { lookup } from '../effects/settings.js';
import { concat, type Value } from '../value.js';
import { locate } from './builtins.js';
import type { Entry, Programs } from './program.js';

/** For programs that join their operands into a line for a shell. */
function runJoined(call: Call, args: Arguments): Value {
  return call.runScript(concat(args.of('command'), ' '));
}

/** `tmux new 'command'`, `tmux send-keys 'command' Enter`. */
function runFirst(call: Call, { operands }: Arguments): Value {
  const typed = operands.filter(({ text }) => !/^(?:Enter|Escape|Tab|Up|Down|[CM]-\w)$/.test(text));
  return call.runScript(concat(typed, ' '));
}

const wrapper = (options = '', before: Entry['operands'] = []): Entry => {
  return { wrapper: true, operands: [...before, 'command'], options: { text: options } };
};
const ROOT_SHELL: Entry = { language: 'posix' };

// prettier-ignore
export const WRAPPERS: Programs = {
  sudo: {
    ...wrapper(), elevates: true,
    options: { text: '-u --user -g --group -p --prompt -C -r -t -T -U', directory: '-D --chdir' },
    when: {
      '-i -s --login --shell': ROOT_SHELL,
      '-S --stdin': { secretInput: true },
      '-l --list -v --validate -V': { operands: ['text...'], elevates: false },
      '-e --edit': { operands: ['edit...'] },
    },
  },
  sudoedit: { operands: ['edit...'], elevates: true },
  'doas pkexec run0 gosu': { ...wrapper('-u --user -C'), elevates: true, when: { '-s': ROOT_SHELL } },
  'su runuser': { ...ROOT_SHELL, elevates: true, options: { code: '-c --command', text: '-s --shell -g -G -u' } },
  env: {
    ...wrapper(), options: { text: '-u --unset -P', directory: '-C --chdir', code: '-S --split-string' },
    run: (call, args) => (args.roles.has('code') ? call.runScript(concat(args.of('code'))) : lookup(call, 'environment', '*')),
  },
  command: { ...wrapper(), when: { '-v -V': { operands: ['text...'], run: locate } } },
  exec: { ...wrapper('-a'), output: 'same' },
  'builtin nohup setsid busybox toybox unbuffer chronic noglob nocorrect torsocks proxychains cross-env fakeroot winpty rtk': wrapper(),
  time: wrapper('-f --format -o --output'),
  'timeout gtimeout': wrapper('-s --signal -k --kill-after', ['text']),
  'nice ionice': wrapper('-n -c --adjustment'),
  stdbuf: wrapper('-i -o -e'),
  caffeinate: wrapper('-t -w'),
  arch: { ...wrapper('-arch'), wordOptions: true },
  'taskset chrt': wrapper('', ['text']),
  'strace ltrace dtruss': wrapper('-e -o -p -s -u'),
  'xvfb-run': wrapper('-s -n --server-args'),
  'sandbox-exec': wrapper('-f -p -n -D'),
  sshpass: { ...wrapper(), options: { password: '-p', text: '-f -d -P' } },
  flock: { operands: ['text', 'command'], options: { text: '-w -E', code: '-c --command' } },
  script: { operands: ['create', 'command'], options: { code: '-c --command' } },
  chroot: { operands: ['use', 'command'] },
  nsenter: { operands: ['command'], options: { text: '-t --target -S -G' } },
  unshare: { operands: ['command'] },
  'systemd-run': { operands: ['command'], options: { text: '-u --unit -p --property -E --on-calendar --on-active' } },
  watch: { operands: ['command'], options: { text: '-n --interval' }, run: runJoined },
  screen: { operands: ['command'], options: { text: '-S -c -p -t -X' } },
  tmux: {
    options: { text: '-L -S -f -t -s -n -c -F -x -y -e' },
    subcommands: { 'new new-session new-window neww split-window splitw send-keys send run-shell': { run: runFirst } },
  },
  direnv: { subcommands: { exec: { operands: ['text', 'command'] } } },
  dotenv: { operands: ['command'], options: { load: '-e -f', text: '-v' }, defaults: { load: '.env' }, subcommands: { run: { operands: ['command'] } } },
};
