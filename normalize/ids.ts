import { hash } from 'node:crypto';
import type { SharedFields } from '../schema/draft.js';
import type { Effect } from '../schema/row.js';

// Everything hashed here is masked first, so that no id can serve to test guesses at a secret.

/** A short text could itself be a password, which its hash would give away. */
export function isSafeToHash(text: string): boolean {
  return text.length >= 64;
}

/** 128 bits of SHA-256, in characters that need no escaping anywhere. */
function identify(text: string): string {
  return hash('sha256', text, 'hex').slice(0, 32);
}

/** With its length in front, no part can run into the next. */
function part(text = ''): string {
  return `${text.length}:${text}`;
}

/** The turn that an action belongs to. */
export function ownerOf(shared: SharedFields): string {
  const conversation = shared.conversation_id ?? `${part(shared['user.id'])}${part(shared['host.name'])}`;
  return `${part(conversation)}${part(shared.generation_id)}`;
}

export function actionId(owner: string, key: string): string {
  return identify(`${owner}${key}`);
}

/**
 * `occurrence` tells one call from an identical retry. The rest tells apart two reports of one call that differ in
 * what they know, such as the directory or the MCP server, since a SIEM keeps only the first row with each id.
 */
export function eventId(action: string, occurrence: string, effect: Effect, digest = ''): string {
  const where = `${part(effect['file.path'])}${part(effect['destination.domain'])}${part(effect['mcp.server'])}`;
  // A denial is one event, however many hooks report it and in whatever words.
  const detail = effect.failure_type ?? `${where}${effect['content.size'] ?? ''}:${digest}`;
  const position = effect['event.action'] === 'result' ? '' : effect['event.sequence'];
  return identify(`${action}${part(occurrence)}${effect['event.action']}${position}:${detail}`);
}

export function contentPartId(parentId: string, index: number): string {
  return identify(`${parentId}:${index}`);
}

export function contentDigest(masked: string): string | undefined {
  return isSafeToHash(masked) ? hash('sha256', masked, 'hex') : undefined;
}
