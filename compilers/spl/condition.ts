import { remembered } from '../../language/remembered.js';
import type { Condition, FieldTest, NumberOperator } from '../../language/tree.js';
import { fieldSpec } from '../../schema/fields.js';
import { workingName } from './fields.js';
import { call, definite, join } from './syntax.js';
import { textAlternatives } from './text.js';

const OPERATORS: Record<NumberOperator, string> = { eq: '=', gt: '>', gte: '>=', lt: '<', lte: '<=' };

type Comparison = Exclude<FieldTest, { kind: 'exists' }>;

interface Expression {
  readonly text: string;
  /** An absent field can make it null rather than false. */
  readonly nullable: boolean;
  /** It has AND or OR at its top. */
  readonly compound?: boolean;
}

/** For `where` and `if`, to which null and false are the same. `now` is an expression in epoch milliseconds. */
export function conditionText(condition: Condition, now: string): string {
  return expressionOf(condition, now).text;
}

function expressionOf(condition: Condition, now: string): Expression {
  switch (condition.kind) {
    case 'all':
      return every(condition.conditions.map((part) => expressionOf(part, now)));
    case 'any':
      return some(condition.conditions.map((part) => expressionOf(part, now)));
    case 'not':
      return { text: negation(condition.condition, now), nullable: false };
    case 'until':
      return { text: `${now}<${condition.time}`, nullable: false };
    case 'exists':
      return { text: `isnotnull(${workingName(condition.field)})`, nullable: false };
    default:
      return comparisonOf(condition);
  }
}

const comparisonOf = remembered((test: Comparison): Expression => {
  const nullable = !fieldSpec(test.field).required;
  return some(alternativesOf(test).map((text) => ({ text, nullable })));
});

function negation(condition: Condition, now: string): string {
  if (condition.kind === 'exists') return `isnull(${workingName(condition.field)})`;
  return `NOT ${twoValued(expressionOf(condition, now), true)}`;
}

function alternativesOf(test: Comparison): string[] {
  if (test.kind === 'boolean') return [`${workingName(test.field)}="${test.value}"`];
  if (test.kind === 'number') return [`${workingName(test.field)}${OPERATORS[test.operator]}${test.value}`];
  return textAlternatives(test);
}

function every(parts: readonly Expression[]): Expression {
  if (parts.length < 2) return parts[0] ?? { text: 'true()', nullable: false };
  const texts = parts.map(({ text, compound }) => (compound ? call('', text) : text));
  return { text: join(texts, ' AND '), nullable: parts.some((part) => part.nullable), compound: true };
}

function some(parts: readonly Expression[]): Expression {
  if (parts.length < 2) return parts[0] ?? { text: 'false()', nullable: false };
  const texts = parts.map((part) => twoValued(part, part.compound));
  return { text: join(texts, ' OR '), nullable: false, compound: true };
}

function twoValued({ text, nullable }: Expression, enclose = false): string {
  if (nullable) return definite(text);
  return enclose ? call('', text) : text;
}
