import { win32 } from 'node:path';
import { isUrl } from '../../../destination.js';
import { read } from '../../effects/files.js';
import { decoded } from '../../programs/encodings.js';
import { concat, HARMLESS_LENGTH, unknown, withText } from '../../value.js';
import type { DataVerb } from '../library.js';
import { combine, listOf, madeFrom, mapOf, mapText, textOf, textThing, type Thing } from '../thing.js';
import { sendTo } from './network.js';
import { PROCESS_VERBS } from './process.js';
import type { Invocation, VerbHandler } from './verb.js';

/** `%s`, `{}` and `{0}`. */
const FORMAT_SLOT = /(%[sdri]|\{\d*\})/;
const MAX_REPLACEMENT = 256;

export const DATA_VERBS: Readonly<Record<DataVerb, VerbHandler>> = {
  same: (_, { args: [first], given }) => (first ? { ...first } : mapOf(given)),
  encode: (_, { args }) => madeFrom(args),
  measure: () => undefined,
  decode(_, { data, format, signature }) {
    const isText = signature.roles.includes('format') && !/base64|hex|rot|zlib/i.test(textOf(format));
    return data && (isText ? { ...data } : { value: decoded(data.value) });
  },

  joinPath: (_, { args }) => joinPath(args),
  parent: (_, { path }) => path && mapText(path, (text) => (text === '' ? '' : win32.dirname(text))),
  home: () => textThing('~'),
  temporary: ({ shell }) => textThing(shell.scope.windows ? '~/AppData/Local/Temp' : '/tmp'),
  here: ({ shell }) => textThing(shell.scope.cwd ?? '.'),

  joinText: (_, { data, format }) => data && joinText(data, textOf(format)),
  split: (_, { args: [text, separator] }) => text && split(text, separator?.value.text),
  slice(_, { args: [text, ...bounds] }) {
    const isGlimpse = Number(textOf(bounds[1]) || NaN) <= HARMLESS_LENGTH;
    return text && !isGlimpse
      ? { ...madeFrom([text]), items: text.items?.slice(Number(textOf(bounds[0]))) }
      : undefined;
  },
  fill: (_, { args: [format, ...values] }) => format && fill(format, values),
  replace: (_, { args: [text, old, replacement] }) => text && replace(text, old, replacement),

  import(machine, invocation) {
    const { name } = invocation;
    if (isUrl(textOf(name))) return PROCESS_VERBS.include(machine, { ...invocation, path: name });
    const isData = name !== undefined && textOf(name).endsWith('.json');
    return isData ? { value: read(machine.call, name.value, 'show') } : { value: unknown([]), name: textOf(name) };
  },
  gather: (_, { args, named }) => (named?.size ? mapOf(new Map(named)) : listOf([...args])),
  make: (_, { given }) => ({ value: unknown([]), entries: given }),
  option: (_, invocation) => setOptions(invocation),

  put(machine, { self, target = self, data, address }) {
    if (data === undefined || target === undefined) return undefined;
    if (target.sink) target.sink(data.value);
    else if (address) sendTo(machine.call, address, data.value);
    else if (target.name?.endsWith('stdout')) machine.print(data.value);
    return { ...target };
  },
  receive: (_, { variable }) => ({
    value: unknown([]),
    sink: (data) => variable && Object.assign(variable, { value: data }),
  }),
  readInto: (_, { data, variable }) =>
    data && variable && Object.assign(variable, { value: data.value, items: undefined }),
  collect(_, { self, args }) {
    if (self === undefined) return undefined;
    self.value = madeFrom([self, ...args]).value;
    self.items?.push(...args.slice(0, 1));
    return undefined;
  },
};

/** A part that is absolute starts the path anew, as in most languages. */
export function joinPath(parts: readonly Thing[]): Thing {
  return combine(parts, (values) => {
    const start = values.findLastIndex(({ text }) => /^(?:~|[a-z]:)(?:[/\\]|$)/i.test(text));
    return concat(values.slice(Math.max(start, 0)), '/');
  });
}

export function joinText(list: Thing, separator: string): Thing {
  if (list.items === undefined || separator.length > MAX_REPLACEMENT) return madeFrom([list]);
  return combine(list.items, (values) => concat(values, separator));
}

export function split(text: Thing, separator: string | undefined): Thing {
  if (text.value.opaque) return madeFrom([text]);
  const parts = separator === undefined ? text.value.text.trim().split(/\s+/) : text.value.text.split(separator);
  return listOf(parts.map((part) => ({ value: withText(text.value, part) })));
}

export function fill(format: Thing, values: readonly Thing[]): Thing {
  const fillers = values.length === 1 ? (values[0]?.items ?? values) : values;
  const pieces = format.value.text.split(FORMAT_SLOT, MAX_REPLACEMENT);
  if (format.value.opaque || pieces.length === 1) return madeFrom([format, ...values]);
  return combine(
    pieces.map((piece, index) => {
      if (index % 2 === 0) return textThing(piece);
      return fillers[Number(/\d+/.exec(piece)?.[0] ?? (index - 1) / 2)] ?? madeFrom([]);
    }),
  );
}

export function replace(text: Thing, old: Thing | undefined, replacement: Thing | undefined): Thing {
  const known = old?.value.opaque === false && old.value.text !== '' && replacement?.value.opaque !== true;
  if (!known || textOf(replacement).length > MAX_REPLACEMENT)
    return madeFrom([text, ...(replacement ? [replacement] : [])]);
  return mapText(text, (before) => before.replaceAll(old.value.text, () => textOf(replacement)));
}

/** Sets options of the request in `target`, or of the one whose method this is. */
function setOptions({ self, target = self, name, data, given }: Invocation): undefined {
  if (name && data) target?.entries?.set(name.name ?? textOf(name), data);
  else for (const [role, thing] of given) if (role !== 'target') target?.entries?.set(role, thing);
}
