import type { Activity, Context, Folders, Plain } from '../activity.js';
import type { JsonObject } from '../json.js';

/** Reads one kind of log. It gives undefined for a record of any other kind, and no activity for mere bookkeeping. */
export type Source = (record: JsonObject) => readonly Activity[] | undefined;

const NOWHERE: Folders = { roots: [] };

/** Something that Cursor's servers recorded, so it has no folders. */
export function serverActivity(context: Context, call: Omit<Plain, 'kind'>, time: unknown): Activity {
  return {
    context: { 'ai_agent.name': 'cursor', ...context },
    folders: NOWHERE,
    call: { kind: 'plain', ...call },
    time,
  };
}
