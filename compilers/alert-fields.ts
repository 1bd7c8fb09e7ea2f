// What an alert shows, in every SIEM.

import { fieldTestsIn } from '../language/traverse.js';
import type { Detection } from '../language/tree.js';
import { CONTEXT_FIELDS } from '../schema/alert.js';
import { fieldSpec, type FieldName } from '../schema/fields.js';

const ALWAYS_EVIDENCE: readonly FieldName[] = [
  'event.id',
  'event.action',
  'process.command_line',
  'file.path',
  'destination.domain',
  'mcp.server',
  'mcp.tool',
];

/** Of the row that completed it. */
export function alertFields(detection: Detection): FieldName[] {
  return [...new Set(['@timestamp', ...ownerFields(detection), ...evidenceFields(detection)] as const)];
}

/** Which action it is, whose, and in which group. */
export function ownerFields(detection: Detection): FieldName[] {
  return [...new Set(['action.id', ...CONTEXT_FIELDS, ...(detection.kind === 'match' ? [] : detection.by)] as const)];
}

/** Of each of its rows. That includes the names that the rule tests, such as a program's. */
export function evidenceFields(detection: Detection): FieldName[] {
  const owners = ownerFields(detection);
  const tested = new Set(fieldTestsIn(detection).map(({ field }) => field));
  const names = [...tested].filter((field) => isName(field) && !owners.includes(field));
  return [...new Set([...ALWAYS_EVIDENCE, ...names])];
}

function isName(field: FieldName): boolean {
  const { type, values, privacy, required } = fieldSpec(field);
  return type === 'keyword' && !values && !privacy && !required;
}
