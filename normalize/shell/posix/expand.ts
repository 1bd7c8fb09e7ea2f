import { parse } from 'unbash';
import type * as Bash from 'unbash';
import { assign } from '../effects/settings.js';
import { LIMITS } from '../limits.js';
import type { Shell } from '../shell.js';
import { concat, EMPTY, literal, unknown, UNKNOWN_ITEM, withText, type Value } from '../value.js';
import { hasWildcard } from '../wildcard.js';
import { braceAlternatives } from './braces.js';
import { expandParameter, variable } from './parameters.js';

/** The walker, as expansion sees it. */
export interface Expander {
  readonly shell: Shell;
  /** The code holds substitutions that have already run, and only stand for their unknown output. */
  readonly hasGaps: boolean;
  /** Runs a substitution's commands, and gives what they print. */
  substitute(script: Bash.ParsedScript | undefined, stdin?: Value): Value;
  /** Runs the substitutions in a node whose own value has no effect. */
  scan(node: Bash.SyntaxNode): void;
}

const SPECIAL = /[$`'"\\*?[{(]/;
const SINGLY_QUOTED = /^(?:'[^']*'|"[^"$`\\]*")$/;
const QUOTED_HOME = /^'(?:~|\$HOME|\$\{HOME\})\//;
const WINDOWS_PATH = /^(?:[a-zA-Z]:|\.{1,2}|~)\\[\w.-][\w.\\-]*$/;
/** A field of text in which unknown substitutions stand as they were written, spaces included. */
const OPAQUE_FIELD = /(?:\$\([^()]{0,200}\)|\S)+/g;
const MAX_WRITTEN_LENGTH = 200;

/** Most words need no second look at their parts, which is the parser's slow path. */
function plain({ text }: Bash.Word): Value | undefined {
  if (!SPECIAL.test(text)) return literal(text);
  // The shell would drop these backslashes, but the path that they spell is what was attempted.
  if (WINDOWS_PATH.test(text)) return literal(text.replaceAll('\\\\', '\\'));
  if (!SINGLY_QUOTED.test(text)) return undefined;
  const value = literal(text.slice(1, -1));
  return QUOTED_HOME.test(text) ? { ...value, hasQuotedHome: true } : value;
}

/** A word as one value, with no splitting: an assignment's right side, a here-string. */
export function expandWord(expander: Expander, word: Bash.Word): Value {
  return plain(word) ?? (word.parts === undefined ? literal(word.value) : expandQuoted(expander, word.parts));
}

export function expandQuoted(expander: Expander, parts: readonly Bash.WordPart[]): Value {
  return concat(parts.map((part) => concat(expandPart(expander, part), ' ')));
}

/** A word as the arguments that it becomes, after braces, expansions and splitting. */
export function expandFields(expander: Expander, word: Bash.Word): Value[] {
  const simple = plain(word);
  if (simple !== undefined) return [simple];
  const { parts } = word;
  if (parts === undefined) return [literal(word.value)];
  const braced = expandBraces(expander, parts);
  if (braced !== undefined) return braced;

  const fields = new Fields();
  for (const part of parts) {
    if (part.type === 'DoubleQuoted' || part.type === 'LocaleString') {
      if (part.parts.length === 0) fields.append(EMPTY);
      for (const child of part.parts) fields.appendEach(expandPart(expander, child));
    } else if (
      part.type === 'SimpleExpansion' ||
      part.type === 'ParameterExpansion' ||
      part.type === 'CommandExpansion'
    ) {
      fields.appendSplit(concat(expandPart(expander, part), ' '));
    } else {
      fields.appendEach(expandPart(expander, part));
    }
  }
  return fields.finish();
}

/** Expands the first brace expression, and reads each result as a word again, as the shell does. */
function expandBraces(expander: Expander, parts: readonly Bash.WordPart[]): Value[] | undefined {
  const at = parts.findIndex(({ type }) => type === 'BraceExpansion');
  const alternatives = at === -1 ? [] : braceAlternatives(parts[at]?.text ?? '', parts.length === 1);
  if (alternatives.length < 2) return undefined;
  const { shell } = expander;
  const [before, after] = [parts.slice(0, at), parts.slice(at + 1)].map((side) =>
    side.map(({ text }) => text).join(''),
  );
  return shell.deeper(() => {
    const fields: Value[] = [];
    for (const alternative of alternatives) {
      const text = `: ${before}${alternative}${after}`;
      if (fields.length >= LIMITS.fields) shell.flag('limit');
      if (fields.length >= LIMITS.fields || (!shell.afford(text.length * 8) && fields.length > 0)) break;
      const command = parse(text).commands[0]?.command;
      const word = command?.type === 'Command' ? command.suffix[0] : undefined;
      if (word?.type === 'Word') for (const field of expandFields(expander, word)) fields.push(field);
    }
    return fields;
  });
}

