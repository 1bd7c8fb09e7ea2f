// Our own rows, as `normalize` wrote them or as a SIEM gives them back.

import type { Draft } from '../schema/draft.js';
import { FIELD_NAMES, fieldSpec, type FieldName, type FieldSpec } from '../schema/fields.js';
import { SCHEMA_VERSION, type Row } from '../schema/row.js';
import { asInteger, isObject, type JsonObject } from './json.js';
import { RecordError } from './record-error.js';
import { readTimestamp } from './time.js';

const SPECS = new Map<string, FieldSpec>(FIELD_NAMES.map((name) => [name, fieldSpec(name)]));
const REQUIRED = FIELD_NAMES.filter((name) => fieldSpec(name).required);
const REMEDY = 'Export rows whole, or normalize the original log again.';

export function isStoredRow(record: JsonObject): boolean {
  return record['schema.version'] !== undefined || (isObject(record.schema) && record.schema.version !== undefined);
}

export function readStoredRow(record: JsonObject): Row {
  const version = asInteger(storedValue(record, 'schema.version'));
  if (version !== undefined && version > SCHEMA_VERSION) {
    const message = `The row has schema.version ${version}, and this hookrules reads up to ${SCHEMA_VERSION}.`;
    throw new RecordError('newer-schema', message, 'Upgrade hookrules.');
  }
  const row = isIntact(record) ? record : restore(record);
  const missing = REQUIRED.find((name) => row[name] === undefined);
  if (missing) throw new RecordError('invalid-row', `The row has no ${missing}.`, REMEDY);
  return row as Row;
}

/** A row is its own draft. */
export function draftOfRow(row: Row): Draft {
  return {
    shared: row,
    effects: [{ fields: row, parts: undefined, memo: undefined }],
    valueAt: (_, field) => row[field],
    finish: () => [row],
  };
}

function isIntact(record: JsonObject): boolean {
  for (const name in record) {
    const spec = SPECS.get(name);
    const value = record[name];
    if (spec === undefined || typeof value === 'object' || typed(value, spec) !== value) return false;
  }
  return true;
}

/** Undoes what SIEMs do to a row: nested keys, values as text or in lists, nulls, and fields of their own. */
function restore(record: JsonObject): JsonObject {
  const row: Record<string, unknown> = {};
  for (const name of FIELD_NAMES) {
    const stored = storedValue(record, name);
    if (stored === undefined || stored === null || stored === '') continue;
    row[name] = typed(stored, fieldSpec(name));
    if (row[name] === undefined) throw new RecordError('invalid-row', `The row's ${name} is not valid.`, REMEDY);
  }
  return row;
}

function storedValue(record: JsonObject, name: FieldName): unknown {
  const value =
    record[name] ??
    name.split('.').reduce<unknown>((parent, key) => (isObject(parent) ? parent[key] : undefined), record);
  return Array.isArray(value) ? value[0] : value;
}

function typed(value: unknown, spec: FieldSpec): unknown {
  switch (spec.type) {
    case 'date':
      return readTimestamp(value);
    case 'long':
      return asInteger(value);
    case 'boolean':
      return value === true || value === 'true' ? true : value === false || value === 'false' ? false : undefined;
    case 'keyword':
    case 'words':
      return typeof value === 'string' && value !== '' && spec.values?.includes(value) !== false ? value : undefined;
  }
}
