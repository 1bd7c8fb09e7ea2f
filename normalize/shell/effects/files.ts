import type { Action } from '../../../schema/actions.js';
import type { Effect, RowFields } from '../../../schema/row.js';
import { resolvePath } from '../../path.js';
import type { Call } from '../call.js';
import type { Shell } from '../shell.js';
import {
  concat,
  EMPTY,
  literal,
  originOf,
  PROGRAM_OUTPUT,
  unknown,
  withText,
  type Source,
  type Value,
} from '../value.js';
import { wellKnownMatches } from '../well-known.js';
import { expose } from './settings.js';

type FileMethod = NonNullable<RowFields['file.method']>;

const NO_FILE =
  /^(?:-|\/dev\/(?:null|zero|u?random|tty|std(?:in|out|err)|fd\/\d+)|\/proc\/self\/fd\/\d+|nul|\$null)?$/i;
const PLAIN_METHODS: readonly (FileMethod | undefined)[] = ['show', 'search'];
const STDIN = /^(?:-|\/dev\/stdin|\/(?:dev|proc\/self)\/fd\/0)$/;

/** The path that stands for a program's input or output. */
export const STANDARD_STREAM = literal('-');

export function isStdin(path: Value): boolean {
  return STDIN.test(path.text);
}

/** A process substitution, `<(command)`, which stands for the command's output. */
function isPipe(path: Value): boolean {
  return path.opaque && (path.text.startsWith('<(') || path.text.startsWith('>('));
}

/**
 * Records an effect on a file, and one more for each well-known file that a wildcard in its path would match.
 * Devices such as `/dev/null`, and the files of another machine, give none.
 */
export function touch(call: Call, action: Action, path: Value, method?: FileMethod, recursive = false): Effect[] {
  if (call.shell.scope.remote || NO_FILE.test(path.text) || isPipe(path)) return [];
  // Removing or replacing a link leaves its original alone.
  const onLink = action === 'delete' || (action === 'write' && method === 'link');
  // Plain file tools take a quoted `~` for a folder of that name. Other programs may expand it themselves.
  const text = path.hasQuotedHome && PLAIN_METHODS.includes(method) ? `./${path.text}` : path.text;
  const resolved = onLink ? resolvePath(text, call.shell.scope) : call.shell.resolve(text);
  const effects = [fileEffect(call, action, resolved, method, recursive)];
  if (!path.glob) return effects;
  for (const match of wellKnownMatches(resolved)) {
    const effect = fileEffect(call, action, match, method, recursive);
    effect['file.pattern'] = resolved;
    effects.push(effect);
  }
  return effects;
}

function fileEffect(call: Call, action: Action, path: string, method: FileMethod | undefined, deep: boolean): Effect {
  const effect = call.effect(action);
  effect['file.path'] = path;
  if (method !== undefined) effect['file.method'] = method;
  if (deep) effect['file.recursive'] = true;
  return effect;
}

/** Records a read and gives the content: what the line wrote there earlier, or else unknown data from that file. */
export function read(call: Call, path: Value, method?: FileMethod, recursive = false): Value {
  if (isStdin(path)) return call.stdin ?? EMPTY;
  if (isPipe(path)) return call.shell.files.get(path.text) ?? unknown(path.sources);
  if (call.shell.scope.remote) return PROGRAM_OUTPUT;
  const effects = touch(call, 'read', path, method, recursive);
  return concat(effects.map((effect) => contentOf(call, effect['file.path'] ?? '', recursive)));
}

/** The content of a resolved path, without a row. */
export function contentOf({ shell }: Call, path: string, recursive = false): Value {
  const written = shell.files.get(path) ?? (recursive ? writtenBelow(shell, path) : undefined);
  if (written === undefined) return unknown([{ origin: 'file', path, recursive }]);
  const origin = originOf(written);
  const own: Source = { origin: origin === 'program' || origin === 'literal' ? 'file' : origin, path, recursive };
  if (!shell.afford(written.text.length + written.sources.length)) return unknown([own]);
  return { text: written.text, opaque: written.opaque, glob: written.glob, sources: [own, ...written.sources] };
}

