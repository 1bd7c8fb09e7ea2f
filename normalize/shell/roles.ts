import type { Role } from '../../schema/program.js';
import { isUrl } from '../destination.js';
import type { Arguments } from './arguments.js';
import type { Call } from './call.js';
import { archive, extract, read, runFile, touch, write } from './effects/files.js';
import { carriedBy, contact, fetch, listen, payload, send, withPort } from './effects/network.js';
import { install } from './effects/packages.js';
import { lookup, set } from './effects/settings.js';
import { transfer } from './effects/transfer.js';
import { concat, derived, EMPTY, literal, PROGRAM_OUTPUT, withText, type Value } from './value.js';

const PATH_LIKE = /^(?:[~/]|\.{1,2}\/|\.[a-z_]|[a-z]:[/\\])[^\n]*$|^[\w$@.{}*-]+(?:\/[^\s:]*|\.[a-z][a-z\d]{0,7})$/i;

/** `@name` in a message is a person, not a file. */
const MENTION = /^@[a-z][\w-]*(?:[\s,:]|$)/i;

/** Records what the roles of a statement's arguments say, and gives what it prints. */
export function applyRoles(call: Call, args: Arguments): Value {
  const { entry } = args.program;
  if (args.roles.size === 0 && entry.language === undefined) return printed(args, call.stdin ?? EMPTY);
  const inputs: Value[] = [];
  for (const [role, values] of args.roles) {
    for (const value of values) {
      const data = applyAlone(call, args, role, value);
      if (data !== undefined) inputs.push(data);
    }
  }
  const input = inputs.length > 0 ? concat(inputs) : call.stdin;
  const output =
    copyFiles(call, args) ?? pack(call, args, input) ?? exchange(call, args, input) ?? runOthers(call, args);
  return save(call, args, output ?? printed(args, input ?? EMPTY));
}

/** The roles that need no other. Gives the data that the program takes in by it. */
function applyAlone(call: Call, args: Arguments, role: Role, value: Value): Value | undefined {
  const { store = call.name, protocol } = args.program.entry;
  switch (role) {
    case 'show':
    case 'search':
      return read(call, value, role, args.recursive);
    case 'lookup':
      return lookup(call, store, value.text);
    case 'fetch':
      return fetch(call, value, protocol);
    case 'load':
      read(call, value, 'load');
      break;
    case 'use':
      touch(call, 'use', value);
      break;
    case 'list':
      if (protocol !== undefined && isUrl(value.text)) return fetch(call, value, protocol);
      touch(call, 'list', value, undefined, args.recursive);
      break;
    case 'reference':
      refer(call, value);
      break;
    case 'create':
      write(call, value);
      break;
    case 'edit':
      write(call, value, undefined, 'edit', args.recursive);
      break;
    case 'delete':
    case 'wipe':
      touch(call, 'delete', value, role === 'wipe' ? role : undefined, args.recursive);
      break;
    case 'listen':
      listen(call, value.text, protocol);
      break;
    case 'install':
      install(call, value.text);
      break;
    case 'set':
      setNamed(call, store, value.text, args.of('value')[0]?.text);
      break;
    case 'unset':
      set(call, store, value.text);
      break;
  }
  return undefined;
}

/** All that is known of a program that the table lacks. */
export function referToArguments(call: Call, args: Arguments): Value {
  for (const { value } of args.options) if (value !== undefined) refer(call, value);
  for (const operand of args.operands) refer(call, operand);
  return call.stdin === undefined ? PROGRAM_OUTPUT : derived(call.stdin);
}

/** Records an argument of unknown use, if it looks like a path. */
export function refer(call: Call, value: Value): void {
  const path = value.text[0] === '@' && /^@[~/.]/.test(value.text) ? withText(value, value.text.slice(1)) : value;
  if (path.text.length < 1024 && PATH_LIKE.test(path.text)) touch(call, 'reference', path);
}

/** Sets `name`, or without a separate value `name=value`. */
function setNamed(call: Call, store: string, name: string, value?: string): void {
  const equals = value === undefined ? name.indexOf('=') : -1;
  if (equals === -1) set(call, store, name, value);
  else set(call, store, name.slice(0, equals), name.slice(equals + 1));
}

