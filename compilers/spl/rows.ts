// The start of every query: fetch the rows, and read from each the fields that decide the rule.

import { conditionsOf, fieldsOf, fieldTestsIn, isTextual } from '../../language/traverse.js';
import type { Detection, FieldTest } from '../../language/tree.js';
import { fieldSpec, type FieldName } from '../../schema/fields.js';
import { requiredValues } from '../required-values.js';
import { foldedName, readField, workingName, type SiteNames } from './fields.js';
import { evalCommand, quote } from './syntax.js';
import { readsFolded } from './text.js';

/** `lower()` and `(?i)` would also fold letters outside ASCII, such as the Kelvin sign to k. */
const FOLD_CASE = '"y/ABCDEFGHIJKLMNOPQRSTUVWXYZ/abcdefghijklmnopqrstuvwxyz/"';

export function readRows(detection: Detection, base: string, names: SiteNames): string[] {
  const conditions = conditionsOf(detection);
  const fields = new Set<FieldName>([...fieldsOf(detection), 'action.id']);
  if (detection.kind === 'sequence') fields.add('event.sequence');
  const tests = fieldTestsIn(detection).filter(isTextual);
  const folded = [...new Set(tests.filter(readsFolded).map((test) => test.field))];
  return [
    base + keywords(requiredValues({ kind: 'any', conditions }, wordsOf)),
    evalCommand(
      ...[...fields].map((field) => `${workingName(field)}=${readField('_raw', field, names)}`),
      ...folded.map((field) => `${foldedName(field)}=${workingName(field)}`),
    ),
    ...folded.map((field) => `| rex field=${foldedName(field)} mode=sed ${FOLD_CASE}`),
  ];
}

/** Lets the index skip most rows that cannot match. `where` still decides. */
function keywords(words: readonly string[] = []): string {
  return words.length === 0 ? '' : ` (${words.map(quote).join(' OR ')})`;
}

/**
 * The JSON of every row that passes the test has one of these as a whole word. Only fields with a closed set of
 * values give any, since the index splits other text in ways of its own.
 */
function wordsOf(test: FieldTest): readonly string[] | undefined {
  if (test.kind !== 'text' || test.operator !== 'equals' || !fieldSpec(test.field).values) return undefined;
  return test.values.every((value) => /^\w+$/.test(value)) ? test.values : undefined;
}
