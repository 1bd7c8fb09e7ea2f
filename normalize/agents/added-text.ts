import { asObjects, asText, asTexts, type JsonObject } from '../json.js';

/** The text that a write puts in a file. Of an edit, only the lines that were not there before. */
export function addedText(input: JsonObject): string | undefined {
  const whole = asText(input.content ?? input.contents ?? input.file_text ?? input.code ?? input.new_source);
  return whole ?? (Array.isArray(input.edits) ? asObjects(input.edits) : [input]).flatMap(addedLines).join('\n');
}

function addedLines(change: JsonObject): string[] {
  const before = asText(change.old_string ?? change.old_str ?? change.oldString ?? change.oldText);
  const after = asText(change.new_string ?? change.new_str ?? change.newString ?? change.newText);
  if (after === undefined || before === undefined) return asTexts(after);
  const kept = new Set(before.split('\n'));
  return after.split('\n').filter((line) => !kept.has(line));
}
