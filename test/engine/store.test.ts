import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from '@jest/globals';
import { Evaluator } from '../../engine/evaluate.js';
import { fingerprint } from '../../engine/fingerprint.js';
import { Sieve } from '../../engine/sieve.js';
import { Spill } from '../../engine/store/spill.js';
import { rowAt, START } from '../differential/case.js';
import { loadRule } from '../support/rules.js';

const detections = [
  'sequence: { by: user.id, within: 1s, steps: [{ file.name: first }, { file.name: last }] }',
  'threshold: { by: user.id, within: 1d, count: 2999, match: { event.action: exec } }',
].map((logic) => loadRule(logic).rules[0]!.detection);

const names: Record<number, string> = { 1023: 'first', 1024: 'last' };
const rows = Array.from({ length: 3000 }, (_, n) =>
  rowAt(START + n * 1000, `a${n}`, { 'event.action': 'exec', 'user.id': 'dev', 'file.name': names[n] ?? 'é\n😀' }),
);

function expectFindings(evaluator: Evaluator) {
  const [chains, bursts] = evaluator.finish();
  expect(chains).toEqual([{ row: rows[1024], events: [rows[1023], rows[1024]] }]);
  expect(bursts).toEqual([
    { row: rows[2998], events: rows.slice(2979, 2999) },
    { row: rows[2999], events: rows.slice(2980) },
  ]);
}

test.each([
  ['in memory', undefined],
  ['in a temporary file', 0],
])('evidence that waits %s comes back whole', (_, room) => {
  const evaluator = new Evaluator(detections, {}, new Spill(room));
  rows.forEach((row) => evaluator.add(row));
  expectFindings(evaluator);
});

test('sieves that share an input give the findings of one', () => {
  const evaluator = new Evaluator(detections);
  for (const share of [0, 1]) {
    const sieve = new Sieve(evaluator.plan);
    rows.filter((_, n) => n % 2 === share).forEach((row) => sieve.add(row));
    evaluator.absorb(sieve.drain({ packed: true }));
  }
  expectFindings(evaluator);
});

test('a million keys that are much alike have a million fingerprints', () => {
  const prints = new Set<number>();
  for (let turn = 0; turn < 1000; turn++) {
    for (let conversation = 0; conversation < 1000; conversation++)
      prints.add(fingerprint(`${turn}`, fingerprint(`${conversation}`)));
  }
  expect(prints.size).toBe(1_000_000);
});

test('bytes that went to the file are not also held in memory', async () => {
  setFlagsFromString('--expose-gc');
  const spill = new Spill(0);
  const keep = (bytes: Uint8Array) => ({ receipt: spill.keep(bytes), original: new WeakRef(bytes) });
  const { receipt, original } = keep(new Uint8Array([1, 2, 3]));
  // A weak reference holds until the next turn.
  await setImmediate();
  runInNewContext('gc()');
  expect([original.deref(), [...receipt()]]).toEqual([undefined, [1, 2, 3]]);
  spill.close();
});
