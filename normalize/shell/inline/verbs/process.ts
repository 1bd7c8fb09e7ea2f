import { isUrl } from '../../../destination.js';
import { read } from '../../effects/files.js';
import { fetch } from '../../effects/network.js';
import { lookup, set } from '../../effects/settings.js';
import { concat, EMPTY, originOf, PROGRAM_OUTPUT, unknown, withText, type Value } from '../../value.js';
import { variableOf, wholeEnvironment } from '../environment.js';
import type { ProcessVerb } from '../library.js';
import { isForeign, type Machine } from '../machine.js';
import {
  combine,
  madeFrom,
  mapText,
  sourcesOf,
  spelled,
  textOf,
  textThing,
  UNKNOWN_PART,
  UNKNOWN_VARIABLE,
  valuesOf,
  type Thing,
} from '../thing.js';
import { openSocket } from './network.js';
import type { Invocation, VerbHandler } from './verb.js';

/** GNU awk's name for a connection: `/inet/tcp/LOCAL-PORT/HOST/PORT`. */
const AWK_SOCKET = /^\/inet[46]?\/\w+\/\w+\/([^/]+)\/([^/]+)$/;
/** Node names here what a stream is connected to. */
const NO_INPUT = /^(?:inherit|pipe|ignore)?$/;
const TAKES_A_DESCRIPTOR = /<&/;

export const PROCESS_VERBS: Readonly<Record<ProcessVerb, VerbHandler>> = {
  shell: (machine, invocation) => invocation.command && startCommand(machine, invocation.command, invocation),
  spawn(machine, invocation) {
    const { command, arguments: rest, args, signature } = invocation;
    const given = signature.roles.length === 0 ? args : [command, rest];
    const words = given.flatMap((thing) => thing?.items ?? (thing && !thing.apply && !thing.entries ? [thing] : []));
    const [first, second] = words;
    if (first === undefined) return undefined;
    if (second === undefined) return startCommand(machine, first, invocation);
    const argv = words.flatMap((word, index) => (index === 0 ? [word.value] : valuesOf(word))).map(spelled);
    return start(machine, invocation, (stdin) => machine.call.run(argv, stdin));
  },
  coprocess(machine, invocation) {
    const { command, stdin, target } = invocation;
    const [, host, port] = AWK_SOCKET.exec(textOf(command)) ?? [];
    if (command === undefined) return undefined;
    if (host === undefined) {
      target?.sink?.(startCommand(machine, command, invocation).value);
    } else {
      const socket = openSocket(machine, host === '0' ? 'listen' : 'connect', `${host}:${port}`);
      if (stdin) socket.sink?.(stdin.value);
      target?.sink?.(socket.value);
    }
    return undefined;
  },

  evaluate(machine, { data }) {
    if (data === undefined) return undefined;
    const { value } = data;
    if (!['program', 'literal'].includes(originOf(value))) machine.runsCodeFrom(value);
    const file = value.sources.find(({ path }) => path !== undefined)?.path;
    if (file !== undefined) machine.call.exec['file.path'] ??= file;
    return machine.evaluate(value);
  },
  compile: (machine, { data }) => data && { value: data.value, apply: () => machine.evaluate(data.value) },
  include(machine, invocation) {
    const path = invocation.path?.value;
    if (path === undefined || path.text === '') return undefined;
    const value = isUrl(path.text) ? fetch(machine.call, path) : read(machine.call, path, 'load');
    return PROCESS_VERBS.evaluate(machine, { ...invocation, data: { value } });
  },
  /** Such data can name any function to call. */
  unpickle(machine, { data }) {
    if (data && isForeign(data.value)) machine.runsCodeFrom(data.value);
    return data && madeFrom([data]);
  },
  fork(machine) {
    machine.hasForked = true;
    return undefined;
  },
  wire(machine, { data }) {
    if (data && originOf(data.value) === 'socket') machine.wired = data.value;
    return undefined;
  },

  getVariable: ({ shell }, { name }) => (name ? variableOf(shell, name) : wholeEnvironment()),
  expandVariable({ shell }, { path }) {
    const [head, name] = /^[$%]\{?(\w+)[%}]?/.exec(textOf(path)) ?? [];
    if (path === undefined || head === undefined || name === undefined) return path;
    return combine([variableOf(shell, textThing(name)), mapText(path, (text) => text.slice(head.length))]);
  },
  setVariable(machine, { name, data }) {
    setVariable(machine, textOf(name), data?.value);
    return undefined;
  },

  print(machine, { args, path }) {
    const handle = path ?? args[0];
    const printed = args.filter((thing) => thing !== handle || !handle.sink);
    const value = concat(
      printed.map((thing) => thing.value),
      ' ',
    );
    if (handle?.sink) handle.sink(value);
    else machine.print(value);
    return { value };
  },
  input: (machine) => ({ value: machine.wired ?? machine.call.stdin ?? unknown([]) }),
};

/** For a call that takes a named value out of a store, or without a name all that is in it. */
export function looksUp(store: string): VerbHandler {
  return ({ call }, { name }) => ({ value: lookup(call, store, textOf(name)) });
}

export function setVariable({ call, shell }: Machine, name: string, value: Value | undefined): void {
  set(call, 'environment', name, value && spelled(value).text);
  shell.scope.variables.set(name, [value ?? EMPTY]);
}

/** Hands each text that `command` may be to the system's shell. */
export function startCommand(
  machine: Machine,
  command: Thing,
  options: Pick<Invocation, 'stdin' | 'directory'>,
): Thing {
  const { call, shell, socket } = machine;
  const run = (line: Value, stdin: Value | undefined): Value => {
    const isAllData = line.text === '' || line.text.startsWith(UNKNOWN_PART) || !line.opaque;
    if (isAllData && isForeign(line)) machine.runsCodeFrom(line);
    if (line.text === '') return PROGRAM_OUTPUT;
    // The shell expands the stand-in again, so the unknown parts keep their history.
    shell.scope.variables.set(UNKNOWN_VARIABLE, [unknown(line.sources, UNKNOWN_PART)]);
    const own = call.stdin;
    call.stdin = socket && TAKES_A_DESCRIPTOR.test(line.text) ? socket : stdin;
    const output = call.runScript(withText(line, line.text.replace(/\d?[<>]&\$\{unknown\}/g, '')), machine.systemShell);
    call.stdin = own;
    return output;
  };
  return start(machine, options, (stdin) => concat(valuesOf(command).map((line) => run(line, stdin))));
}

function start(
  machine: Machine,
  options: Pick<Invocation, 'stdin' | 'directory'>,
  run: (stdin?: Value) => Value,
): Thing {
  const { stdin, directory } = options;
  const { shell } = machine;
  const isData = stdin !== undefined && (!NO_INPUT.test(stdin.value.text) || sourcesOf([stdin]).length > 0);
  const given = isData ? stdin.value : machine.wired;
  const process = madeFrom([]);
  process.sink = machine.opened((written) => {
    const output = shell.nested(() => {
      if (textOf(directory) !== '') shell.changeDirectory(textOf(directory));
      return run(written ?? given);
    });
    process.value = output ?? PROGRAM_OUTPUT;
  });
  return process;
}
