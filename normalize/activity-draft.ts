import type { Draft, EffectDraft, SharedFields } from '../schema/draft.js';
import type { FieldName } from '../schema/fields.js';
import { SCHEMA_VERSION, type Effect, type Row, type RowFields } from '../schema/row.js';
import type { CallDraft } from './call-draft.js';
import { continuations, cut } from './content.js';
import { contentDigest, contentPartId, eventId, ownerOf } from './ids.js';

/** The one place where an activity's rows are finished: given their ids, and their text masked. */
export class ActivityDraft implements Draft {
  readonly effects: readonly EffectDraft[];
  #actionId: string | undefined;
  #head: Row | undefined;

  /** `unmasked` has the effects with their texts whole. */
  constructor(
    private readonly call: CallDraft,
    private readonly unmasked: readonly Effect[],
    readonly shared: SharedFields,
  ) {
    this.effects = unmasked.map((effect, position) => call.draftOf(effect, position));
  }

  valueAt(position: number, field: FieldName): unknown {
    const { fields } = this.effects[position] as EffectDraft;
    switch (field) {
      case 'action.id':
        return this.#action();
      case 'event.id':
        return this.#eventId(fields, contentDigest(this.#maskedText(position)));
      case 'content.digest':
      case 'content.text':
        return this.finish(position)[0]?.[field];
      default:
        return fields[field] ?? (this.shared as RowFields)[field];
    }
  }

  finish(position: number): Row[] {
    const { fields } = this.effects[position] as EffectDraft;
    const text = this.#maskedText(position);
    const digest = contentDigest(text);
    const row: Row = { ...(this.#head ??= this.#makeHead()), ...fields };
    const id = (row['event.id'] = this.#eventId(fields, digest));
    if (digest !== undefined) row['content.digest'] = digest;
    if (text === '' || !this.call.hasContent) return [row];
    row['content.text'] = cut(text, 0);
    const parts = continuations(row, text) ?? [];
    for (const [index, part] of parts.entries()) part['event.id'] = contentPartId(id, index);
    return [row, ...parts];
  }

  /** The fields that each row starts with, in their order. A row puts in its own id, position and action. */
  #makeHead(): Row {
    const shared: RowFields = this.shared;
    const head: Row = {
      '@timestamp': '',
      'schema.version': SCHEMA_VERSION,
      'event.id': '',
      'action.id': this.#action(),
      'event.sequence': 0,
      'event.action': 'other',
    };
    for (const key in shared) {
      const value = shared[key as FieldName];
      if (value !== undefined) (head as Record<string, unknown>)[key] = value;
    }
    return head;
  }

  #action(): string {
    return (this.#actionId ??= this.call.actionId(ownerOf(this.shared)));
  }

  #eventId(fields: Effect, digest: string | undefined): string {
    const occurrence = this.shared.tool_use_id ?? this.shared['@timestamp'] ?? '';
    return digest === undefined
      ? this.call.eventId(fields, this.#action(), occurrence)
      : eventId(this.#action(), occurrence, fields, digest);
  }

  #maskedText(position: number): string {
    const text = this.unmasked[position]?.['content.text'];
    return text ? this.call.masker.quote(text) : '';
  }
}
