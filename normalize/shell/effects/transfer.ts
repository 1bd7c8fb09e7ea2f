import { posix } from 'node:path';
import { isUrl } from '../../destination.js';
import { baseName } from '../../path.js';
import type { Call } from '../call.js';
import { PROGRAM_OUTPUT, withText, type Value } from '../value.js';
import { isWellKnownFolder } from '../well-known.js';
import { read, touch, write } from './files.js';
import { fetch, send } from './network.js';

interface Transfer {
  readonly method: 'copy' | 'move' | 'link';
  readonly sources: readonly Value[];
  readonly target: Value;
  /** The target is certain to be a folder. */
  readonly folder?: boolean | undefined;
  readonly recursive?: boolean | undefined;
  /** With it, `host:path` and URLs lie on another machine. `container` is a place that no network leads to. */
  readonly protocol?: string | undefined;
}

/** Records a copy, move or link of each source. Gives the data where the target is the output, `-`. */
export function transfer(call: Call, job: Transfer): Value {
  const { method, sources, target, protocol } = job;
  const outbound = protocol !== undefined && isElsewhere(target);
  const networked = protocol !== 'container';
  const share = method === 'link' || outbound ? undefined : shareOf(call, target);
  let output = PROGRAM_OUTPUT;
  for (const named of sources) {
    const source = method === 'link' ? linkedPath(call, job, named) : named;
    const inbound = protocol !== undefined && isElsewhere(source);
    const recursive = job.recursive === true || (method === 'move' && isFolder(call, source.text) !== false);
    let data = PROGRAM_OUTPUT;
    if (!inbound) data = read(call, source, outbound && networked ? 'upload' : method, recursive);
    else if (networked) data = fetch(call, source, protocol);
    if (method === 'move' && !inbound) touch(call, 'delete', source, 'move', recursive);

    if (target.text === '-') output = data;
    else if (!outbound) arrive(call, job, source, data, inbound, recursive);
    else if (networked) send(call, target.text, data, protocol);
    if (share !== undefined) send(call, share, data, 'smb');
  }
  return output;
}

/** A symbolic link's relative original starts from the link's own folder. */
function linkedPath(call: Call, job: Transfer, source: Value): Value {
  const symbolic = /\|(?:-s|--symbolic)\|/.test(call.exec['process.options'] ?? '');
  if (!symbolic || /^(?:[/~$]|[a-z]:)/i.test(source.text)) return source;
  const [link = ''] = landingPlaces(call, job, source.text);
  return withText(source, `${posix.dirname(link)}/${source.text}`);
}

/** The server of a Windows share, `\\server\share`. */
function shareOf({ shell }: Call, { text }: Value): string | undefined {
  return /^\/\/([^/]+)\//.exec(shell.resolve(text))?.[1];
}

function isElsewhere({ text }: Value): boolean {
  return isUrl(text) ? !text.startsWith('file:') : /^(?![a-z]:[/\\]|[./~])[^:]+:/i.test(text);
}

function arrive(call: Call, job: Transfer, source: Value, data: Value, inbound: boolean, recursive: boolean): void {
  const { shell } = call;
  const method = inbound && job.protocol !== 'container' ? 'download' : job.method;
  for (const path of landingPlaces(call, job, inbound ? source.text.replace(/^[^:]*:/, '') : source.text)) {
    write(call, { ...job.target, text: path, glob: job.target.glob || source.glob }, data, method, recursive);
    if (inbound || shell.scope.remote) continue;
    const place = shell.resolve(path);
    shell.originals.set(place, { path: shell.resolve(source.text), link: method === 'link' });
  }
}

/** Where a source ends up. If the target may be a file or a folder, both. */
function landingPlaces(call: Call, { target, sources, folder, method }: Transfer, source: string): string[] {
  const name = baseName(source);
  const onlyContent = name === '.' || name === '' || (source.endsWith('/') && call.name === 'rsync');
  if (onlyContent) return [target.text];
  const inside = `${target.text.replace(/\/$/, '')}/${name}`;
  if (folder === true || sources.length > 1 || target.text.endsWith('/')) return [inside];
  const known = isFolder(call, target.text);
  const renamed = baseName(target.text) === name || (known === undefined && isSavedAside(source, target.text));
  if (known === false || (known === undefined && method === 'link') || renamed) return [target.text];
  // A folder that is renamed to a well-known name replaces it.
  const certain = known === true && (isFolder(call, source) === false || /^(?:\.\.?|~|\/tmp)$/.test(target.text));
  return certain ? [inside] : [target.text, inside];
}

/** `cp -r .git .git-old` and `cp -r .cursor saved` keep a dot folder under another name. */
function isSavedAside(source: string, target: string): boolean {
  const name = baseName(source);
  const isBeside = isWellKnownFolder(source) === true && /^[\w.-]+$/.test(target);
  return name[0] === '.' && (isBeside || baseName(target).startsWith(`${name}-`));
}

/** What the line and the name tell. Undefined where it may be either. */
function isFolder({ shell }: Call, path: string): boolean | undefined {
  const name = baseName(path);
  if (/^(?:\.\.?|~)$/.test(name) || path.endsWith('/') || shell.folders.has(shell.resolve(path))) return true;
  return isWellKnownFolder(name) ?? (/.\.[a-z]\w{0,7}$/i.test(name) ? false : undefined);
}
