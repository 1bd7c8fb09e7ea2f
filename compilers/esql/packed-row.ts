// STATS is the only way to bring rows together, and it keeps no link between the columns of one row. So a row passes
// through it packed into one text: its values between commas, with free text in base64 so that none can pose as two.
// The time comes first, which makes MIN, MAX and TOP of packed rows go by time.

import { fieldSpec, type FieldName, type FieldType } from '../../schema/fields.js';
import { comment, hang, heading, stage, stats } from './syntax.js';

/** The fields of a packed row, in order. */
export type Packing = readonly FieldName[];

const TIME_LENGTH = new Date(0).toISOString().length;

const CODECS: Readonly<Record<FieldType, readonly [encode: string, decode: string]>> = {
  keyword: ['TO_BASE64', 'FROM_BASE64'],
  words: ['TO_BASE64', 'FROM_BASE64'],
  long: ['TO_STRING', 'TO_LONG'],
  boolean: ['TO_STRING', 'TO_BOOLEAN'],
  date: ['TO_STRING', 'TO_DATETIME'],
};

/** Starts with the time, the action and `compared`, so that reading those takes a short pattern. */
export function packingOf(compared: readonly FieldName[], carried: readonly FieldName[]): Packing {
  return [...new Set<FieldName>(['@timestamp', 'action.id', ...compared, ...carried])];
}

/** Gives each row its packed form, as `_row`. */
export function packStages(packing: Packing): string[] {
  return [
    heading('Pack each row into one text, so that STATS keeps it whole.'),
    comment(`Packed rows sort by time, which is their first ${TIME_LENGTH} characters.`),
    pack('_row', packing),
  ];
}

export function pack(column: string, packing: Packing): string {
  const values = packing.map((field) => {
    const { type, required } = fieldSpec(field);
    const encoded = `${CODECS[type][0]}(${field})`;
    return required ? encoded : `COALESCE(${encoded}, "")`;
  });
  return stage('EVAL', `${hang(`${column} = CONCAT(`, values.join(', ",",\n'))})`);
}

/** The time of a packed row, or of the first of several. */
export function timeIn(packed: string): string {
  return `TO_DATETIME(LEFT(${packed}, ${TIME_LENGTH}))`;
}

/** Keeps the earliest `_row` of each action, with the given aggregates over them all. */
export function firstOfEachAction(packing: Packing, aggregates: readonly string[] = []): string[] {
  return [
    heading('One alert for each action: its earliest row.'),
    peek('_row', packing, { 'action.id': '_action' }),
    stats(['_row = MIN(_row)', ...aggregates], ['_action']),
  ];
}

/** Reads some fields of a packed row, still encoded, into the given columns. */
export function peek(column: string, packing: Packing, columns: Partial<Record<FieldName, string>>): string {
  const keys = packing.map((field) => `%{${columns[field] ?? ''}}`);
  // A last, nameless key takes whatever is left.
  const needed = keys.slice(0, keys.findLastIndex((key) => key !== '%{}') + 2);
  return `| DISSECT ${column} "${needed.join(',')}"`;
}

/** Restores the columns of the row that is the alert, from `_row`. */
export function unpackStages(packing: Packing, fields = packing): string[] {
  return [heading('Unpack the columns again.'), ...unpack('_row', packing, fields)];
}

/** Restores fields of a packed row, under their own names after `prefix`. */
export function unpack(column: string, packing: Packing, fields: readonly FieldName[], prefix = ''): string[] {
  const decoded = fields.map((field) => {
    const { type, required } = fieldSpec(field);
    const name = prefix + field;
    const value = `${CODECS[type][1]}(${name})`;
    return `${name} = ${required ? value : `CASE(${name} != "", ${value})`}`;
  });
  const columns = Object.fromEntries(fields.map((field) => [field, prefix + field]));
  return [peek(column, packing, columns), stage('EVAL', ...decoded)];
}