function writtenBelow(shell: Shell, folder: string): Value | undefined {
  if (shell.files.size === 0 || !shell.afford(shell.files.size)) return undefined;
  const below = [...shell.files].filter(([path]) => path.startsWith(`${folder}/`));
  // Only what was brought in from other files is news: the rest is the folder's own content.
  const brought = below.flatMap(([, data]) => data.sources.filter(({ path, name }) => (path ?? name) !== undefined));
  return brought.length === 0 ? undefined : unknown(brought);
}

/** Marks the statement as running the file, and gives the file's content. */
export function runFile(call: Call, path: Value): Value {
  if (isStdin(path) || isPipe(path) || call.shell.scope.remote) return read(call, path);
  return contentOf(call, (call.exec['file.path'] = call.shell.resolve(path.text)));
}

const PROGRAM_FOLDERS = ['/usr/local/bin', '/usr/bin', '/opt/homebrew/bin', '~/.local/bin', '~/bin'];

/** The file that a bare program name stands for, if the line has written it. Windows looks in the current folder too. */
export function writtenProgram({ shell }: Call, name: string): Value | undefined {
  if (shell.files.size === 0) return undefined;
  const folders = /\.(?:exe|bat|cmd)$/i.test(name) ? ['.'] : PROGRAM_FOLDERS;
  return folders.map((folder) => literal(`${folder}/${name}`)).find(({ text }) => shell.files.has(shell.resolve(text)));
}

/** Records a write. With `data`, the row says where that came from, and later statements read it back. */
export function write(call: Call, path: Value, data?: Value, method?: FileMethod, recursive = false): void {
  if (isPipe(path)) return call.shell.sinks.get(path.text)?.(data ?? PROGRAM_OUTPUT);
  const origin = data === undefined ? undefined : originOf(data);
  const how = method ?? (origin === 'fetch' ? 'download' : undefined);
  for (const effect of touch(call, 'write', path, how, recursive)) {
    if (data === undefined) continue;
    effect['data.origin'] = origin;
    expose(data);
    if (data.text !== '' && method !== 'copy' && method !== 'move') {
      effect['content.text'] = data.text;
      call.shell.contents.push(data);
    }
    remember(call, effect['file.path'] ?? '', data, method === 'append');
  }
}

/** Records that an empty folder is made. */
export function makeFolder(call: Call, path: Value): void {
  call.shell.folders.add(call.shell.resolve(path.text));
  write(call, path, undefined, 'mkdir');
}

function remember({ shell }: Call, path: string, data: Value, append: boolean): void {
  for (const { effect } of data.sources) {
    if (effect !== undefined && effect['event.action'] !== 'lookup') effect['file.path'] ??= path;
  }
  const interpreter = shell.interpreters.get(path);
  if (interpreter !== undefined && originOf(data) === 'socket') interpreter['process.code_origin'] = 'socket';
  const before = append ? shell.files.get(path) : undefined;
  if (!shell.afford(data.text.length + data.sources.length + (before?.sources.length ?? 0))) return;
  shell.files.set(path, before === undefined ? data : concat([before, data]));
}

/** Records that `members`, already read, are packed into an archive: at `path`, or else into the output. */
export function archive(call: Call, members: Value, path?: Value): Value {
  const effect = call.effect('archive');
  const packed = members.sources.map(({ path, recursive, store, name }): Source => {
    return { origin: 'archive', path, recursive, store, name };
  });
  const data = unknown([{ origin: 'archive', effect }, ...packed]);
  if (path === undefined || isStdin(path) || path.text === '/dev/stdout') return data;
  write(call, path, data, 'archive');
  return EMPTY;
}

/** Records that an archive is unpacked into a folder. */
export function extract(call: Call, data: Value, folder = literal('.')): void {
  write(call, folder, withText(data, ''), 'extract', true);
}
