import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { convertRules, isExamined } from '../../deploy/sigma/convert.js';
import { runSigmaCli } from '../../deploy/sigma/sigma-cli.js';
import type { Detection } from '../../language/tree.js';
import { JobError } from '../../schema/diagnostic.js';
import { ruleOf } from '../differential/case.js';
import { packRules } from '../differential/pack-cases.js';
import { hookrules } from '../support/cli.js';
import { scratchFolder } from '../support/scratch.js';
import { action, match, OPTIONS, regex, SEQUENCE, threshold } from './examples.js';

const scratch = scratchFolder();

function script(name: string, body: string): string {
  const file = join(scratch, name);
  writeFileSync(file, `#!/bin/sh\n${body}\n`);
  chmodSync(file, 0o755);
  return file;
}

const rulesOf = (...detections: Detection[]) =>
  detections.map((detection, index) => ruleOf(detection, { id: `execution.example-${index}` }));
const converted = (text: string) => ({ status: 'converted', query: expect.stringContaining(text) });
const refused = (reason: string) => ({ status: 'refused', reason });

describe('sigma-cli', () => {
  test.each([
    ['is missing', ['list'], { command: join(scratch, 'none') }, /was not found.*pipx install sigma-cli/],
    ['hangs', [], { command: script('hangs', 'exec sleep 60'), timeout: 100 }, /did not finish within 0.1 s/],
    ['cannot be run', [], { command: scratch }, /sigma-cli failed: .*EACCES/],
    ['lacks the backend', ['convert', '-t', 'nope', '.'], {}, /'nope' is not one of .*'splunk'/],
  ])('%s', async (_, args, cli, message) => {
    const run = runSigmaCli(args, cli);
    await expect(run).rejects.toThrow(JobError);
    await expect(run).rejects.toThrow(message);
  });
});

test('each refusal names its cause, and no process is spent on each rule', async () => {
  const log = join(scratch, 'runs');
  const command = script('counts', `echo run >> '${log}'; exec sigma "$@"`);
  const rules = rulesOf(
    SEQUENCE,
    match(action('read')),
    match(regex('a$')),
    SEQUENCE,
    threshold(regex('a$')),
    threshold(),
  );
  const unordered = refused("Correlation type 'temporal_ordered' is not supported by backend.");
  const escaped = refused("Regular expression escape \\n can't be translated for Lucene: \\n");
  expect(await convertRules(rules, { ...OPTIONS, backend: 'esql', command })).toMatchObject([
    unordered,
    converted('=="read"'),
    escaped,
    unordered,
    escaped,
    converted('count_distinct(`event.id`)'),
  ]);
  expect(readFileSync(log, 'utf8').split('\n').length - 1).toBeLessThanOrEqual(2);
});

test.each([
  ['an old release', 'esql', script('old', `echo 'where file.path=="Ab" or file.path rlike "(?i)c"'`)],
  ['an unknown backend', 'other', 'sigma'],
])('%s does not pass for examined', async (_, backend, command) => {
  expect(await isExamined(rulesOf(SEQUENCE)[0]!, { ...OPTIONS, backend, command })).toBe(false);
});

// The pinned backends convert all our rules, or name the feature that they lack. Scripts stand in for other backends.
test('a rule that stops the backend for another reason is found, and the rest are converted', async () => {
  const crash = `for rules; do :; done; [ -e "$rules/execution.example-1.yml" ] && echo 'KeyError: 7' >&2 && exit 1`;
  const command = script('crashes', `${crash}; exec sigma "$@"`);
  const rules = rulesOf(match(action('read')), threshold(), match(action('send')));
  expect(await convertRules(rules, { ...OPTIONS, backend: 'sqlite', command })).toMatchObject([
    converted("'read'"),
    refused('KeyError: 7'),
    converted("'send'"),
  ]);
});

test('a rule that the backend skips is refused, with or without a reason', async () => {
  const command = script('skips', "echo '/tmp/a b/rules/execution.example-0.yml: No such operator' >&2");
  expect(await convertRules(rulesOf(SEQUENCE, SEQUENCE), { ...OPTIONS, backend: 'other', command })).toMatchObject([
    refused('No such operator'),
    refused('The backend gave no query.'),
  ]);
});

test('the command gives each rule of the pack a file or an error, and exits with 1', () => {
  const out = join(scratch, 'queries');
  const run = hookrules(['convert', '--to', 'splunk', '--out', out], { cwd: scratch, env: process.env });
  const written = readdirSync(out).flatMap((name) => /^(.*)\.splunk\.txt$/.exec(name)?.[1] ?? []);
  const named = Array.from(run.stderr.matchAll(/(\S+): The splunk backend refused it/g), ([, id]) => id);
  const ids = packRules().map(({ id }) => id);
  expect([...written, ...named].sort()).toEqual(ids.sort());
  expect(named).toContain('impact.work-discarded');
  expect(run.status).toBe(1);
});
