import { textParts, textPattern } from '../../language/pattern/text.js';
import { remembered } from '../../language/remembered.js';
import type { Condition, NumberOperator, RegexTest, TextTest } from '../../language/tree.js';
import { and, negate, or, twoValued, type Expression } from './expression.js';
import { forLowerCopy, ignoresCase, isAscii, lowerColumn } from './lower-case.js';
import { likePattern, rlikePattern } from './lucene.js';
import { filledList, hang, instant, quote } from './syntax.js';

const COMPARISONS: Readonly<Record<NumberOperator, string>> = { eq: '==', gt: '>', gte: '>=', lt: '<', lte: '<=' };

/**
 * True exactly where the condition is. Elsewhere it is false or null, which differ only under NOT. `now` is an
 * expression for the clock.
 */
export function expressionOf(condition: Condition, now: string): Expression {
  switch (condition.kind) {
    case 'all':
      return and(...condition.conditions.map((part) => expressionOf(part, now)));
    case 'any':
      return or(...condition.conditions.map((part) => expressionOf(part, now)));
    case 'not':
      if (condition.condition.kind === 'exists') return `${condition.condition.field} IS NULL`;
      return negate(expressionOf(condition.condition, now));
    case 'until':
      return `${now} < ${instant(condition.time)}`;
    case 'exists':
      return `${condition.field} IS NOT NULL`;
    case 'boolean':
      return `${condition.field} == ${condition.value}`;
    case 'number':
      return `${condition.field} ${COMPARISONS[condition.operator]} ${condition.value}`;
    case 'text':
      return textTest(condition);
    case 'regex':
      return regexTest(condition);
  }
}

export function isOneOf(column: string, values: readonly string[]): string {
  const literals = values.map(quote);
  return literals.length === 1 ? `${column} == ${literals[0]}` : `${hang(`${column} IN (`, filledList(literals))})`;
}

const textTest = remembered((test: TextTest): Expression => {
  const { field } = test;
  if (!ignoresCase(test)) {
    return test.operator === 'equals' ? isOneOf(field, test.values) : keptFromIndex(compare(field, test));
  }
  const ascii = test.values.filter(isAscii);
  const others = test.values.filter((value) => !isAscii(value));
  return or(
    ...(ascii.length > 0 ? [compare(lowerColumn(field), { ...test, values: ascii })] : []),
    ...others.map((value) => keptFromIndex(rlike(field, textPattern({ ...test, values: [value] })))),
  );
});

/** A LIKE for each value: one automaton for them all would grow exponentially with their wildcards. */
function compare(column: string, { operator, values }: TextTest): Expression {
  if (operator === 'equals') return isOneOf(column, values);
  const patterns = values.map((value) => textParts(operator, value));
  const exact = patterns.flatMap(([only, ...more]) => (typeof only === 'string' && more.length === 0 ? [only] : []));
  const wild = patterns.filter((parts) => parts.some((part) => typeof part !== 'string'));
  return or(
    ...(exact.length > 0 ? [isOneOf(column, exact)] : []),
    ...wild.map((parts) => `${column} LIKE ${quote(likePattern(parts))}`),
  );
}

const regexTest = remembered(({ field, pattern }: RegexTest): Expression => {
  const shorter = forLowerCopy(pattern);
  return shorter ? rlike(lowerColumn(field), shorter) : keptFromIndex(rlike(field, pattern));
});

function rlike(column: string, pattern: RegexTest['pattern']): string {
  return `${column} RLIKE ${quote(rlikePattern(pattern))}`;
}

/** Pushed down to the index, a pattern fails past 1,000 characters, and some versions misread its escapes. */
function keptFromIndex(patternTest: Expression): string {
  return twoValued(patternTest);
}
