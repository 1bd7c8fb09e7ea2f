import type { FieldName } from '../schema/fields.js';
import type { Condition, Detection, FieldTest, RegexTest, TextTest } from './tree.js';

type Test = Extract<Condition, FieldTest | { kind: 'until' }>;

/** A detection's conditions: its steps, or its condition and then, for `absence`, what must be missing. */
export function conditionsOf(detection: Detection): readonly Condition[] {
  if (detection.kind === 'sequence') return detection.steps;
  return detection.kind === 'absence' ? [detection.condition, detection.without] : [detection.condition];
}

/** The same detection with each condition replaced. `index` counts as in `conditionsOf`. */
export function mapConditions(
  detection: Detection,
  replace: (condition: Condition, index: number) => Condition,
): Detection {
  if (detection.kind === 'sequence') return { ...detection, steps: detection.steps.map(replace) };
  const condition = replace(detection.condition, 0);
  return detection.kind === 'absence'
    ? { ...detection, condition, without: replace(detection.without, 1) }
    : { ...detection, condition };
}

export function fieldTestsOf(condition: Condition): FieldTest[] {
  return testsOf(condition).filter((test) => test.kind !== 'until');
}

/** The leaves of a condition, in order. */
export function testsOf(condition: Condition): Test[] {
  const tests: Test[] = [];
  const visit = (part: Condition): void => {
    if ('conditions' in part) part.conditions.forEach(visit);
    else if (part.kind === 'not') visit(part.condition);
    else tests.push(part);
  };
  visit(condition);
  return tests;
}

/** The tests of all of a detection's conditions. */
export function fieldTestsIn(detection: Detection): FieldTest[] {
  return fieldTestsOf({ kind: 'all', conditions: conditionsOf(detection) });
}

export function isTextual(test: FieldTest): test is TextTest | RegexTest {
  return test.kind === 'text' || test.kind === 'regex';
}

/** Every field that a detection tests, groups by or counts. */
export function fieldsOf(detection: Detection): FieldName[] {
  const tested = fieldTestsIn(detection).map((test) => test.field);
  const keys = detection.kind === 'match' ? [] : detection.by;
  const counted = detection.kind === 'threshold' ? [detection.distinct] : [];
  return [...new Set([...tested, ...keys, ...counted])];
}
