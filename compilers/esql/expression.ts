import { chunks } from '../chunks.js';
import { fitsOnLine, hang } from './syntax.js';

type Operator = 'AND' | 'OR';

/** A boolean expression, kept as a tree until it is known where it stands and so how to align it. */
export type Expression = string | { readonly operator: Operator; readonly parts: readonly Expression[] };

/** Each link of a chain counts towards the parser's depth limit of 400, so longer chains are split into groups. */
const LONGEST_CHAIN = 40;

export function and(...parts: readonly Expression[]): Expression {
  return chain('AND', parts);
}

export function or(...parts: readonly Expression[]): Expression {
  return chain('OR', parts);
}

function chain(operator: Operator, parts: readonly Expression[]): Expression {
  const flat = parts.flatMap((part) => (typeof part !== 'string' && part.operator === operator ? part.parts : [part]));
  if (flat.length === 0) return String(operator === 'AND');
  return flat.length === 1 ? (flat[0] as Expression) : { operator, parts: flat };
}

/** False in place of null, which is what a test of an absent field gives. */
export function twoValued(expression: Expression): string {
  return `${print('COALESCE(', expression)}, false)`;
}

export function negate(expression: Expression): string {
  return hang('NOT ', twoValued(expression));
}

export function where(...conditions: readonly Expression[]): string {
  return print('| WHERE ', and(...conditions));
}

export function assign(column: string, expression: Expression): string {
  return print(`${column} = `, expression);
}

/** `lead` and then the expression, with its operands in one column and its operators to their left. */
export function print(lead: string, expression: Expression): string {
  if (typeof expression === 'string') return hang(lead, expression);
  const { operator } = expression;
  const operands = shortened(operator, expression.parts).map(operand);
  if (fitsOnLine(operands)) return lead + operands.join(` ${operator} `);
  const width = Math.max(lead.length, operator.length + 2);
  const leadOf = (index: number): string => (index === 0 ? lead.padEnd(width) : `${operator} `.padStart(width));
  return operands.map((text, index) => hang(leadOf(index), text)).join('\n');
}

function operand(expression: Expression): string {
  return typeof expression === 'string' ? expression : `${print('(', expression)})`;
}

function shortened(operator: Operator, parts: readonly Expression[]): readonly Expression[] {
  if (parts.length <= LONGEST_CHAIN) return parts;
  const groups = chunks(parts, LONGEST_CHAIN).map((group) => ({ operator, parts: group }));
  return shortened(operator, groups);
}
