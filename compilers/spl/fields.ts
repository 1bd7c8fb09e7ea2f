import { fieldSpec, type FieldName } from '../../schema/fields.js';
import { storedName, type SiemSettings } from '../../schema/site.js';
import { quoteName } from './syntax.js';

export type SiteNames = SiemSettings['fields'];

/** What a query calls its own copy of a field: `file_path`. */
export function workingName(field: FieldName): string {
  return field.replace('@', '').replaceAll('.', '_');
}

/** The copy with A-Z in lower case. */
export function foldedName(field: FieldName): string {
  return `lower_${workingName(field)}`;
}

/**
 * Reads a field from a row's JSON. Splunk's automatic extraction stops some thousands of characters into an event, so
 * padding a command would hide the fields after it.
 */
export function readField(json: string, field: FieldName, names: SiteNames): string {
  const name = quoteName(storedName(field, names));
  const flat = `json_extract_exact(${json}, ${name})`;
  // Dots in a site's own name may mean nested objects.
  const value = names[field]?.includes('.') ? `coalesce(${flat}, spath(${json}, ${name}))` : flat;
  // A field cannot hold a boolean, and `tostring` spells out null too.
  return fieldSpec(field).type === 'boolean' ? `nullif(lower(tostring(${value})), "null")` : value;
}
