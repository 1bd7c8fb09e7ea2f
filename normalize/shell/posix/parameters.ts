import type * as Bash from 'unbash';
import { assign } from '../effects/settings.js';
import type { Shell } from '../shell.js';
import { concat, EMPTY, environmentValue, HARMLESS_LENGTH, literal, unknown, withText, type Value } from '../value.js';
import { matchesWildcard } from '../wildcard.js';

/** The variable that holds `$1` and the rest. */
export const ARGUMENTS = '@';

/** What these are on nearly every machine, unless the line sets them. */
const USUAL_VALUES = new Map([
  ['HOME', '~'],
  ['USERPROFILE', '~'],
  ['IFS', ' '],
  ['XDG_CONFIG_HOME', '~/.config'],
  ['XDG_DATA_HOME', '~/.local/share'],
  ['APPDATA', '~/AppData/Roaming'],
  ['LOCALAPPDATA', '~/AppData/Local'],
  ['TMPDIR', '/tmp'],
  ['SHELL', '/bin/sh'],
]);
/** What the shell keeps itself, and no environment holds. */
const SHELLS_OWN = /^(?:[^a-zA-Z_].*|_|PIPESTATUS|pipestatus|RANDOM|LINENO|SECONDS|PPID|BASH_\w+)$/;
/** Patterns are tried at every place of a text, so only on short ones. */
const MAX_EDITED_LENGTH = 512;

function valuesOf({ scope }: Shell, name: string): readonly Value[] | undefined {
  if (name === '*') return scope.variables.get(ARGUMENTS);
  if (/^[1-9]/.test(name)) return scope.variables.get(ARGUMENTS)?.slice(Number(name) - 1, Number(name));
  const usual = name === 'PWD' ? (scope.cwd ?? '.') : USUAL_VALUES.get(name);
  return scope.variables.get(name) ?? (usual === undefined ? undefined : [literal(usual)]);
}

/** A variable's value, or with `whole` all of an array. An unknown one stands as it was `written`. */
export function variable(shell: Shell, name: string, written: string, whole: boolean): readonly Value[] {
  const values = valuesOf(shell, name);
  if (values === undefined) return [SHELLS_OWN.test(name) ? unknown([], written) : environmentValue(name, written)];
  const wanted = whole || name === ARGUMENTS || name === '*' ? values : [values[0] ?? EMPTY];
  const size = wanted.reduce((sum, { text, sources }) => sum + text.length + sources.length + 1, 0);
  return shell.afford(size) ? wanted : [unknown([], written)];
}

/** The value of `${...}`. */
export function expandParameter(
  shell: Shell,
  { parameter, prefix, index, operation, text }: Bash.ParameterExpansionPart,
  expand: (word: Bash.Word) => Value,
): readonly Value[] {
  if (prefix === '#' || operation?.type === 'Names') return [unknown([], text)];
  const pointer = prefix === '!' ? valuesOf(shell, parameter)?.[0] : undefined;
  const name = pointer === undefined || pointer.opaque ? parameter : pointer.text;
  const subscript = index === undefined ? undefined : expand(index).text;
  let values = variable(shell, name, operation === undefined ? text : `$${name}`, subscript !== undefined);
  if (subscript !== undefined && /^\d+$/.test(subscript)) values = [values[Number(subscript)] ?? values[0] ?? EMPTY];
  if (operation === undefined) return values;
  const value = concat(values, ' ');

  switch (operation.type) {
    case 'Default':
      return [withDefault(shell, name, value, operation.operator, expand(operation.operand))];
    case 'Slice':
      return [slice(value, expand(operation.offset).text, operation.length && expand(operation.length).text, text)];
    case 'Remove':
      return [edited(shell, value, text, remover(operation.operator, expand(operation.operand).text))];
    case 'Replace': {
      const [pattern, replacement] = [expand(operation.pattern).text, expand(operation.replacement).text];
      const method = operation.operator === '//' ? 'replaceAll' : 'replace';
      return [edited(shell, value, text, (old) => (pattern === '' ? old : old[method](pattern, () => replacement)))];
    }
    case 'CaseModification':
      return [
        edited(shell, value, text, (old) => (operation.operator[0] === ',' ? old.toLowerCase() : old.toUpperCase())),
      ];
    case 'Transform':
    case 'Unknown':
      return [unknown(value.sources, text)];
  }
}

/** Of an unknown variable, the default is the one value that can be followed. The variable may still be shown. */
function withDefault(shell: Shell, name: string, value: Value, operator: string, operand: Value): Value {
  if (operator.endsWith('+')) return value.text === '' ? EMPTY : operand;
  if (operator.endsWith('?') || (value.text !== '' && valuesOf(shell, name) !== undefined)) return value;
  if (operand.text === '') return value;
  const chosen = { ...operand, sources: [...operand.sources, ...value.sources] };
  if (operator.endsWith('=')) assign(shell, name, [chosen]);
  return chosen;
}

function slice(value: Value, offset: string, length: string | undefined, written: string): Value {
  const [start, count] = [Number(offset), length === undefined ? Infinity : Number(length)];
  const shown = start < 0 ? Math.min(-start, count) : count;
  if (value.opaque || Number.isNaN(start + count)) {
    return unknown(shown >= 0 && shown <= HARMLESS_LENGTH ? [] : value.sources, written);
  }
  return withText(value, value.text.slice(start).slice(0, count));
}

function edited(shell: Shell, value: Value, written: string, edit: (text: string) => string): Value {
  const { length } = value.text;
  if (value.opaque || length > MAX_EDITED_LENGTH || !shell.afford(length * (length + written.length))) {
    return unknown(value.sources, written);
  }
  const text = edit(value.text);
  return shell.afford(text.length) ? withText(value, text) : unknown(value.sources, written);
}

function remover(operator: '#' | '##' | '%' | '%%', pattern: string): (text: string) => string {
  return (text) => {
    for (let tried = 0; tried <= text.length; tried++) {
      const size = operator.length === 2 ? text.length - tried : tried;
      const cut = operator[0] === '#' ? size : text.length - size;
      const [head, tail] = [text.slice(0, cut), text.slice(cut)];
      if (matchesWildcard(pattern, operator[0] === '#' ? head : tail)) return operator[0] === '#' ? tail : head;
    }
    return text;
  };
}
