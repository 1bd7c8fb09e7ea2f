import { fieldSpec, isFieldName, type FieldName } from '../../schema/fields.js';
import { OPERATORS, TEXT_FLAGS } from '../../schema/operators.js';
import { allOf, anyOf, not } from '../logic.js';
import { suggest } from '../suggest.js';
import type { Condition, NumberOperator } from '../tree.js';
import { allValid, type YamlNode } from '../yaml/node.js';
import { unknownField } from '../yaml/shape.js';
import { lowerText, type TextComparison } from './text-test.js';
import { listReference, type Vocabulary } from './vocabulary.js';

const TYPE_NAMES = {
  keyword: 'text',
  words: 'a set of words',
  long: 'a number',
  boolean: 'true or false',
  date: 'a time',
};

type Comparison = Omit<TextComparison, 'operator'> & { readonly operator: string };

/** Lowers one `field|operator: values` entry. */
export function lowerFieldTest(key: string, node: YamlNode, vocabulary: Vocabulary): Condition | undefined {
  const [field = '', ...modifiers] = key.split('|').map((part) => part.trim());
  if (!isFieldName(field)) return unknownField(node.key, field);
  const operator = operatorOf(field, modifiers, node.key);
  if (operator === undefined) return undefined;
  if (operator === 'exists') {
    const wanted = booleanOf(node);
    return wanted === undefined ? undefined : wanted ? { kind: 'exists', field } : not({ kind: 'exists', field });
  }
  const values = valuesOf(node, vocabulary);
  const comparison = { field, operator, cased: modifiers.includes('cased'), isPrebuilt: node.origin.isPrebuilt };
  const tests = values && allValid(values.map((value) => lowerValue(comparison, value)));
  if (!tests) return undefined;
  return modifiers.includes('all') && tests.length > 0 ? allOf(tests) : anyOf(mergeTextTests(tests));
}

function operatorOf(field: FieldName, modifiers: readonly string[], key: YamlNode): string | undefined {
  const { type } = fieldSpec(field);
  const flags: readonly string[] = type === 'keyword' || type === 'words' ? TEXT_FLAGS : [];
  const allowed = [...OPERATORS[type], ...flags];
  const wrong = modifiers.find((modifier) => !allowed.includes(modifier));
  if (wrong !== undefined) {
    const message = `"${wrong}" is not an operator for ${field}, which is ${TYPE_NAMES[type]}.`;
    return key.error('wrong-operator', message, suggest(wrong, allowed));
  }
  const [operator, second] = modifiers.filter((modifier) => !flags.includes(modifier));
  if (second !== undefined) {
    return key.error('wrong-operator', `"${operator}" and "${second}" cannot be combined.`, 'Write a test for each.');
  }
  if (type === 'date' && operator === undefined) {
    return key.error('wrong-operator', 'A rule cannot compare times.', 'Use `within`, or `scan --since`.');
  }
  return operator ?? 'equals';
}

/** The values, with each `{ list: name }` replaced by that list's. */
function valuesOf(node: YamlNode, vocabulary: Vocabulary): readonly YamlNode[] | undefined {
  const items = node.items();
  if (items.length === 0)
    return node.error('empty-list', 'The list of values is empty.', 'Add a value, or use a named list.');
  const groups = allValid(
    items.map((item) => {
      const name = listReference(item);
      return name ? vocabulary.list(name) : [item];
    }),
  );
  return groups?.length === 1 ? groups[0] : groups?.flat();
}

function lowerValue(comparison: Comparison, node: YamlNode): Condition | undefined {
  const { field, operator } = comparison;
  switch (fieldSpec(field).type) {
    case 'boolean': {
      const value = booleanOf(node);
      return value === undefined ? undefined : { kind: 'boolean', field, value };
    }
    case 'long':
      if (!Number.isSafeInteger(node.value)) {
        return node.error('wrong-type', `${field} takes a whole number.`, 'Write one, without quotes.');
      }
      return {
        kind: 'number',
        field,
        operator: (operator === 'equals' ? 'eq' : operator) as NumberOperator,
        value: node.value as number,
      };
    default:
      return lowerText(comparison as TextComparison, node);
  }
}

function booleanOf(node: YamlNode): boolean | undefined {
  return typeof node.value === 'boolean'
    ? node.value
    : node.error('wrong-type', 'This test takes true or false.', 'Write one of them, without quotes.');
}

/** The text tests of one entry differ only in their one value, so they become one. */
function mergeTextTests(tests: readonly Condition[]): Condition[] {
  const texts = tests.filter((test) => test.kind === 'text');
  const others = tests.filter((test) => test.kind !== 'text');
  if (!texts[0]) return others;
  const values = new Set(texts.map((test) => test.values[0] as string));
  return [{ ...texts[0], values: [...values] }, ...others];
}
