// Rules ignore the case of A-Z alone, and TO_LOWER knows all of Unicode. A lower-case copy of a field therefore serves
// only tests that do not tell one non-ASCII character from another. Other tests spell out both cases.

import { inLowerCase } from '../../language/pattern/case.js';
import type { Pattern } from '../../language/pattern/pattern.js';
import { remembered } from '../../language/remembered.js';
import { fieldTestsIn } from '../../language/traverse.js';
import type { Detection, FieldTest, TextTest } from '../../language/tree.js';
import { fieldSpec, type FieldName } from '../../schema/fields.js';

export function lowerColumn(field: FieldName): string {
  return `lower.${field}`;
}

/** The dotted capital I and the Kelvin sign would become `i` and `k`, so another non-ASCII character stands in. */
export function lowerCopy(field: FieldName): string {
  return `${lowerColumn(field)} = TO_LOWER(REPLACE(${field}, """[\\u0130\\u212A]""", "¿"))`;
}

/** The fields whose lower-case copies a detection's tests read. */
export function copiedFields(detection: Detection): FieldName[] {
  return [
    ...new Set(
      fieldTestsIn(detection)
        .filter(readsCopy)
        .map((test) => test.field),
    ),
  ];
}

function readsCopy(test: FieldTest): boolean {
  if (test.kind === 'regex') return forLowerCopy(test.pattern) !== undefined;
  return test.kind === 'text' && ignoresCase(test) && test.values.some(isAscii);
}

/** The values of a closed set are all in lower case, so there it makes no difference. */
export function ignoresCase({ field, cased }: TextTest): boolean {
  return !cased && !fieldSpec(field).values;
}

export function isAscii(text: string): boolean {
  return /^\p{ASCII}*$/u.test(text);
}

/** The pattern that says the same of the lower-case copy, with `c` for `[Cc]`. Undefined where there is none. */
export const forLowerCopy = remembered((pattern: Pattern) => inLowerCase(pattern, 'unicode'));
