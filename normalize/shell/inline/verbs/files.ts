import { isUrl } from '../../../destination.js';
import { archive, extract, makeFolder, read, touch, write } from '../../effects/files.js';
import { transfer } from '../../effects/transfer.js';
import { modeWords, permit } from '../../programs/permissions.js';
import { concat, EMPTY, literal, unknown, withText, type Value } from '../../value.js';
import type { FileVerb } from '../library.js';
import type { Machine } from '../machine.js';
import { isEvident, listOf, madeFrom, textOf, textThing, valuesOf, type Thing } from '../thing.js';
import { NETWORK_VERBS } from './network.js';
import { PROCESS_VERBS, startCommand } from './process.js';
import type { Invocation, VerbHandler } from './verb.js';

const ANY_FILE = unknown([{ origin: 'file' }]);
const STANDARD_INPUT = /^(?:0|php:\/\/stdin)$/;
const ARCHIVE_SUFFIXES: Readonly<Record<string, string>> = {
  zip: '.zip',
  tar: '.tar',
  gztar: '.tar.gz',
  bztar: '.tar.bz2',
  xztar: '.tar.xz',
};

export const FILE_VERBS: Readonly<Record<FileVerb, VerbHandler>> = {
  open,
  openHandle(machine, invocation) {
    const { variable, mode, path } = invocation;
    const [, how = '', rest = ''] = /^\s*(\+?[<>]{1,2}&?=?|-?\|-?)?\s*(.*)/s.exec(textOf(mode)) ?? [];
    const named = path ?? { value: withText(mode?.value ?? EMPTY, rest.replace(/\|$/, '')) };
    if (how.includes('&')) {
      machine.wired = machine.socket;
      return undefined;
    }
    const isCommand = how.includes('|') || rest.endsWith('|');
    const opened = { ...invocation, path: named, mode: textThing(how === '>>' ? 'a' : how.includes('>') ? 'w' : 'r') };
    return Object.assign(
      variable ?? madeFrom([]),
      isCommand ? startCommand(machine, named, {}) : open(machine, opened),
    );
  },
  create: (machine, invocation) => open(machine, { ...invocation, mode: textThing('w') }),
  read: readFiles,
  write: (machine, invocation) => writeFiles(machine, invocation.path, invocation.data?.value),
  append: (machine, invocation) => writeFiles(machine, invocation.path, invocation.data?.value, 'append'),
  delete(machine, invocation) {
    for (const path of pathsOf(invocation.path))
      touch(machine.call, 'delete', path, undefined, isRecursive(invocation));
    return undefined;
  },

  list,
  walk(machine, invocation) {
    list(machine, invocation);
    const names = listOf([textThing('*')]);
    return listOf([listOf([invocation.path ?? madeFrom([]), names, names])]);
  },
  copy: transfers('copy'),
  move: transfers('move'),
  link: transfers('link'),
  permit(machine, { path, mode }) {
    permit(machine.call, pathsOf(path), modeWords(textOf(mode).replace(/^0o/, '')), false);
    return undefined;
  },
  makeFolder({ call }, { path }) {
    for (const folder of pathsOf(path)) makeFolder(call, folder);
    return undefined;
  },
  changeDirectory({ shell }, { path }) {
    shell.changeDirectory(textOf(path) || '$PWD');
    return undefined;
  },

  openArchive(machine, { path, mode }) {
    const [file] = pathsOf(path);
    if (!/^[wax]/.test(textOf(mode))) return { value: file ? read(machine.call, file, 'extract') : ANY_FILE };
    const sink = machine.opened((members = EMPTY) => {
      const packed = archive(machine.call, members, file);
      // An archive that is made in memory is later read from the buffer that it was given.
      if (path && !file) path.value = packed;
    });
    return { value: unknown([]), sink };
  },
  store({ call }, { self, path }) {
    for (const member of pathsOf(path)) self?.sink?.(read(call, member, 'archive', true));
    return undefined;
  },
  pack({ call }, { path, target, format }) {
    const members = concat(pathsOf(path ?? textThing('.')).map((member) => read(call, member, 'archive', true)));
    const [file] = pathsOf(target).map((base) => withText(base, base.text + (ARCHIVE_SUFFIXES[textOf(format)] ?? '')));
    archive(call, members, file);
    return file && { value: file };
  },
  extract({ call }, { self, path, target, signature }) {
    const [file] = signature.roles.includes('path') ? pathsOf(path) : [];
    extract(call, file ? read(call, file, 'extract') : (self?.value ?? ANY_FILE), pathsOf(target)[0]);
    return undefined;
  },
};

