// A site may store fields under names of its own (`siem.fields`).

import { FIELD_NAMES, type FieldName } from '../schema/fields.js';
import type { Row } from '../schema/row.js';
import { storedName, type SiemSettings } from '../schema/site.js';

type Names = SiemSettings['fields'];
export type Document = Readonly<Record<string, unknown>>;

export function toStored(row: Row, names: Names): Document {
  if (Object.keys(names).length === 0) return row;
  return Object.fromEntries(
    Object.entries(row).map(([field, value]) => [storedName(field as FieldName, names), value]),
  );
}

/** The schema's fields of a stored document, whose dotted keys an ingest pipeline may have nested. */
export function fromStored(document: Document, names: Names): Document {
  const read = (name: string): unknown =>
    document[name] ?? name.split('.').reduce<unknown>((parent, key) => (parent as Document | null)?.[key], document);
  const entries = FIELD_NAMES.map((field) => [field, read(storedName(field, names))] as const);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
