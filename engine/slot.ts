import { conditionsOf, fieldTestsOf } from '../language/traverse.js';
import type { Condition, Detection } from '../language/tree.js';
import type { FieldName } from '../schema/fields.js';
import { isDoubtful } from './doubts.js';
import { Fingerprinter, fingerprint } from './fingerprint.js';

/** What is the same in each hook event's report of one effect. */
const EFFECT: readonly FieldName[] = ['event.sequence', 'event.action', 'file.path'];

/** One condition of one detection. */
export interface Slot {
  /** Counts all slots. */
  readonly number: number;
  readonly detection: Detection;
  /** Of the detection. */
  readonly position: number;
  readonly step: number;
  readonly condition: Condition;
  /** Whether only the finished row can show that it is met. */
  readonly isDoubtful: boolean;
  readonly group: Fingerprinter;
  /** What the kind tells apart: the counted value of a threshold, or the effects of a match. */
  readonly value: Fingerprinter;
}

export function slotsOf(detections: readonly Detection[], seed: number): Slot[] {
  let number = 0;
  return detections.flatMap((detection, position) => {
    const own = fingerprint(String(position), seed);
    const group = new Fingerprinter(detection.kind === 'match' ? ['action.id'] : detection.by, own);
    const told = detection.kind === 'threshold' ? [detection.distinct] : detection.kind === 'match' ? EFFECT : [];
    const value = new Fingerprinter(told, own);
    return conditionsOf(detection).map((condition, step) => ({
      number: number++,
      detection,
      position,
      step,
      condition,
      isDoubtful: fieldTestsOf(condition).some(isDoubtful),
      group,
      value,
    }));
  });
}
