import { fieldTestsIn } from '../../language/traverse.js';
import type { Detection } from '../../language/tree.js';
import { CONTEXT_FIELDS } from '../../schema/alert.js';
import { fieldSpec, type FieldName } from '../../schema/fields.js';

const ALWAYS_EVIDENCE = ['event.id', 'process.command_line', 'file.path', 'destination.domain'] as const;

/** What an alert shows of the row that completed it. */
export function alertFields(detection: Detection): FieldName[] {
  return [...new Set(['@timestamp', 'action.id', ...ownerFields(detection), ...evidenceFields(detection)] as const)];
}

/** What an alert shows of each of its rows. That includes the names that the rule tests, such as an MCP tool's. */
export function evidenceFields(detection: Detection): FieldName[] {
  const owners = ownerFields(detection);
  const tested = fieldTestsIn(detection).map(({ field }) => field);
  const names = tested.filter((field) => {
    const { type, values, privacy, required } = fieldSpec(field);
    return type === 'keyword' && !values && !privacy && !required && !owners.includes(field);
  });
  return [...new Set([...ALWAYS_EVIDENCE, ...names])];
}

function ownerFields(detection: Detection): FieldName[] {
  return [...CONTEXT_FIELDS, ...(detection.kind === 'match' ? [] : detection.by)];
}
