// Values that are well formed, and yet would fail in a SIEM or leave their rule silent.

import { fieldSpec } from '../../schema/fields.js';
import { hasTooComplexValue, isTooComplex } from '../pattern/complexity.js';
import { textMatcher } from '../pattern/match.js';
import { suggest } from '../suggest.js';
import type { RegexTest, TextOperator, TextTest } from '../tree.js';
import type { YamlNode } from '../yaml/node.js';

/** Spellings that the normalizer rewrites, so that a rule which asks for one could never fire. */
const REWRITTEN: readonly { field: RegExp; value: RegExp; remedy: string }[] = [
  { field: /\.path$|_directory$/, value: /\\[\w.]/, remedy: 'Paths have forward slashes.' },
  {
    field: /\.path$|_directory$/,
    value: /^(\$\{?HOME|%USERPROFILE%|(c:)?\/(home|users)\/(?!shared\/|public\/|linuxbrew\/)[^/]+\/)/i,
    remedy: 'The home directory is written ~.',
  },
  { field: /^process\.name$/, value: /\/|\.exe$/i, remedy: 'Give the name without its folder or .exe.' },
  { field: /^file\.name$/, value: /\S\/|\/\S/, remedy: 'Give the name without its folder, or test file.path.' },
  { field: /^destination\.domain$/, value: /\//, remedy: 'Give the host alone, or test url.full.' },
];

/** What is a wildcard in Sigma or in a shell, and under this operator is most likely meant as one. */
const FALSE_WILDCARDS: Readonly<Record<TextOperator, RegExp>> = {
  equals: /^\*(?=.)|(?<=.)\*$/,
  contains: /^\*(?=.+\*$)/,
  startswith: /(?<=.)\*$/,
  endswith: /^\*(?=.)/,
  glob: /\{[\w.-]*,[\w.,-]*\}|\[\w-\w[\w-]*\]/,
};

export function isPortable(test: TextTest | RegexTest, node: YamlNode): true | undefined {
  if (!(test.kind === 'regex' ? isTooComplex(test.pattern) : hasTooComplexValue(test))) return true;
  return node.error(
    'unportable-pattern',
    'The pattern cannot run on every target: it is too complex for Lucene.',
    'Write * for a long counted gap such as .{0,40} or a run of ?, or split the pattern into several values.',
  );
}

/** `operator` is the one that the rule wrote, which for a set of words is not the test's. */
export function isPossible(
  test: TextTest | RegexTest,
  operator: TextOperator | 're',
  node: YamlNode,
): true | undefined {
  const { field } = test;
  const { text = '' } = node;
  const never = (remedy?: string): undefined =>
    node.error('impossible-value', `${field} never matches "${text}".`, remedy);
  const { values } = fieldSpec(field);
  if (values) return values.some(textMatcher(test)) || never(suggest(text, values, 'docs/fields.md lists its values.'));
  if (operator === 're') return true;
  // A part need not start the value, so the space keeps it from the forms that must.
  const spelling = operator === 'contains' || operator === 'endswith' ? ` ${text}` : text;
  const rewritten = REWRITTEN.find((form) => form.field.test(field) && form.value.test(spelling));
  if (rewritten) return never(rewritten.remedy);
  const [wildcard] = FALSE_WILDCARDS[operator].exec(text) ?? [];
  if (wildcard) {
    const remedy =
      operator === 'glob'
        ? `A glob has only * and ?. Write a list of values, or "${field}|re".`
        : `For a wildcard, write "${field}|glob".`;
    node.warn('literal-wildcard', `The ${wildcard} in "${text}" stands for itself.`, remedy);
  }
  return true;
}
