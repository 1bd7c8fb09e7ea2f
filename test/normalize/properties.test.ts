import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { withoutContent } from '../../normalize/content.js';
import { isObject } from '../../normalize/json.js';
import { RecordError } from '../../normalize/record-error.js';
import { AGENTS, FIELD_NAMES, fieldSpec, isFieldName } from '../../schema/fields.js';
import { MAX_VALUE_LENGTH, type Row } from '../../schema/row.js';
import { fixtureRecords, fixturesOf, normalize } from './payloads.js';

const RUNS = { seed: Number(process.env.HOOKRULES_SEED ?? 1), numRuns: Number(process.env.HOOKRULES_CASES ?? 3000) };
const RECORDS = AGENTS.flatMap(fixturesOf).flatMap(fixtureRecords);

function pathsOf(value: unknown): string[][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, member]) => [[key], ...pathsOf(member).map((path) => [key, ...path])]);
}

function replaced(value: unknown, [key, ...rest]: string[], replacement: unknown): unknown {
  if (key === undefined) return replacement;
  if (Array.isArray(value))
    return value.map((item, index) => (String(index) === key ? replaced(item, rest, replacement) : item));
  return isObject(value) ? { ...value, [key]: replaced(value[key], rest, replacement) } : value;
}

const KEYS = [
  ...new Set(RECORDS.flatMap(pathsOf).flat()),
  '__proto__',
  'constructor',
  'toString',
  'raw',
  'hits',
  'schema.version',
];
const hostile = fc.oneof(
  fc.constantFrom(
    '',
    '/',
    '\ud800',
    '😀'.repeat(5000),
    '__proto__',
    'constructor',
    'mcp__a__b',
    'MCP:',
    '{"__proto__":{"polluted":1}}',
  ),
  fc.string({ unit: 'binary' }),
  fc.jsonValue({ maxDepth: 2 }),
  fc.dictionary(fc.constantFrom(...KEYS), fc.jsonValue({ maxDepth: 1 }), { maxKeys: 4 }),
);
const damaged = fc.constantFrom(...RECORDS).chain((record) => {
  const paths = pathsOf(record);
  const added = fc
    .tuple(fc.constantFrom(...paths), fc.constantFrom(...KEYS))
    .map(([path, key]) => [...path.slice(0, -1), key]);
  const changes = fc.array(fc.tuple(fc.oneof(fc.constantFrom(...paths), added), hostile), { maxLength: 3 });
  return changes.map((all) => all.reduce<unknown>((changed, [path, value]) => replaced(changed, path, value), record));
});

function misfits(row: Row) {
  const wrong = Object.entries(row).filter(([name, value]) => {
    if (!isFieldName(name)) return true;
    const { type, values } = fieldSpec(name);
    if (type === 'long') return !Number.isSafeInteger(value);
    if (type === 'boolean') return typeof value !== 'boolean';
    if (type === 'date') return new Date(value as string).toISOString() !== value;
    return (
      typeof value !== 'string' ||
      value === '' ||
      value.length > MAX_VALUE_LENGTH ||
      !value.isWellFormed() ||
      values?.includes(value) === false
    );
  });
  return [...wrong, ...FIELD_NAMES.filter((name) => fieldSpec(name).required && !(name in row))];
}

test('any record gives rows that fit the field table, or the typed error', () => {
  fc.assert(
    fc.property(fc.oneof({ arbitrary: damaged, weight: 9 }, { arbitrary: hostile, weight: 1 }), (generated) => {
      const record: unknown = JSON.parse(JSON.stringify(generated));
      let rows: Row[];
      try {
        rows = normalize(record, { content: true });
      } catch (error) {
        if (error instanceof RecordError) return;
        throw error;
      }
      expect(rows.flatMap(misfits)).toEqual([]);
      expect(rows.filter((row) => row['event.action'] !== 'content').map(withoutContent)).toEqual(normalize(record));
      expect(rows.flatMap((row) => normalize(row, { content: true }))).toEqual(rows);
    }),
    RUNS,
  );
  expect(Object.keys(Object.prototype)).toEqual([]);
});

test('deep nesting overflows no stack', () => {
  const deep = (key: string) => JSON.parse(`${`{"${key}":`.repeat(20_000)}1${'}'.repeat(20_000)}`);
  const call = {
    hook_event_name: 'PostToolUse',
    tool_name: 'mcp__a__b',
    tool_input: deep('a'),
    tool_response: deep('content'),
  };
  expect(normalize(call)).toHaveLength(2);
  expect(() => normalize(deep('event'))).toThrow(RecordError);
});
