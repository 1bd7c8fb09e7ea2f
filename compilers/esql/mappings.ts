import { FIELD_NAMES, fieldSpec, type FieldType } from '../../schema/fields.js';
import { storedName, type SiemSettings } from '../../schema/site.js';

// No `ignore_above`: a longer value would be null to every query, so padding could hide a command. Rows are already
// cut to what a keyword holds. Some index modes have a default limit, which is that same length.
const TYPES = {
  keyword: 'keyword',
  words: 'keyword',
  long: 'long',
  boolean: 'boolean',
  date: 'date',
} as const satisfies Record<FieldType, string>;

export interface Mappings {
  readonly dynamic: false;
  readonly properties: Readonly<Record<string, { readonly type: (typeof TYPES)[FieldType] }>>;
}

/** Maps every field, since a query that names an unmapped one fails. */
export function rowMappings({ fields }: Pick<SiemSettings, 'fields'>): Mappings {
  const properties = FIELD_NAMES.map(
    (field) => [storedName(field, fields), { type: TYPES[fieldSpec(field).type] }] as const,
  );
  return { dynamic: false, properties: Object.fromEntries(properties) };
}
