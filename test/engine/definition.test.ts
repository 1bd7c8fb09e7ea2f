// The engine against the definitions in language/tree.ts, spelled out here with no index and no regard for cost.

import { expect, test } from '@jest/globals';
import { ConditionIndex } from '../../engine/condition-index.js';
import { evaluate } from '../../engine/evaluate.js';
import { predicateOf } from '../../engine/predicate.js';
import { conditionsOf } from '../../language/traverse.js';
import type { Condition } from '../../language/tree.js';
import type { Row } from '../../schema/row.js';
import type { Case } from '../differential/case.js';
import { NAMED_CASES } from '../differential/named-cases.js';
import { randomCases } from '../differential/random-cases.js';

const time = (row: Row) => Date.parse(row['@timestamp']);

function completingRows({ detection, rows, now }: Case): Row[] {
  const meeting = (condition: Condition) => rows.filter((row) => predicateOf(condition, now)(row));
  if (detection.kind === 'match') return meeting(detection.condition);
  const peers = (row: Row, condition: Condition) =>
    meeting(condition).filter((other) => detection.by.every((field) => other[field] === row[field]));
  switch (detection.kind) {
    case 'sequence': {
      const follows = (a: Row, b: Row) =>
        a['action.id'] === b['action.id'] ? a['event.sequence'] < b['event.sequence'] : time(a) <= time(b);
      const chainsBack = (row: Row, step: number, last: Row): boolean =>
        step === 0
          ? time(last) - time(row) <= detection.within
          : peers(row, detection.steps[step - 1]!).some(
              (before) => follows(before, row) && chainsBack(before, step - 1, last),
            );
      return meeting(detection.steps.at(-1)!).filter((row) => chainsBack(row, detection.steps.length - 1, row));
    }
    case 'threshold':
      return meeting(detection.condition).filter((row) => {
        const window = peers(row, detection.condition).filter(
          (other) => time(other) <= time(row) && time(row) - time(other) <= detection.within,
        );
        return new Set(window.map((other) => other[detection.distinct])).size >= detection.count;
      });
    case 'first_seen':
      return meeting(detection.condition).filter((row) =>
        peers(row, detection.condition).every((other) => time(other) >= time(row)),
      );
    case 'absence':
      return meeting(detection.condition).filter(
        (row) =>
          time(row) + detection.within + detection.lateness <= now &&
          peers(row, detection.without).every((other) => Math.abs(time(other) - time(row)) > detection.within),
      );
  }
}

const CASES = [...NAMED_CASES, ...randomCases(1500)];

test('the engine alerts on exactly the rows that the definitions name', () => {
  let alerting = 0;
  for (const given of CASES) {
    const { name, detection, rows, since = -Infinity } = given;
    const keyOf = (row: Row) =>
      JSON.stringify(detection.kind === 'first_seen' ? detection.by.map((field) => row[field]) : row['action.id']);
    const completing = completingRows(given).filter((row) => time(row) >= since);
    const earliest = new Map(completing.sort((a, b) => time(b) - time(a)).map((row) => [keyOf(row), time(row)]));
    const actual = evaluate(detection, rows, given).map(({ row }) => [keyOf(row), time(row)]);
    expect({ name, alerts: actual.sort() }).toEqual({ name, alerts: [...earliest].sort() });
    alerting += Number(actual.length > 0);
  }
  expect(alerting).toBeGreaterThan(CASES.length / 4);
});

test('reversed and repeated input changes no alert and no evidence', () => {
  for (const given of CASES) {
    const ids = (rows: readonly Row[]) =>
      evaluate(given.detection, rows, given).map(({ events }) => events.map((row) => row['event.id']));
    expect(ids([...given.rows, ...given.rows].reverse())).toEqual(ids(given.rows));
  }
});

test('the index finds the conditions that trying each of them finds', () => {
  for (const { detection, rows, now } of CASES) {
    const [indexed, plain] = [0, Infinity].map((few) => new ConditionIndex(conditionsOf(detection), now, few));
    expect(rows.map((row) => indexed!.match(row).sort())).toEqual(rows.map((row) => plain!.match(row)));
  }
});
