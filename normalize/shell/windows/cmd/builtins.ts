import type { Arguments } from '../../arguments.js';
import type { Call } from '../../call.js';
import { assign, lookup, set } from '../../effects/settings.js';
import { changeDirectory } from '../../programs/builtins.js';
import { makeFolders } from '../../programs/files.js';
import { startProgram } from '../../programs/openers.js';
import { listBelow } from '../../programs/paths.js';
import { printLine } from '../../programs/print.js';
import type { Programs } from '../../programs/program.js';
import { slashed } from '../../programs/windows/slashed.js';
import { applyRoles } from '../../roles.js';
import { concat, EMPTY, withText, type Value } from '../../value.js';

function setVariable(call: Call, { operands }: Arguments): Value {
  const reads = /^\/p$/i.test(operands[0]?.text ?? '');
  const statement = concat(
    operands.filter(({ text }) => !/^\/[ap]$/i.test(text)),
    ' ',
  );
  const [written = ''] = statement.text.split('=', 1);
  const name = written.toUpperCase();
  if (written === statement.text) return lookup(call, 'environment', `${name}*`);
  const value = (reads && call.stdin) || withText(statement, statement.text.slice(written.length + 1));
  assign(call.shell, name, [value]);
  set(call, 'environment', name, value.text);
  return EMPTY;
}

function dir(call: Call, args: Arguments): Value {
  return args.recursive ? concat(args.of('list').map((path) => listBelow(call, path))) : applyRoles(call, args);
}

/** The first argument of `start` is the window's title, if it is empty or holds a blank and no path. */
function start(call: Call, { operands }: Arguments): Value {
  const first = operands.findIndex(({ text }) => !/^(?:\/\w+|[^\\/]* [^\\/]*|)$/.test(text));
  return first === -1 ? EMPTY : startProgram(call, operands.slice(first));
}

/** What these names mean in cmd, where several differ from the POSIX program of the same name. */
// prettier-ignore
export const CMD_BUILTINS: Programs = {
  'cd chdir pushd popd': slashed({ run: (call, args) => (args.operands.length > 0 || call.name === 'popd' ? changeDirectory(call, args) : EMPTY) }),
  echo: { verbatim: true, run: printLine },
  set: { verbatim: true, run: setVariable },
  'type more': slashed({ operands: ['show...'], output: 'same' }),
  find: slashed({ operands: ['text', 'search...'] }),
  dir: slashed({ operands: ['list...'], defaults: { list: '.' }, flags: { recursive: '-s' }, run: dir }),
  exist: { operands: ['list'] },
  copy: slashed({ operands: ['copy...', 'target'] }),
  'move ren rename': slashed({ operands: ['move...', 'target'] }),
  mklink: slashed({ operands: ['target', 'link'] }),
  'del erase rd rmdir': slashed({ operands: ['delete...'], flags: { recursive: '-s' } }),
  'md mkdir': { run: makeFolders },
  start: { verbatim: true, run: start },
  call: { operands: ['command'], wrapper: true },
  'cls title pause exit goto setlocal endlocal timeout chcp ver color shift': { verbatim: true, run: () => EMPTY },
};
