import { fieldTestsOf } from '../language/traverse.js';
import type { Condition } from '../language/tree.js';
import type { Check, PackedTest } from './checks.js';

/** Turns conditions into checks. A test that several rules share is packed once. */
export class CheckPacker {
  readonly tests: PackedTest[] = [];
  private readonly positions = new Map<string, number>();

  pack(condition: Condition): Check {
    switch (condition.kind) {
      case 'all':
      case 'any': {
        const parts = condition.conditions.toSorted((a, b) => costOf(a) - costOf(b)).map((part) => this.pack(part));
        return condition.kind === 'all' ? { all: parts } : { any: parts };
      }
      case 'not':
        return { not: this.pack(condition.condition) };
      default:
        return this.positionOf(condition);
    }
  }

  private positionOf(test: Condition): number {
    const json = JSON.stringify(test);
    const field = 'field' in test ? test.field : undefined;
    const position = this.positions.get(json) ?? this.tests.push({ field, json }) - 1;
    this.positions.set(json, position);
    return position;
  }
}

/** The cheap parts of a condition come first, and mostly settle it. */
function costOf(condition: Condition): number {
  const costs = fieldTestsOf(condition).map((test): number => {
    if (test.kind === 'regex') return 1000;
    return test.kind === 'text' && test.operator !== 'equals' ? test.values.length + 1 : 0;
  });
  return costs.reduce((sum, cost) => sum + cost, 0);
}
