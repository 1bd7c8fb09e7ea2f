import { appendFileSync, cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { listRuleFiles } from '../../language/files.js';
import { loadRules, type RuleSet } from '../../language/load.js';
import { prebuiltKey, readPrebuilt } from '../../language/prebuilt.js';
import { ruleText } from '../support/rules.js';
import { scratchFolder, writeInto } from '../support/scratch.js';

const ARCHIVE = 'rules/exfiltration/archive-then-transfer.yaml';

function copyOfPack() {
  const pack = scratchFolder();
  for (const folder of ['rules', 'testdata']) cpSync(folder, join(pack, folder), { recursive: true });
  return pack;
}

const codesOf = ({ diagnostics }: RuleSet) => [...new Set(diagnostics.map(({ code }) => code))];

test('the build has kept the pack', () => {
  expect(readPrebuilt()).toHaveProperty([prebuiltKey('rule', readFileSync(ARCHIVE, 'utf8'))]);
});

test('what it kept gives the same rules, tests and places as the files do', () => {
  const pack = copyOfPack();
  const load = () =>
    JSON.stringify(loadRules({ directory: false, pack }), (key, value) => (key === 'source' && value.place) || value);
  const kept = load();
  for (const path of listRuleFiles(pack)) appendFileSync(join(pack, 'rules', path), '# edited\n');
  expect(load() === kept).toBe(true);
});

test('a file that is edited, added or removed counts at once', () => {
  const pack = copyOfPack();
  writeInto(pack, {
    [ARCHIVE]: readFileSync(ARCHIVE, 'utf8').replace('within: 1h', 'within: 2h'),
    'rules/discovery/sample.yaml': ruleText('match: { event.action: read }'),
  });
  rmSync(join(pack, 'rules/mcp'), { recursive: true });
  const rules = new Map(loadRules({ directory: false, pack }).rules.map((rule) => [rule.id, rule]));
  expect(rules.get('exfiltration.archive-then-transfer')?.detection).toMatchObject({ within: 7_200_000 });
  expect(rules.has('discovery.sample')).toBe(true);
  expect([...rules.keys()].filter((id) => id.startsWith('mcp.'))).toEqual([]);
});

test.each([
  ['a list', 'rules/lists/destinations.yaml', 'unknown-list'],
  ['a fixture', 'testdata/cursor/blocked-upload.jsonl', 'missing-fixture'],
])('a kept rule misses %s that is gone', (_, path, code) => {
  const pack = copyOfPack();
  rmSync(join(pack, path));
  expect(codesOf(loadRules({ directory: false, pack }))).toContain(code);
});

test("a kept list is checked anew for the use that a site's rule makes of it", () => {
  const directory = scratchFolder({
    'hookrules.yaml': '',
    'rules/discovery/sample.yaml': ruleText('match: { process.name|glob: { list: private-key-paths } }'),
  });
  expect(codesOf(loadRules({ directory }))).toEqual(['impossible-value']);
});
