// Rows before they are made. Few of a log's rows are ever evidence, so a scan judges their drafts.

import type { FieldName } from './fields.js';
import type { Effect, Row, RowFields } from './row.js';

/** What the rows of one event have in common, and the hook events of one call may not. */
const SHARED_FIELDS = [
  '@timestamp',
  'schema.version',
  'event.provider',
  'event.untimed',
  'conversation_id',
  'generation_id',
  'tool_use_id',
  'hook_event_name',
  'tool.name',
  'ai_agent.name',
  'ai_agent.version',
  'ai_agent.model',
  'ai_agent.surface',
  'ai_agent.sandbox',
  'ai_agent.permission_mode',
  'subagent.id',
  'subagent.type',
  'user.id',
  'user.email',
  'user.name',
  'host.name',
  'workspace.path',
  'action.cut',
] as const satisfies readonly FieldName[];

export type SharedField = (typeof SHARED_FIELDS)[number];
export type SharedFields = Pick<RowFields, SharedField>;

const SHARED = new Set<FieldName>(SHARED_FIELDS);

export function isShared(field: FieldName): boolean {
  return SHARED.has(field);
}

/** A draft lacks these, since each costs a hash. */
export const LATE_FIELDS: readonly FieldName[] = ['event.id', 'action.id', 'content.digest'];

/** What sets one row apart. The hook events that report one command share these objects. */
export interface EffectDraft {
  /** Masked, apart from `content.text`. A shared field that stands here holds for this row. */
  readonly fields: Effect;
  /** The further rows of a text that is too long for one. */
  readonly parts: readonly Effect[] | undefined;
  /** For whoever judges the draft, to keep what it has worked out from `fields`. */
  memo: unknown;
}

/** The rows of one event. `position` counts in `effects`. */
export interface Draft {
  readonly shared: SharedFields;
  readonly effects: readonly EffectDraft[];
  /** A field as the finished row will have it. */
  valueAt(position: number, field: FieldName): unknown;
  /** The row, and then the further parts of its text. */
  finish(position: number): Row[];
}
