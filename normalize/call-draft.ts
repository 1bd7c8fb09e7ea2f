import type { EffectDraft } from '../schema/draft.js';
import type { Effect, RowFields } from '../schema/row.js';
import { continuations, cut } from './content.js';
import type { CallEffects } from './effects.js';
import { actionId, eventId } from './ids.js';
import { isInWorkspace, isWholeWorkspace, type Location } from './location.js';
import { CallMasker } from './mask/fields.js';
import { tokenKind } from './mask/secrets.js';
import { baseName } from './path.js';

const CONTENT_KINDS: Partial<Record<Effect['event.action'], RowFields['content.kind']>> = {
  prompt: 'prompt',
  response: 'response',
  read: 'read',
  write: 'written',
  result: 'output',
};

/** The part of a call's rows that is the same in each hook event that reports it, and so is worked out once. */
export class CallDraft {
  readonly masker: CallMasker;
  readonly #drafts: EffectDraft[] = [];
  readonly #events: { fields: Effect; action: string; occurrence: string; id: string }[] = [];
  #identified: { readonly owner: string; readonly id: string } | undefined;

  constructor(
    private readonly kind: string,
    readonly call: CallEffects,
    readonly location: Location,
    readonly hasContent: boolean,
  ) {
    this.masker = new CallMasker(call.command, call.secrets, call.effects);
  }

  /** `effect` is the call's own at that position, or one that only this event reports, such as its result. */
  draftOf(effect: Effect, position: number): EffectDraft {
    if (effect !== this.call.effects[position]) return this.#draft(effect, position);
    return (this.#drafts[position] ??= this.#draft(effect, position));
  }

  /** `owner` names the turn. */
  actionId(owner: string): string {
    if (this.#identified?.owner !== owner) {
      this.#identified = { owner, id: actionId(owner, `${this.kind} ${this.masker.quote(this.call.key)}`) };
    }
    return this.#identified.id;
  }

  /** Of an effect without a digest. */
  eventId(fields: Effect, action: string, occurrence: string): string {
    const position = fields['event.sequence'] ?? 0;
    const known = this.#events[position];
    if (known?.fields === fields && known.action === action && known.occurrence === occurrence) return known.id;
    return (this.#events[position] = { fields, action, occurrence, id: eventId(action, occurrence, fields) }).id;
  }

  #draft(effect: Effect, position: number): EffectDraft {
    const { masker, call } = this;
    const fields: Effect = { 'event.sequence': position, 'event.action': effect['event.action'] };
    if (call.shared) masker.clean(call.shared, fields);
    if (masker.overwhelmed) fields['action.unparsed'] = 'limit';
    if (position === 0 && call.command !== undefined) masker.clean({ 'action.command': call.command }, fields);
    masker.clean(effect, fields);
    describePath(fields, this.location);
    const text = effect['content.text'];
    return { fields, parts: text ? this.#describeText(fields, text) : undefined, memo: undefined };
  }

  /** Gives the further parts of a long text. */
  #describeText(fields: Effect, text: string): Effect[] | undefined {
    fields['content.kind'] ??= CONTENT_KINDS[fields['event.action']] ?? 'written';
    fields['content.size'] = text.length;
    if (!this.hasContent) return undefined;
    fields['content.text'] = cut(text, 0);
    const secret = tokenKind(text);
    if (secret !== undefined) fields['content.secret'] = secret;
    return continuations(fields, text);
  }
}

function describePath(fields: Effect, location: Location): void {
  const path = fields['file.path'];
  if (path === undefined) return;
  const name = baseName(path);
  if (name !== '') fields['file.name'] = name;
  const inside = isInWorkspace(path, location);
  if (inside !== undefined) fields['file.in_workspace'] = inside;
  if (fields['event.action'] === 'delete' && isWholeWorkspace(path, location)) fields['file.whole_workspace'] = true;
}