/** More than one value only for an array or `$@`. */
function expandPart(expander: Expander, part: Bash.WordPart): readonly Value[] {
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return [literal(part.value)];
    case 'Glob':
      return [{ ...literal(part.value), glob: true }];
    case 'DoubleQuoted':
    case 'LocaleString':
      return [expandQuoted(expander, part.parts)];
    case 'SimpleExpansion':
      return variable(expander.shell, part.text.slice(1), part.text, false);
    case 'ParameterExpansion':
      return expandParameter(expander.shell, part, (word) => expandWord(expander, word));
    case 'CommandExpansion':
      return [substituted(expander, part)];
    case 'ProcessSubstitution':
      return [processSubstitution(expander, part)];
    case 'ArithmeticExpansion':
      expander.scan(part);
      return [unknown([], part.text)];
    case 'ExtendedGlob':
    case 'BraceExpansion':
      expander.scan(part);
      return [literal(part.text)];
  }
}

function substituted(expander: Expander, { script, text: written }: Bash.CommandExpansionPart): Value {
  const { substitutions } = expander.shell;
  const earlier = expander.hasGaps ? substitutions.get(written) : undefined;
  if (earlier !== undefined) return earlier;
  const output = expander.substitute(script);
  let end = output.text.length;
  while (output.text[end - 1] === '\n') end--;
  if (end > 0 || !output.opaque) return withText(output, output.text.slice(0, end));
  const inner = written.slice(written[0] === '`' ? 1 : 2, -1);
  const gap = unknown(
    output.sources,
    inner.length > MAX_WRITTEN_LENGTH || /[()\n]/.test(inner) ? UNKNOWN_ITEM : `$(${inner})`,
  );
  substitutions.set(gap.text, gap);
  return gap;
}

function processSubstitution(expander: Expander, { operator, script, text }: Bash.ProcessSubstitutionPart): Value {
  const { files, sinks } = expander.shell;
  if (operator === '<') {
    files.set(text, expander.substitute(script));
  } else {
    sinks.set(text, (data) => {
      sinks.delete(text);
      expander.substitute(script, data);
    });
  }
  return unknown([], text);
}

/** Performs an assignment, and gives the variable's new value. */
export function assignFrom(expander: Expander, { name, value, append, index }: Bash.Assignment): Value {
  const { shell } = expander;
  const isArray = value.type === 'ArrayValue';
  let values = isArray ? value.elements.flatMap((word) => expandFields(expander, word)) : [expandWord(expander, value)];
  if (isArray || index !== undefined) {
    const before = append === true || index !== undefined ? (shell.scope.variables.get(name) ?? []) : [];
    if (shell.afford(before.length)) values = [...before, ...values];
  } else if (append === true) {
    values = [concat([...variable(shell, name, `$${name}`, false), ...values])];
  }
  assign(shell, name, values);
  return concat(values, ' ');
}

/** Collects the arguments that one word becomes. */
class Fields {
  private readonly done: Value[] = [];
  private pieces: Value[] = [];

  append(value: Value): void {
    this.pieces.push(value);
  }

  appendEach(values: readonly Value[]): void {
    for (const [index, value] of values.entries()) {
      if (index > 0) this.close();
      this.append(value);
    }
  }

  /** Appends the result of an unquoted expansion, which white space splits and whose wildcards count. */
  appendSplit(value: Value): void {
    const { text, opaque, sources } = value;
    if (/^\s/.test(text)) this.close();
    const words = text.match(opaque ? OPAQUE_FIELD : /\S+/g) ?? [];
    this.appendEach(words.map((word) => ({ text: word, opaque, sources, glob: value.glob || hasWildcard(word) })));
    if (/\s/.test(text.slice(-1))) this.close();
  }

  finish(): Value[] {
    this.close();
    return this.done;
  }

  private close(): void {
    if (this.pieces.length === 0) return;
    this.done.push(concat(this.pieces));
    this.pieces = [];
  }
}
