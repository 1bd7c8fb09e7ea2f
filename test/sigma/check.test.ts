import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { sigma } from '../../compilers/sigma/target.js';
import { runSigmaCli } from '../../deploy/sigma/sigma-cli.js';
import type { Rule } from '../../language/rule.js';
import { DEFAULT_SIEM } from '../../schema/site.js';
import { ruleOf } from '../differential/case.js';
import { NAMED_CASES } from '../differential/named-cases.js';
import { packRules } from '../differential/pack-cases.js';
import { randomCases } from '../differential/random-cases.js';
import { scratchFolder } from '../support/scratch.js';
import { action, match, OPTIONS } from './examples.js';

function compileToFolder(rules: readonly Rule[]): string {
  const queries = rules.map((rule) => [`${rule.id}.yml`, sigma.compileRule(rule, OPTIONS).text]);
  const bundle = sigma.bundle(rules, OPTIONS).map(({ path, content }) => [`bundle/${path}`, content]);
  return scratchFolder(Object.fromEntries([...queries, ...bundle]));
}

// Those two validators download their data.
const check = (folder: string) => runSigmaCli(['check', '-i', '-x', 'attacktag', '-x', 'd3_fendtag', folder]);

const generated = [...NAMED_CASES, ...randomCases()].map(({ name, detection }, index) =>
  ruleOf(detection, { id: `execution.case-${index}`, title: name }),
);

test.each([
  ['the pack', packRules()],
  ['the named and random rules', generated],
])('sigma check finds no issue in %s', async (_, rules) => {
  expect(rules.length).toBeGreaterThan(0);
  const { succeeded, stdout } = await check(compileToFolder(rules));
  expect(stdout).toContain('Found 0 errors, 0 condition errors and 0 issues.');
  expect(succeeded).toBe(true);
});

test('sigma check does fail on an issue', async () => {
  const folder = compileToFolder([ruleOf(match(action('read')))]);
  const file = join(folder, 'execution.example.yml');
  writeFileSync(file, readFileSync(file, 'utf8').replace(': read', ": '7'"));
  expect(await check(folder)).toMatchObject({ succeeded: false, stdout: expect.stringContaining('NumberAsString') });
});

test.each([
  ['splunk', 'splunk', 'index="hookrules" sourcetype="hookrules:row" event.action="read"'],
  [
    'esql',
    'elastic',
    `from ${DEFAULT_SIEM.elastic.index} metadata _id, _index, _version | where to_lower(\`event.action\`)=="read"`,
  ],
])('the folder converts to %s with the bundled pipeline', async (backend, pipeline, query) => {
  const folder = compileToFolder([ruleOf(match(action('read')))]);
  const file = join(folder, 'bundle', `${pipeline}-pipeline.json`);
  expect((await runSigmaCli(['convert', '-t', backend, '-p', file, folder])).stdout).toBe(query);
});
