import { JobError } from '../../schema/diagnostic.js';

const INDENT = '    ';
const LINE_WIDTH = 100;

export function quote(text: string): string {
  return `"${text.replace(/["\\]/g, '\\$&')}"`;
}

/** A name from the site's settings. SPL has no escape for a macro's backtick or a token's `$`, so both are refused. */
export function quoteName(name: string): string {
  if (/^[\w@.:/-]+$/.test(name)) return quote(name);
  throw new JobError(`${JSON.stringify(name)} cannot be a name in Splunk: use letters, digits and _ @ . : / - only.`);
}

/** Texts joined on one line where they fit, and otherwise on a line each. */
export function join(parts: readonly string[], separator: ', ' | ' AND ' | ' OR '): string {
  const width = parts.reduce((sum, part) => sum + separator.length + part.length, -separator.length);
  if (width <= LINE_WIDTH && !parts.some((part) => part.includes('\n'))) return parts.join(separator);
  return parts.join(separator === ', ' ? ',\n' : `\n${separator.trimStart()}`);
}

export function call(name: string, ...args: readonly string[]): string {
  const list = join(args, ', ');
  return list.includes('\n') ? `${name}(\n${indent(list)}\n)` : `${name}(${list})`;
}

export function command(name: string, body: string): string {
  return body.includes('\n') ? `| ${name}\n${indent(body)}` : `| ${name} ${body}`;
}

export function evalCommand(...assignments: readonly string[]): string {
  return command('eval', join(assignments, ', '));
}

export function whereCommand(...tests: readonly string[]): string {
  return command('where', join(tests, ' AND '));
}

/** False where the test is null. Splunk does not document what NOT and OR make of null, but does for `if`. */
export function definite(test: string): string {
  return call('if', test, 'true(), false()');
}

function indent(text: string): string {
  return INDENT + text.replaceAll('\n', `\n${INDENT}`);
}
