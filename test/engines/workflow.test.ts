import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';

const WORKFLOW = readFileSync('templates/site/workflow.yml', 'utf8');
const TOOLS = resolve('.tools/go');

beforeAll(() => {
  execFileSync('go', ['install', 'github.com/rhysd/actionlint/cmd/actionlint@v1.7.12'], {
    env: { ...process.env, GOBIN: TOOLS },
    stdio: 'pipe',
  });
}, 600_000);

const actionlint = (input: string) => spawnSync(`${TOOLS}/actionlint`, ['-'], { input, encoding: 'utf8' });

test('the workflow that init writes passes actionlint', () => {
  expect(actionlint(WORKFLOW)).toMatchObject({ status: 0, stdout: '' });
});

test("actionlint would refuse it with a pull request's text in a shell line", () => {
  expect(actionlint(WORKFLOW.replace('"$BASE"', '${{ github.event.pull_request.title }}')).status).toBe(1);
});
