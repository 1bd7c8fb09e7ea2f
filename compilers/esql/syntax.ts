// Literals and layout. Text from a rule reaches a query only through this file.

import { formatDuration } from '../../schema/duration.js';

const ESCAPES: Readonly<Record<string, string>> = { '\n': '\\n', '\r': '\\r', '\t': '\\t', '"': '\\"', '\\': '\\\\' };
const UNITS: Readonly<Record<string, string>> = { d: 'day', h: 'hour', m: 'minute', s: 'second' };

/** Parts that fit in this many columns share a line. */
const SHORT = 72;

/** Never holds a line break, so layout may indent any line of an expression. */
export function quote(text: string): string {
  // Triple quotes have no escapes, which spares patterns their doubled backslashes.
  if (text.includes('\\') && !/["\n\r\t]/.test(text)) return `"""${text}"""`;
  return `"${text.replace(/["\\\n\r\t]/g, (special) => ESCAPES[special] as string)}"`;
}

/** A site's name for a field. Always in backticks, since it may be a keyword of ES|QL. */
export function quoteName(name: string): string {
  return `\`${name.replaceAll('`', '``')}\``;
}

export function indexName(name: string): string {
  return /^[\w.*-]+$/.test(name) ? name : quote(name);
}

export function instant(time: number): string {
  return `TO_DATETIME("${new Date(time).toISOString()}")`;
}

export function span(milliseconds: number): string {
  const text = formatDuration(milliseconds);
  const amount = text.slice(0, -1);
  return `${amount} ${UNITS[text.slice(-1)]}${amount === '1' ? '' : 's'}`;
}

export function comment(text: string): string {
  return `// ${text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').trim()}`;
}

/** Opens a part of a long query. */
export function heading(text: string): string {
  return `\n${comment(`--- ${text}`)}`;
}

/** `lead` and then `text`, whose further lines are indented to stay under its first. */
export function hang(lead: string, text: string): string {
  return lead + text.replaceAll('\n', `\n${' '.repeat(lead.length)}`);
}

export function fitsOnLine(parts: readonly string[]): boolean {
  const width = parts.reduce((sum, part) => sum + part.length, 2 * (parts.length - 1));
  return width <= SHORT && !parts.some((part) => part.includes('\n'));
}

/** Comma-separated: on one line, or else a line each. */
export function list(items: readonly string[]): string {
  return items.join(fitsOnLine(items) ? ', ' : ',\n');
}

/** Comma-separated, with as many on each line as fit. */
export function filledList(items: readonly string[]): string {
  const lines: string[][] = [];
  for (const item of items) {
    const line = lines.at(-1);
    if (line && fitsOnLine([...line, item])) line.push(item);
    else lines.push([item]);
  }
  return lines.map((line) => line.join(', ')).join(',\n');
}

export function stage(command: string, ...items: readonly string[]): string {
  return hang(`| ${command} `, list(items));
}

export function stats(aggregates: readonly string[], by: readonly string[]): string {
  return `${stage('STATS', ...aggregates)}\n${hang('     BY ', list(by))}`;
}