/** For a call that reads a file of its own where it is given none. */
export function readsByDefault(file: string): VerbHandler {
  return (machine, invocation) => readFiles(machine, { path: textThing(file), ...invocation });
}

/** A path of which nothing is known gives no row. */
function pathsOf(thing: Thing | undefined): Value[] {
  return valuesOf(thing)
    .filter(isEvident)
    .map((path) => ({ ...path, glob: path.text.includes('*') }));
}

function isRecursive({ signature, recursive }: Invocation): boolean {
  return signature.recursive ?? (recursive !== undefined && !/^false$/i.test(recursive.name ?? ''));
}

function open(machine: Machine, invocation: Invocation): Thing | undefined {
  const { path, mode } = invocation;
  const how = textOf(mode);
  if (path?.sink) return { ...path };
  if (!/[wax+]/.test(how)) return readFiles(machine, invocation);
  const method = how.startsWith('a') ? 'append' : undefined;
  const value = how.startsWith('r') ? readFiles(machine, invocation)?.value : undefined;
  return { value: value ?? unknown([]), sink: machine.opened((data) => writeFiles(machine, path, data, method)) };
}

/** Several languages read a URL as they do a file. */
function readFiles(machine: Machine, invocation: Invocation): Thing | undefined {
  const { path } = invocation;
  if (path?.sink) return { ...path };
  if (STANDARD_INPUT.test(textOf(path))) return PROCESS_VERBS.input(machine, invocation);
  if (isUrl(textOf(path))) return NETWORK_VERBS.request(machine, { ...invocation, url: path });
  const contents = pathsOf(path).map((file) => read(machine.call, file, 'show'));
  const result = {
    value: contents.length > 0 ? concat(contents) : concat([ANY_FILE, unknown(path?.value.sources ?? [])]),
  };
  // In awk, `getline line < file` fills the variable.
  if (invocation.self?.name === 'input') invocation.self.sink?.(result.value);
  return result;
}

function writeFiles(machine: Machine, paths: Thing | undefined, data?: Value, method?: 'append'): undefined {
  const files = pathsOf(paths);
  for (const path of files) write(machine.call, path, data, method);
  // Text for a file whose path is not known is a file's content all the same.
  if (files.length === 0 && data) machine.shell.contents.push(data);
}

/** Gives the pattern of the paths that it finds. Where the path is a folder, that is the bare names in it. */
function list({ call }: Machine, invocation: Invocation): Thing | undefined {
  const { path, name, signature } = invocation;
  const paths = pathsOf(path);
  for (const folder of paths) {
    for (const effect of touch(call, 'list', folder, undefined, isRecursive(invocation))) {
      if (textOf(name) !== '') effect['file.pattern'] = textOf(name);
    }
  }
  const inside = `/${signature.recursive ? '**/' : ''}${textOf(name) || '*'}`;
  const found = paths.map((each) =>
    each.glob ? each : signature.onSelf ? withText(each, each.text + inside) : literal('*'),
  );
  return listOf(found.map((value) => ({ value, name: signature.returns })));
}

function transfers(method: 'copy' | 'move' | 'link'): VerbHandler {
  return ({ call }, invocation) => {
    const [target = EMPTY] = pathsOf(invocation.target);
    const recursive = isRecursive(invocation);
    const sources = pathsOf(invocation.path);
    if (target === EMPTY) for (const source of sources) read(call, source, method, recursive);
    else if (sources.length === 0) write(call, target, ANY_FILE, method, recursive);
    else transfer(call, { method, sources, target, recursive });
    return undefined;
  };
}
