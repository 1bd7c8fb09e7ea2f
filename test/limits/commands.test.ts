import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { expect, test } from '@jest/globals';
import { cursorShell, cursorTool } from '../normalize/payloads.js';
import { BIN, hookrules } from '../support/cli.js';
import { scratchFolder } from '../support/scratch.js';

const LOG = resolve('testdata/cursor/incident.jsonl');
const line = (record: object) => `${JSON.stringify(record)}\n`;

test('past a thousand broken lines, the others are counted and the log is still read', () => {
  const sound = line(cursorShell('ls'));
  const { status, stdout, stderr } = hookrules(['normalize', '-'], { input: sound + 'broken\n'.repeat(5000) + sound });
  const messages = stderr.trimEnd().split('\n');
  expect([status, messages.length, stdout.match(/"exec"/g)?.length]).toEqual([1, 1001, 2]);
  expect(messages.at(-1)).toMatch(/:1002: .*Nor could 3999 more/);
});

test('record replaces a secret that only its setting names', () => {
  const { stdout } = hookrules(['record', '-'], { input: line(cursorShell('setx API_KEY hunter2')) });
  expect(stdout).toContain('setx API_KEY example-secret-1');
});

test('record refuses an event that is nested too deeply', () => {
  const input = line(cursorTool('MCP:x', { a: 0 })).replace('"a":0', `"a":${'['.repeat(1e5)}${']'.repeat(1e5)}`);
  expect(hookrules(['record', '-'], { input })).toMatchObject({
    status: 2,
    stderr: 'hookrules: No fixture was made, because an event has more than 256 levels.\n',
  });
});

// A limit on the size of files stands in for a full disk.
test.each([
  { args: ['record', LOG, '--out', 'fixture.jsonl'], file: 'fixture.jsonl' },
  { args: ['compile', '--target', 'esql', '--out', '.'], file: 'config.changed-in-commit.esql' },
  { args: ['init'], file: 'hookrules.yaml' },
])(
  '$args.0 leaves no half-written file',
  ({ args, file }) => {
    const cwd = scratchFolder();
    const script = 'ulimit -f 0; exec "$@"';
    const { status, stderr } = spawnSync('sh', ['-c', script, 'sh', process.execPath, BIN, ...args], { cwd });
    const message = `hookrules: EFBIG: file too large, write to ${file}\n`;
    expect([status, String(stderr), readdirSync(cwd)]).toEqual([2, message, []]);
  },
  120_000,
);

test('a failed write of the output says that it was the output', () => {
  const script = 'ulimit -f 0; exec "$@" > rows.jsonl';
  const run = spawnSync('sh', ['-c', script, 'sh', process.execPath, BIN, 'normalize', LOG], { cwd: scratchFolder() });
  expect([run.status, String(run.stderr)]).toEqual([2, 'hookrules: EFBIG: file too large, write to standard output\n']);
});

test('Ctrl-C during diff leaves no temporary folder', async () => {
  const [TMPDIR, pipe] = [scratchFolder(), join(scratchFolder(), 'log')];
  spawnSync('mkfifo', [pipe]);
  // In place of git, a program that says when it runs, and then waits.
  const tools = scratchFolder({ git: `#!/bin/sh\nexec cat '${pipe}'\n` });
  spawnSync('chmod', ['+x', join(tools, 'git')]);
  const env = { ...process.env, TMPDIR, PATH: `${tools}:${process.env.PATH}` };
  const child = spawn(process.execPath, [BIN, 'diff', 'HEAD'], { env });
  const writer = await open(pipe, 'w');
  expect(readdirSync(TMPDIR)).toHaveLength(1);
  child.kill('SIGINT');
  const [status] = await once(child, 'exit');
  await writer.close();
  expect([status, readdirSync(TMPDIR)]).toEqual([130, []]);
}, 120_000);
