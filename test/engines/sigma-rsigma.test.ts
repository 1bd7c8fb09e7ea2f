import { beforeAll, expect, test } from '@jest/globals';
import { rowAt, START } from '../differential/case.js';
import { compareWith } from '../sigma/compare.js';
import { match, path, threshold } from '../sigma/examples.js';
import { rsigma } from '../sigma/rsigma.js';
import { testAgreement } from '../sigma/suites.js';
import { installRsigma } from '../tooling/rsigma/install.js';

const BUILD_TIMEOUT = 3_600_000;

beforeAll(installRsigma, BUILD_TIMEOUT);

testAgreement(rsigma);

const readAt = (time: number) => rowAt(START + time, 'a', { 'event.action': 'read' });

test.each([
  ['folds the Kelvin sign to k', match(path('equals', 'k')), [rowAt(START, 'a', { 'file.path': '\u212a' })]],
  ['cuts times to whole seconds', threshold(), [0, 1000, 600_001].map(readAt)],
])('rows are kept from it because it %s', async (name, detection, rows) => {
  const { problems } = await compareWith({ ...rsigma, admit: undefined }, [{ name, detection, rows, now: START }]);
  expect(problems).toEqual([expect.stringContaining('unexpected')]);
});
