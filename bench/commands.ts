// Times each command on inputs of awkward shapes, at full size and at a tenth of it, and prints a Markdown table.
// It needs a build and git. `ship` sends to a stand-in collector on loopback, which discards what it gets.
//
//   npm run -s script -- bench/commands.ts CALLS.jsonl [--only PATTERN] [--scale 1]

import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import * as make from './inputs.js';
import { readCalls } from './ordinary-work.js';
import { at, hookrules, NODE, parsingAlone, run, withMemory, type Run } from './timed-process.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string', default: '' }, scale: { type: 'string', default: '1' } },
});
if (positionals[0] === undefined) throw new Error('Usage: commands.ts CALLS.jsonl [--only PATTERN] [--scale FACTOR]');
const calls = readCalls(positionals[0]);

const COLLECTOR = `const server = require('node:http')
  .createServer((request, response) => request.resume().on('end', () => response.end('{"code":0}')))
  .listen(0, '127.0.0.1', () => require('node:worker_threads').parentPort.postMessage(server.address().port));`;
const collector = new Worker(COLLECTOR, { eval: true, execArgv: [] });
const [port] = (await once(collector, 'message')) as [number];
const env = { HOOKRULES_HEC_URL: `http://127.0.0.1:${port}`, HOOKRULES_HEC_TOKEN: 'unchecked' };

/** A site whose working tree has switched off a rule that often alerts. */
function changedSite(): string {
  const cwd = at('site');
  mkdirSync(cwd);
  run(['git', 'init', '-q', '-b', 'main'], { cwd });
  run(['git', '-c', 'user.name=dev', '-c', 'user.email=dev@example.com', 'commit', '--allow-empty', '-m.'], { cwd });
  writeFileSync(at('site/hookrules.yaml'), 'overrides: { credentials.private-key: { enabled: false } }');
  return cwd;
}

function library(statement: string): (path: string) => string[] {
  const script = `import * as library from '${pathToFileURL(resolve('dist/index.js')).href}';
    const paths = [process.argv[1]]; ${statement}`;
  return (path) => [NODE, '--input-type=module', '-e', script, path];
}

const site = changedSite();
const COMMANDS = {
  scan: (path) => hookrules('scan', path),
  'scan --format json': (path) => hookrules('scan', '--format', 'json', path),
  'scan --format html': (path) => hookrules('scan', '--format', 'html', path),
  'scan --git': () => hookrules('scan', '--git', 'main'),
  'scan()': library('await library.scan(library.loadRules(), paths)'),
  normalize: (path) => hookrules('normalize', path),
  'readRows()': library('for await (const rows of library.readRows(paths, { onDiagnostic: console.error }));'),
  ship: (path) => hookrules('ship', 'splunk', path),
  timeline: (path) => hookrules('timeline', make.CONVERSATION, path),
  'timeline --format html': (path) => hookrules('timeline', '--format', 'html', make.CONVERSATION, path),
  record: (path) => hookrules('record', '--conversation', make.CONVERSATION, path),
  explain: (path) => hookrules('explain', 'exfiltration.archive-then-transfer', path),
  coverage: (path) => hookrules('coverage', path),
  diff: (path) => hookrules('diff', '--site', site, 'main', path),
} satisfies Record<string, (path: string) => string[]>;

type CommandName = keyof typeof COMMANDS;

/** What is counted, how many, and the commands that get them. */
const CASES: [input: string, count: number, maker: make.Maker, commands: CommandName[]][] = [
  [
    'events of ordinary work',
    50_000,
    make.work,
    ['scan', 'scan()', 'normalize', 'readRows()', 'ship', 'timeline', 'record', 'explain', 'coverage', 'diff'],
  ],
  ['events, gzipped', 50_000, make.gzip, ['scan', 'normalize', 'ship']],
  ['spool files', 100_000, make.spool, ['scan', 'normalize', 'ship']],
  ['events of Windows commands', 20_000, make.windows, ['scan', 'scan()', 'normalize', 'readRows()']],
  ['writes of 500 kB', 100, make.contents, ['scan', 'normalize', 'ship', 'timeline', 'record']],
  ['events of one conversation', 30_000, make.conversation, ['scan', 'timeline', 'timeline --format html']],
  ['events of one conversation', 3000, make.conversation, ['record']],
  ['alerting commands', 100_000, make.alerts, ['scan', 'scan --format json', 'scan --format html']],
  ['commits', 10_000, make.history, ['scan --git']],
];

/** The yardstick of a history is git's own printing of it. */
function measure(maker: make.Maker, count: number, commands: readonly CommandName[]): { yardstick: Run; runs: Run[] } {
  const path = at(maker === make.gzip ? 'input.gz' : 'input');
  maker(path, count, calls);
  const options = { cwd: maker === make.history ? path : at('.'), env };
  const yardstick = run(maker === make.history ? ['git', 'log', '--patch'] : parsingAlone(path), options);
  const runs = commands.map((name) => run(withMemory(COMMANDS[name](path)), options));
  // The second is where `ship` keeps its checkpoint.
  for (const used of [path, at('.local')]) rmSync(used, { recursive: true, force: true });
  return { yardstick, runs };
}

console.log('| Input | Command | Seconds | Times parsing alone | Times a tenth of the input | Peak MB |');
console.log('|---|---|--:|--:|--:|--:|');
for (const [input, usualCount, maker, all] of CASES) {
  const commands = all.filter((name) => new RegExp(values.only).test(`${input}: ${name}`));
  if (commands.length === 0) continue;
  const count = usualCount * Number(values.scale);
  const tenth = measure(maker, Math.ceil(count / 10), commands);
  const { yardstick, runs } = measure(maker, count, commands);
  runs.forEach(({ seconds, megabytes }, index) => {
    const times = [seconds, seconds / yardstick.seconds, seconds / (tenth.runs[index] as Run).seconds];
    const figures = [...times.map((figure) => figure.toFixed(1)), megabytes.toFixed(0)];
    console.log(`| ${count.toLocaleString('en')} ${input} | \`${commands[index]}\` | ${figures.join(' | ')} |`);
  });
}
await collector.terminate();
