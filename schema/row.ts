import type { FIELDS, FieldName } from './fields.js';

export const SCHEMA_VERSION = 1;

/** The longest text that Elasticsearch indexes as a keyword whatever its encoding. */
export const MAX_VALUE_LENGTH = 8191;

type Fields = typeof FIELDS;

type ValueOf<Spec> = Spec extends { values: readonly (infer Value)[] }
  ? Value
  : Spec extends { type: 'long' }
    ? number
    : Spec extends { type: 'boolean' }
      ? boolean
      : string;

type RequiredName = { [Name in FieldName]: Fields[Name] extends { required: true } ? Name : never }[FieldName];

/** Any subset of a row's fields. An unknown value is an absent key: never null, never empty text. */
export type RowFields = { -readonly [Name in FieldName]?: ValueOf<Fields[Name]> };

export type Row = RowFields & Required<Pick<RowFields, RequiredName>>;

/** What a call does, before it is given its context and ids, and is masked and cut. */
export type Effect = RowFields & Required<Pick<RowFields, 'event.action'>>;

/** The value of a `words` field. A `|` inside a word becomes `¦`, so that no word can pose as two. */
export function joinWords(words: readonly string[]): string | undefined {
  let joined = '|';
  for (const word of words) joined += `${word.includes('|') ? word.replaceAll('|', '¦') : word}|`;
  return words.length === 0 ? undefined : joined;
}
