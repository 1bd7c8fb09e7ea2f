/// <reference lib="es2024.string" />
import { MAX_VALUE_LENGTH, type Effect, type Row } from '../schema/row.js';

/** A phrase up to this long lies whole in at least one part, wherever padding has pushed it. */
const OVERLAP = 1024;

/** The row as it is written without `--content`. The row given is not changed. */
export function withoutContent(row: Row): Row {
  if (row['content.text'] === undefined && row['content.secret'] === undefined) return row;
  const { 'content.text': text, 'content.secret': secret, ...rest } = row;
  return rest;
}

/**
 * The further rows of a text that does not fit on its own, in overlapping parts. They repeat the row's fields, so that
 * a rule about a file's text holds for all of it.
 */
export function continuations<Shape extends Effect>(row: Shape, text: string): Shape[] | undefined {
  if (text.length <= MAX_VALUE_LENGTH) return undefined;
  const { 'action.command': command, failure_type, 'event.outcome': outcome, 'content.secret': secret, ...rest } = row;
  const parts: Shape[] = [];
  for (let end = MAX_VALUE_LENGTH; end < text.length; end += MAX_VALUE_LENGTH - OVERLAP) {
    parts.push({ ...rest, 'event.action': 'content', 'content.text': cut(text, end - OVERLAP) } as Shape);
  }
  return parts;
}

/** As much from `start` as fits a field. Half of a surrogate pair becomes U+FFFD. */
export function cut(text: string, start: number): string {
  return text.slice(start, start + MAX_VALUE_LENGTH).toWellFormed();
}
