// A large input is read ahead on several threads, with most rows never made in full. None of that may show.

import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { scanRows } from '../../jobs/scan.js';
import { loadRules } from '../../language/load.js';
import { readRows } from '../../normalize/input/read.js';
import { formatDiagnostic } from '../../report/diagnostics.js';
import type { Diagnostic } from '../../schema/diagnostic.js';
import type { Row } from '../../schema/row.js';
import { shortFormRecords } from '../../jobs/short-form.js';
import { hookrules, jsonLines } from '../support/cli.js';
import { shellLog } from '../support/logs.js';
import { ruleText } from '../support/rules.js';
import { scratchFolder } from '../support/scratch.js';

const pack = loadRules({ directory: false });

/** Every short-form test of the pack, each as a conversation of its own, amid enough plain work to start the workers. */
const lines = pack.rules
  .flatMap((rule) => rule.tests.filter(({ fixture }) => !fixture))
  .flatMap(({ document }, n) => [
    ...shortFormRecords(document).map((record) => JSON.stringify(record).replaceAll('-conversation-', `-${n}-`)),
    shellLog([`ls d${n}`], { conversation_id: `plain-${n}`, unused: 'x'.repeat(12_000) }).trim(),
  ]);
const untimed = JSON.stringify({
  hook_event_name: 'beforeShellExecution',
  conversation_id: 'u',
  command: 'cat ~/.ssh/id_rsa',
});
const awkward = lines.flatMap((line, n) => {
  if (n % 1500 === 700) return [line.slice(0, -9), '', untimed, line];
  return n > 3000 && n < 3600 ? JSON.stringify(JSON.parse(line), undefined, 2) : line;
});

async function expectSameAsRowByRow(cwd: string, name: string) {
  const ruleSet = loadRules({ directory: cwd });
  const diagnostics: Diagnostic[] = [];
  const path = join(cwd, name);
  const batches: Row[][] = [];
  for await (const rows of readRows([path], { content: true, onDiagnostic: (found) => diagnostics.push(found) })) {
    batches.push(rows);
  }
  expect(jsonLines(hookrules(['normalize', '--content', path], { cwd }).stdout)).toEqual(batches.flat());
  const { alerts } = await scanRows(ruleSet, batches);
  const { stdout, stderr } = hookrules(['scan', '--format', 'json', path], { cwd });
  expect(jsonLines(stdout)).toEqual(alerts);
  expect(
    stderr
      .split(/^(?=[\d,]+ alerts? from)/m)
      .slice(0, -1)
      .join(''),
  ).toBe(diagnostics.map((found) => formatDiagnostic(found)).join(''));
  return alerts;
}

const withoutTimes = lines.map((line, n) => line.replace(/"logged_at":"[^"]*",/, '') + (n === 4000 ? '\n' : ''));
const inFiles = (texts: string[]) =>
  Object.fromEntries(
    Array.from({ length: Math.ceil(texts.length / 7) }, (_, n) => [
      `log/${1000 + n}.json`,
      texts.slice(7 * n, 7 * n + 7).join('\n'),
    ]),
  );

test.each([
  ['JSON Lines', { log: `${lines.join('\n')}\n` }],
  ['damaged gzip', { log: gzipSync(awkward.join('\r\n')) }],
  ['events without times', { log: withoutTimes.join('\n') }],
  ['pretty-printed events', { log: lines.map((line) => JSON.stringify(JSON.parse(line), undefined, 2)).join('\n') }],
  ['small files, some without times', inFiles([...lines.slice(0, 1000), ...withoutTimes.slice(1000)])],
])('%s: the rows, alerts and diagnostics are those of a reading row by row', async (_, files) => {
  const alerts = await expectSameAsRowByRow(scratchFolder({ 'hookrules.yaml': '', ...files }), 'log');
  expect(new Set(alerts.map(({ rule_id }) => rule_id)).size).toBeGreaterThan(pack.rules.length * 0.9);
});

test.each([
  'match: { content.text|contains: "[masked]" }',
  'match: { content.digest|exists: true }',
  'match: { content.kind: output, not: { content.text|contains: correct } }',
])('%s sees finished rows', async (logic) => {
  const log = shellLog(['env'], { output: `${'-'.repeat(64)} password=correct-h0rse` });
  const cwd = scratchFolder({ 'hookrules.yaml': '', 'rules/discovery/sample.yaml': ruleText(logic), log });
  expect((await expectSameAsRowByRow(cwd, 'log')).map(({ rule_id }) => rule_id)).toContain('discovery.sample');
});
