// Constructors that keep a condition small: flat, and with constants only at the top.

import type { Condition } from './tree.js';

export const TRUE: Condition = { kind: 'all', conditions: [] };
export const FALSE: Condition = { kind: 'any', conditions: [] };

export function allOf(conditions: readonly Condition[]): Condition {
  return combine('all', conditions);
}

export function anyOf(conditions: readonly Condition[]): Condition {
  return combine('any', conditions);
}

export function not(condition: Condition): Condition {
  if (condition.kind === 'not') return condition.condition;
  if (isConstant(condition)) return condition.kind === 'all' ? FALSE : TRUE;
  return { kind: 'not', condition };
}

export function isConstant(condition: Condition): boolean {
  return 'conditions' in condition && condition.conditions.length === 0;
}

function combine(kind: 'all' | 'any', conditions: readonly Condition[]): Condition {
  const flat: Condition[] = [];
  for (const condition of conditions) {
    for (const part of condition.kind === kind ? condition.conditions : [condition]) flat.push(part);
  }
  // Flattening removed the neutral constant, so one that is left decides the whole.
  return flat.find(isConstant) ?? (flat.length === 1 && flat[0] ? flat[0] : { kind, conditions: flat });
}

/** Rebuilds a condition with each of its tests replaced, simplifying as it goes. */
export function mapTests(condition: Condition, replace: (test: Condition) => Condition): Condition {
  if ('conditions' in condition) {
    return combine(
      condition.kind,
      condition.conditions.map((part) => mapTests(part, replace)),
    );
  }
  return condition.kind === 'not' ? not(mapTests(condition.condition, replace)) : replace(condition);
}

export function constant(value: boolean): Condition {
  return value ? TRUE : FALSE;
}

/** The condition as it stands at `now`, with no test of the clock left in it. */
export function atTime(condition: Condition, now: number): Condition {
  return mapTests(condition, (test) => (test.kind === 'until' ? constant(now < test.time) : test));
}
