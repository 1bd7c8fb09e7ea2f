// What one commit did to one file.

import type { Effect, RowFields } from '../../schema/row.js';
import type { Activity, Context } from '../activity.js';
import { asObject, asText, asTexts, isObject, type JsonObject } from '../json.js';

/** The record that `--git` makes. A new file has no `before`, and a deleted one no `after`. */
export interface FileChange {
  readonly commit: string;
  readonly timestamp: number;
  readonly author: { readonly name: string; readonly email: string };
  readonly repository: string;
  readonly before?: FileVersion;
  readonly after?: FileVersion;
  /** The added lines of a text file. */
  readonly added?: string;
  /** There were too many to keep them all. */
  readonly cut?: boolean;
}

export interface FileVersion {
  /** From the top of the repository. */
  readonly path: string;
  readonly mode?: string;
  readonly blob?: string;
}

const [PLAIN, EXECUTABLE, SYMBOLIC_LINK] = ['100644', '100755', '120000'];

export function readFileChange(record: JsonObject): Activity[] | undefined {
  const commit = asText(record.commit);
  if (commit === undefined) return undefined;
  const [before, after] = [versionOf(record.before), versionOf(record.after)];
  if (!before && !after) return undefined;
  const author = asObject(record.author);
  const context: Context = {
    'event.provider': 'git',
    generation_id: commit,
    'user.email': asText(author?.email),
    'user.name': asText(author?.name),
  };
  const effects = effectsOf(before, after, {
    'content.text': asText(record.added),
    'action.cut': record.cut === true || undefined,
  });
  const call = { kind: 'plain', key: (after ?? before)?.path ?? '', effects } as const;
  return [{ context, folders: { roots: asTexts(record.repository) }, call }];
}

function versionOf(given: unknown): FileVersion | undefined {
  if (!isObject(given) || typeof given.path !== 'string') return undefined;
  return { path: given.path, mode: asText(given.mode), blob: asText(given.blob) };
}

function effectsOf(before: FileVersion | undefined, after: FileVersion | undefined, text: RowFields): Effect[] {
  if (!after) return before ? [on(before, 'delete')] : [];
  const write = (method: RowFields['file.method']): Effect =>
    on(after, 'write', { 'file.method': after.mode === SYMBOLIC_LINK ? 'link' : method, ...text });
  if (!before) return [write(undefined)];
  const permits = permitsOf(before, after);
  if (before.path !== after.path) return [on(before, 'delete', { 'file.method': 'move' }), write('move'), ...permits];
  const isOnlyMode = permits.length > 0 && before.blob === after.blob;
  return isOnlyMode ? permits : [write('edit'), ...permits];
}

function permitsOf(before: FileVersion, after: FileVersion): Effect[] {
  if (before.mode === PLAIN && after.mode === EXECUTABLE) return [on(after, 'permit', { 'file.mode': '|execute|' })];
  if (before.mode === EXECUTABLE && after.mode === PLAIN) return [on(after, 'permit', { 'file.mode': '|no-execute|' })];
  return [];
}

/** Paths stay relative, so that no alert depends on where the repository is checked out. */
function on({ path }: FileVersion, action: Effect['event.action'], fields?: RowFields): Effect {
  // A folder that is named `~` or `c:` must not pass for the home directory or a drive.
  const relative = /^(?:~|[a-z]:)/i.test(path) ? `./${path}` : path;
  return { ...fields, 'event.action': action, 'file.path': relative, 'file.in_workspace': true };
}
