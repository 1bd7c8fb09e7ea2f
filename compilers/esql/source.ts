// The stages that every query starts with: they read the rows and test the rule's conditions.

import { fieldsOf } from '../../language/traverse.js';
import type { Condition, Detection, FieldTest } from '../../language/tree.js';
import { isFieldName, type FieldName } from '../../schema/fields.js';
import { storedName, type SiemSettings } from '../../schema/site.js';
import { requiredValues } from '../required-values.js';
import { expressionOf, isOneOf } from './condition.js';
import { and, assign, or, where, type Expression } from './expression.js';
import { copiedFields, lowerCopy } from './lower-case.js';
import { comment, indexName, quoteName, stage } from './syntax.js';

export interface Context {
  /** An expression for the clock. */
  readonly now: string;
  /** True of the rows that may complete the rule. Empty where all may. */
  readonly inPeriod: readonly Expression[];
}

/** `FROM`, and what later stages need: fields under the schema's names, and the lower-case copies. */
export function sourceStages(detection: Detection, shown: readonly FieldName[], siem: SiemSettings): string[] {
  const used = new Set<FieldName>([
    ...shown,
    ...fieldsOf(detection),
    'event.action',
    'event.sequence',
    'event.untimed',
  ]);
  const copied = copiedFields(detection);
  return [
    ...fromStages(used, siem),
    ...(copied.length > 0
      ? [
          comment('Rules ignore the case of A-Z alone, so no other letter may turn into one of those.'),
          stage('EVAL', ...copied.map(lowerCopy)),
        ]
      : []),
  ];
}

/** `FROM`, with the given fields under the schema's names. */
export function fromStages(used: ReadonlySet<FieldName>, siem: SiemSettings): string[] {
  return [
    `FROM ${indexName(siem.elastic.index)}`,
    ...renameStages([...used].map((field) => ({ field, stored: storedName(field, siem.fields) }))),
  ];
}

function renameStages(names: readonly { field: FieldName; stored: string }[]): string[] {
  const changed = names.filter(({ field, stored }) => field !== stored);
  if (changed.length === 0) return [];
  if (!changed.some(({ stored }) => isFieldName(stored))) {
    return [stage('RENAME', ...changed.map(({ field, stored }) => `${quoteName(stored)} AS ${field}`))];
  }
  // One field is stored under another's name, which must be cleared before it is taken.
  return [
    stage('RENAME', ...changed.map(({ field, stored }) => `${quoteName(stored)} AS _stored.${field}`)),
    stage('RENAME', ...changed.map(({ field }) => `_stored.${field} AS ${field}`)),
  ];
}

export interface Flag {
  readonly column: string;
  readonly condition: Condition;
  /** Whether a row that meets the condition completes the rule, and so must lie in the period. */
  readonly completes: boolean;
}

/** Sets a column for each of several conditions, and keeps the rows that meet any. */
export function flagStages(flags: readonly Flag[], context: Context): string[] {
  const assignments = flags.map(({ column, condition, completes }) =>
    assign(column, and(expressionOf(condition, context.now), ...(completes ? context.inPeriod : []))),
  );
  // Elasticsearch cannot look up a computed column in its index, but it can look up the actions that set one.
  const actions = requiredValues({ kind: 'any', conditions: flags.map(({ condition }) => condition) }, actionsOf);
  return [
    ...(actions?.length ? [where(isOneOf('event.action', actions))] : []),
    stage('EVAL', ...assignments),
    where(or(...flags.map(({ column }) => column))),
  ];
}

function actionsOf(test: FieldTest): readonly string[] | undefined {
  return test.kind === 'text' && test.field === 'event.action' && test.operator === 'equals' ? test.values : undefined;
}
