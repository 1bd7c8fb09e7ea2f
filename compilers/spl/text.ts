import { inLowerCase } from '../../language/pattern/case.js';
import { foldCase, textPattern } from '../../language/pattern/text.js';
import { remembered } from '../../language/remembered.js';
import type { RegexTest, TextTest } from '../../language/tree.js';
import { fieldSpec } from '../../schema/fields.js';
import { foldedName, workingName } from './fields.js';
import { pcreOf, type Pcre } from './regex/pcre.js';
import { searchesOf } from './regex/search.js';
import { call, quote } from './syntax.js';

/** Text that `=` compares as it stands: nothing in it can be substituted, and Splunk cannot take it for a number. */
const PLAIN_TEXT = /^(?!(?:inf|infinity|nan) *$)\.?[a-z_~/][\w .~/@:+-]*$/i;

/** SPL tests, of which any one must hold. */
export function textAlternatives(test: TextTest | RegexTest): string[] {
  const subject = readsFolded(test) ? foldedName(test.field) : workingName(test.field);
  const [first, ...others] = plainValues(test).map(quote);
  const matches = regexesOf(test).map(({ source }) => `match(${subject}, ${quote(source)})`);
  if (first === undefined) return matches;
  return [others.length === 0 ? `${subject}=${first}` : call('in', subject, first, ...others), ...matches];
}

/** The regular expressions that the test becomes. */
export const regexesOf = remembered((test: TextTest | RegexTest): readonly Pcre[] => {
  if (test.kind === 'regex') {
    return searchesOf((readsFolded(test) && inLowerCase(test.pattern, 'ascii')) || test.pattern).map(pcreOf);
  }
  const plain = new Set(plainValues(test));
  const values = test.values.filter((value) => !plain.has(value));
  return searchesOf(textPattern({ ...test, values, cased: true })).map(pcreOf);
});

/** Whether the test reads the copy of its field that has A-Z in lower case. */
export const readsFolded = remembered((test: TextTest | RegexTest): boolean => {
  if (fieldSpec(test.field).values?.every((value) => value === foldCase(value))) return false;
  if (test.kind === 'text') return !test.cased && test.values.some((value) => /[a-z]/.test(value));
  return inLowerCase(test.pattern, 'ascii') !== undefined;
});

function plainValues(test: TextTest | RegexTest): string[] {
  return test.kind === 'text' && test.operator === 'equals' ? test.values.filter((v) => PLAIN_TEXT.test(v)) : [];
}
