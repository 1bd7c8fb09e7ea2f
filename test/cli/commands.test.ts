import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { BIN, hookrules, jsonLines } from '../support/cli.js';
import { shellLog } from '../support/logs.js';
import { ruleText } from '../support/rules.js';
import { scratchFolder, writeInto } from '../support/scratch.js';

const INCIDENT = 'testdata/cursor/incident.jsonl';
const THEFT = 'cat ~/.aws/credentials';
const ruleIds = (stdout: string) => jsonLines(stdout).map((alert) => alert.rule_id);

describe('scan', () => {
  test('the incident raises a credential alert and archive-then-transfer, with who, when and the commands', () => {
    const { status, stdout } = hookrules(['scan', INCIDENT]);
    expect(status).toBe(0);
    for (const text of [
      'credentials.cloud-credentials',
      'exfiltration.archive-then-transfer',
      '@example.com',
      '2026-09-24 09:00',
      'curl --data-binary',
    ]) {
      expect(stdout).toContain(text);
    }
  });

  test("a log's rows raise the same alerts as the log", () => {
    const rows = hookrules(['normalize', INCIDENT]).stdout;
    const alerts = hookrules(['scan', '--format', 'json', INCIDENT]).stdout;
    expect(jsonLines(alerts)[0]).toMatchObject({
      title: expect.any(String),
      '@timestamp': expect.any(String),
      events: expect.any(Array),
    });
    expect(jsonLines(hookrules(['scan', '--format', 'json', '-'], { input: rows }).stdout)).toEqual(jsonLines(alerts));
  });

  test.each([
    [['--rule', 'mcp,exfiltration.archive-then-*'], ['exfiltration.archive-then-transfer']],
    [['--rule', 'rules/credentials/cloud-credentials.yaml', '--severity', 'high'], ['credentials.cloud-credentials']],
    [['--rule', 'exfiltration.archive-then-transfer', '--severity', 'high'], []],
    [
      ['--rule', 'exfiltration.archive-then-transfer', '--since', '2026-09-24T10:00:10+01:00'],
      ['exfiltration.archive-then-transfer'],
    ],
    [['--since', '2026-09-25'], []],
    [['--until', '2026-09-23'], []],
  ])('%j', (flags, expected) => {
    expect(ruleIds(hookrules(['scan', '--format', 'json', ...flags, INCIDENT]).stdout)).toEqual(expected);
  });

  test('a broken line is named, costs no other, and makes the status 1', () => {
    const { status, stdout, stderr } = hookrules(['scan', '--format', 'json'], {
      input: `{"event":\n${shellLog([THEFT])}`,
    });
    expect({ status, alerts: ruleIds(stdout) }).toEqual({ status: 1, alerts: ['credentials.cloud-credentials'] });
    expect(stderr).toMatch(/:1: error/);
  });

  test('text from a log cannot drive the terminal', () => {
    const input = shellLog([`${THEFT} '\x1b]0;title\x07\x9b2J\u202e'`], { user_email: '\x1b[2Jdev@example.com' });
    for (const format of ['text', 'json']) {
      const { stdout, stderr } = hookrules(['scan', '--format', format], { input });
      expect(stdout).toContain('title');
      expect([...stdout, ...stderr].filter((mark) => '\x1b\x07\x9b\u202e'.includes(mark))).toEqual([]);
    }
  });
});

test.each([
  [['scan', '--fail-on', 'high', INCIDENT], 1],
  [['scan', '--fail-on', 'medium', '--until', '2026-01-01', INCIDENT], 0],
  [['scan', 'no-such-file.jsonl'], 2],
  [['scan', '--since', 'yesterday', INCIDENT], 2],
  [['test', 'no.such-rule'], 2],
  [['validate', '--site', 'docs'], 2],
  [['compile'], 2],
  [['frobnicate'], 2],
  [['--help'], 0],
])('%j exits with %i', (args, expected) => {
  const { status, stderr } = hookrules(args);
  expect(status).toBe(expected);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('a reader that stops early is no error', () => {
  const input = shellLog(Array.from({ length: 3000 }, (_, n) => `cat file-${n}`));
  const { status, stderr } = spawnSync('bash', ['-o', 'pipefail', '-c', 'node "$0" normalize log | head -1', BIN], {
    cwd: scratchFolder({ log: input }),
    encoding: 'utf8',
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

describe('compile', () => {
  const contents = (folder: string) =>
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => [entry.name, readFileSync(join(entry.parentPath, entry.name), 'base64')]);

  test.each([
    ['esql', 'esql'],
    ['spl', 'spl'],
    ['sigma', 'yml'],
  ])('%s is byte-stable', (target, extension) => {
    const [first, second] = [scratchFolder(), scratchFolder()];
    for (const out of [first, second]) expect(hookrules(['compile', '--target', target, '--out', out]).status).toBe(0);
    expect(readdirSync(first)).toContain(`evasion.repeated-denials.${extension}`);
    expect(contents(first)).toEqual(contents(second));
  });

  test("removes the query of a rule that is gone, and nobody else's file", () => {
    const cwd = scratchFolder({ 'hookrules.yaml': '', 'out/mine.esql': 'ROW a = 1' });
    const present = () => ['mcp.new-server.esql', 'mine.esql'].map((name) => existsSync(join(cwd, 'out', name)));
    hookrules(['compile', '--target', 'esql', '--out', 'out'], { cwd });
    expect(present()).toEqual([true, true]);
    writeInto(cwd, { 'hookrules.yaml': 'overrides: { mcp.new-server: { enabled: false } }' });
    hookrules(['compile', '--target', 'esql', '--out', 'out'], { cwd });
    expect(present()).toEqual([false, true]);
  });

  test('writes nothing while a rule is invalid', () => {
    const cwd = scratchFolder({
      'hookrules.yaml': '',
      'rules/discovery/sample.yaml': ruleText('match: { file.pth: a }'),
    });
    const { status, stderr } = hookrules(['compile', '--target', 'spl', '--out', 'out'], { cwd });
    expect({ status, written: existsSync(join(cwd, 'out')) }).toEqual({ status: 1, written: false });
    expect(stderr).toContain(
      'rules/discovery/sample.yaml:6:10: error: Unknown field "file.pth". Did you mean "file.path"?',
    );
  });
});

test('rules with no hookrules.yaml beside them are not ignored silently', () => {
  const cwd = scratchFolder({ 'rules/discovery/sample.yaml': ruleText('match: { event.action: read }') });
  expect(hookrules(['validate'], { cwd }).stderr).toContain('hookrules init');
});

test.each([
  ['validate', 2],
  ['hook', 1],
])('%s names a Node that is too old, with a status that denies no call', (command, status) => {
  const pretence = "Object.defineProperty(process.versions,'node',{value:'24.1.0'})";
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(pretence)}` };
  expect(hookrules([command], { env })).toMatchObject({ status, stderr: expect.stringContaining('needs Node 26') });
});
