import { asText, isObject } from '../json.js';

const OUTPUT_KEYS = ['stdout', 'stderr', 'output', 'text', 'content', 'result', 'file', 'llmContent'];
const DEEPEST_OUTPUT = 4;

/** The text that a tool returned, from a string, a list of parts, or an object that holds either. */
export function outputText(value: unknown, depth = 0): string | undefined {
  if (typeof value === 'string' || depth === DEEPEST_OUTPUT) return asText(value);
  const parts: unknown[] = Array.isArray(value) ? value : isObject(value) ? OUTPUT_KEYS.map((key) => value[key]) : [];
  let text: string | undefined;
  for (const part of parts) {
    const more = part === undefined ? undefined : outputText(part, depth + 1);
    if (more !== undefined) text = text === undefined ? more : `${text}\n${more}`;
  }
  return text;
}
