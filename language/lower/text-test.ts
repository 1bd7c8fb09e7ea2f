import { fieldSpec, type FieldName } from '../../schema/fields.js';
import { joinWords, MAX_VALUE_LENGTH } from '../../schema/row.js';
import { ANY_TEXT, complement, concat, literal, type Pattern } from '../pattern/pattern.js';
import { parseRegex, UnportablePattern } from '../pattern/regex.js';
import { foldCase, parseGlob } from '../pattern/text.js';
import type { RegexTest, TextOperator, TextTest } from '../tree.js';
import type { YamlNode } from '../yaml/node.js';
import { isPortable, isPossible } from './value-checks.js';

export interface TextComparison {
  readonly field: FieldName;
  readonly operator: TextOperator | 're';
  readonly cased: boolean;
  /** It is written in a file that the build has checked. */
  readonly isPrebuilt: boolean;
}

/** A list's value is met again in each rule that uses the list, and in each test that adds to one. */
const lowered = new WeakMap<YamlNode, { comparison: TextComparison; test: TextTest | RegexTest | undefined }>();

/** Lowers one value of a test on a text field. */
export function lowerText(comparison: TextComparison, node: YamlNode): TextTest | RegexTest | undefined {
  const { field, operator, cased } = comparison;
  const known = lowered.get(node);
  if (known?.comparison.field === field && known.comparison.operator === operator && known.comparison.cased === cased) {
    return known.test;
  }
  const test = lowerValue(comparison, node);
  lowered.set(node, { comparison, test });
  return test;
}

function lowerValue(comparison: TextComparison, node: YamlNode): TextTest | RegexTest | undefined {
  const { field, operator, cased } = comparison;
  const text = node.text;
  if (text === undefined && node.value !== null) {
    return node.error(
      'wrong-type',
      `${field} takes text, a list of texts, or { list: name }.`,
      'Put text that holds ": " in quotes.',
    );
  }
  if (!text) return node.error('impossible-value', `${field} is never empty or null.`, `Use "${field}|exists: false".`);
  if (text.length > MAX_VALUE_LENGTH || /\p{Surrogate}/u.test(text)) {
    return node.error(
      'impossible-value',
      'No value is this long, or holds half of a character.',
      'Shorten or mend it.',
    );
  }
  const test =
    operator === 're'
      ? lowerRegex(comparison, text, node)
      : plainTest(field, operator, cased ? text : foldCase(text), cased);
  if (!test || (comparison.isPrebuilt && node.origin.isPrebuilt)) return test;
  return isPortable(test, node) && isPossible(test, operator, node) && test;
}

function lowerRegex({ field, cased }: TextComparison, source: string, node: YamlNode): RegexTest | undefined {
  try {
    return { kind: 'regex', field, pattern: parseRegex(source, cased), source };
  } catch (error) {
    if (!(error instanceof UnportablePattern)) throw error;
    return node.error('unportable-pattern', `The pattern cannot run on every target: ${error.message}.`, error.remedy);
  }
}

function plainTest(field: FieldName, operator: TextOperator, text: string, cased: boolean): TextTest | RegexTest {
  if (fieldSpec(field).type !== 'words') return { kind: 'text', field, operator, values: [text], cased };
  // In a set of words each operator applies to one word, and the bars around it are its edges.
  const word = joinWords([text]) ?? '';
  if (operator === 'glob')
    return { kind: 'regex', field, pattern: wordPattern(word, cased), source: `a word like ${text}` };
  const value = { equals: word, startswith: word.slice(0, -1), endswith: word.slice(1), contains: word.slice(1, -1) }[
    operator
  ];
  return { kind: 'text', field, operator: 'contains', values: [value], cased };
}

function wordPattern(glob: string, cased: boolean): Pattern {
  const inWord: Pattern = { kind: 'set', ranges: complement([[0x7c, 0x7c]]) };
  const parts = parseGlob(glob).map((part): Pattern => {
    if (typeof part === 'string') return literal(part, cased);
    return part.wildcard === '?' ? inWord : { kind: 'repeat', pattern: inWord, min: 0 };
  });
  return concat([ANY_TEXT, ...parts, ANY_TEXT]);
}