function copyFiles(call: Call, args: Arguments): Value | undefined {
  const { roles, program } = args;
  const method = roles.has('copy') ? 'copy' : roles.has('move') ? 'move' : roles.has('link') ? 'link' : undefined;
  if (method === undefined) return undefined;
  const folder = args.of('folder')[0];
  const target = folder ?? args.of('target')[0];
  const protocol = program.entry.protocol ?? (program.entry.remote === true ? 'container' : undefined);
  const job = { method, sources: args.of(method), recursive: args.recursive, protocol } as const;
  return transfer(call, { ...job, target: target ?? literal('.'), folder: folder !== undefined });
}

function pack(call: Call, args: Arguments, input: Value | undefined): Value | undefined {
  if (args.roles.has('extract')) {
    for (const path of args.of('extract')) extract(call, read(call, path, 'extract'), args.of('folder')[0]);
    return PROGRAM_OUTPUT;
  }
  if (!args.roles.has('member') && !args.roles.has('archive')) return undefined;
  const members = args.of('member').map((path) => read(call, path, 'archive', args.recursive));
  return archive(call, members.length > 0 ? concat(members) : (input ?? EMPTY), args.of('archive')[0]);
}

function exchange(call: Call, args: Arguments, input: Value | undefined): Value | undefined {
  const { protocol } = args.program.entry;
  const port = args.of('port')[0]?.text;
  const address = ({ text }: Value): string => withPort(text, port);
  for (const host of args.of('connect')) {
    contact(call, 'connect', address(host), protocol);
    const carried = carriedBy(host);
    if (carried !== undefined) send(call, address(host), carried, protocol);
  }
  if (!args.roles.has('send')) return undefined;
  const uploads = args.of('upload').map((path) => read(call, path, 'upload', args.recursive));
  const parts = [
    ...uploads,
    ...args.of('data').map((value) => (MENTION.test(value.text) ? value : payload(call, value))),
  ];
  const data = concat(input === undefined ? parts : [...parts, input]);
  const known = parts.length > 0 || input !== undefined;
  return concat(args.of('send').map((target) => send(call, address(target), known ? data : PROGRAM_OUTPUT, protocol)));
}

function runOthers(call: Call, args: Arguments): Value | undefined {
  const { language, remote } = args.program.entry;
  if (language === undefined && !args.roles.has('command') && !args.roles.has('code')) return undefined;
  if (remote !== true) return runCode(call, args);
  return call.shell.nested((scope) => {
    scope.remote = true;
    return runCode(call, args);
  });
}

function runCode(call: Call, args: Arguments): Value | undefined {
  const { program, operands } = args;
  const { language = 'posix' } = program.entry;
  if (args.roles.has('command')) return call.run(args.of('command'));
  const [script] = args.of('script');
  const code = args.of('code');
  if (code.length > 0)
    return call.interpret(language, concat(code, '\n'), operands.slice(code[0] === operands[0] ? 1 : 0));
  const source = script === undefined ? call.stdin : runFile(call, script);
  if (source === undefined) return undefined;
  if (source === call.stdin) call.stdin = undefined;
  if (source.text === '') for (const operand of operands) if (operand !== script) refer(call, operand);
  return call.interpret(language, source, script === undefined ? [EMPTY, ...operands] : operands);
}

/** What the program prints, given what it took in. */
function printed({ program }: Arguments, input: Value): Value {
  switch (program.entry.output) {
    case 'same':
      return input;
    case 'decoded':
      return derived(input, 'decode');
    case 'summary':
      return PROGRAM_OUTPUT;
    case undefined:
      return input.sources.length === 0 ? PROGRAM_OUTPUT : derived(input);
  }
}

/** Records the files that receive the output. */
function save(call: Call, args: Arguments, output: Value): Value {
  for (const path of args.of('write')) write(call, path, output);
  for (const path of args.of('append')) write(call, path, output, 'append');
  return output;
}
