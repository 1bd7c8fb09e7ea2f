// Times whole processes side by side. It needs a build; the peers are optional, and their lines say when they are missing.
//
//   npm run -s script -- bench/speed.ts CALLS.jsonl [--only start|logs|rows] [--events 300000] [--agent cursor]
//     [--rsigma PATH] [--sigma PATH]

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { parseArgs } from 'node:util';
import { loadRules } from '../language/load.js';
import type { Alert } from '../schema/alert.js';
import type { Row } from '../schema/row.js';
import { at, bestOf, hookrules, NODE, parsingAlone, run, withMemory } from './timed-process.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string' },
    agent: { type: 'string' },
    events: { type: 'string', default: '300000' },
    rsigma: { type: 'string' },
    sigma: { type: 'string' },
  },
});

function report(what: string, ours: number, other: string, theirs: number): void {
  console.log(`${what}: ${ours.toFixed(2)} s; ${other}: ${theirs.toFixed(2)} s; ratio ${(ours / theirs).toFixed(2)}`);
}

function writeEvents(name: string, ...flags: string[]): string {
  const script = ['--no-warnings', '--loader', 'ts-node/esm', 'bench/ordinary-work.ts', positionals[0] ?? '', ...flags];
  run([NODE, ...script], { output: at(name) });
  return at(name);
}

/** A site that brings the pack to 1,000 rules, each about paths, programs and hosts of its own. */
function writeLargeSite(): string {
  mkdirSync(at('site/rules/own'), { recursive: true });
  writeFileSync(at('site/hookrules.yaml'), '');
  const tests = [0, 1].map((alerts) => ({ name: 'unused', shell: 'ls', alerts }));
  for (let n = loadRules({ directory: false }).rules.length; n < 1000; n++) {
    const match = [
      { 'event.action': 'read', 'file.path|glob': [`*/team-${n}/*.key`, `*/vault${n}*`] },
      { 'process.name': `tool${n}`, 'process.options': '--force' },
      { 'process.command_line|contains': `--tenant=customer${n}` },
      { 'destination.domain|endswith': `.partner${n}.example` },
    ][n % 4];
    const rule = {
      id: `own.rule${n}`,
      version: 1,
      title: 'A rule',
      severity: 'low',
      description: 'A rule.',
      match,
      tests,
    };
    writeFileSync(at(`site/rules/own/rule${n}.yaml`), JSON.stringify(rule));
  }
  return at('site');
}

function startUp(): void {
  const bare = bestOf(9, [NODE, '-e', '0']);
  const compilations = ['esql', 'spl', 'sigma'].map((target) => ['compile', '--target', target, '--out', at(target)]);
  for (const args of [['validate'], ['test'], ...compilations]) {
    const seconds = bestOf(3, hookrules(...args));
    report(args.slice(0, 3).join(' '), seconds, 'node -e 0', bare);
    if (args[2] !== 'spl' || values.sigma === undefined) continue;
    run(hookrules('compile', '--target', 'sigma', '--out', at('convertible')));
    // The Splunk backend stops at the first rule that it refuses, so it gets only the others, and we the whole pack.
    const rules = readdirSync(at('convertible')).flatMap((name) =>
      name.endsWith('.yml') ? at(`convertible/${name}`) : [],
    );
    const accepted = rules.filter((file) => !/temporal_ordered|\|cased/.test(readFileSync(file, 'utf8')));
    const { seconds: theirs } = run([values.sigma, 'convert', '-t', 'splunk', '--without-pipeline', ...accepted]);
    report('compile --target spl', seconds, `sigma convert of ${accepted.length} rules`, theirs);
  }
  if (values.sigma === undefined) console.log('sigma convert: not run, for want of --sigma');
}

function rawLogs(): void {
  for (const agent of values.agent ? [values.agent] : ['cursor', 'cursor-before']) {
    const log = writeEvents('events.jsonl', '--events', values.events, '--agent', agent);
    const parsing = bestOf(2, parsingAlone(log));
    for (const command of [['scan', '--format', 'json'], ['normalize']]) {
      const { seconds, megabytes } = run(withMemory(hookrules(...command, log)), { output: devNull });
      report(
        `${command[0]} of ${values.events} events (${agent}), peak ${megabytes.toFixed(0)} MB`,
        seconds,
        'parsing alone',
        parsing,
      );
    }
  }
}

function rows(): void {
  const log = writeEvents('once.jsonl');
  const beyondLoading = (...flags: string[]): number =>
    bestOf(3, hookrules('scan', log, ...flags)) - bestOf(3, hookrules('validate', ...flags));
  const site = writeLargeSite();
  report('scan with 1,000 rules, loading aside', beyondLoading('--site', site), 'the pack', beyondLoading());

  if (values.rsigma === undefined) return console.log('rsigma: not run, for want of --rsigma');
  run(hookrules('normalize', log), { output: at('rows.jsonl') });
  run(hookrules('compile', '--target', 'sigma', '--out', at('for-rsigma')));
  rmSync(at('for-rsigma/bundle'), { recursive: true });
  const rsigma = [values.rsigma, 'engine', 'eval', '-r', at('for-rsigma')];
  const { seconds } = run(hookrules('scan', '--format', 'json', at('rows.jsonl')), { output: at('ours.jsonl') });
  report('scan of rows', seconds, 'rsigma', run(rsigma, { input: at('rows.jsonl') }).seconds);
  const withEvidence = [...rsigma, '--include-event', '--correlation-event-mode=full', '--max-correlation-events=1'];
  run(withEvidence, { input: at('rows.jsonl'), output: at('theirs.jsonl') });
  compareAlerts(readLines(at('ours.jsonl')), readLines(at('theirs.jsonl')));
}

interface RsigmaResult {
  readonly rule_title: string;
  readonly event?: Row;
  readonly events?: readonly Row[];
}

function readLines<Line>(file: string): Line[] {
  return readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Line);
}

/** An alert is a rule and an action. Sigma cannot say `first_seen` or `absence`. */
function compareAlerts(ours: readonly Alert[], theirs: readonly RsigmaResult[]): void {
  const { rules } = loadRules({ directory: false });
  const shared = rules.filter(({ detection }) => !['first_seen', 'absence'].includes(detection.kind));
  let agreed = 0;
  for (const { id, title } of shared) {
    const here = new Set(ours.filter((alert) => alert.rule_id === id).map((alert) => alert['action.id']));
    const results = theirs.filter((result) => result.rule_title === title);
    const there = new Set(results.map(({ event, events }) => (event ?? events?.[0])?.['action.id']));
    const both = [...here].filter((action) => there.has(action)).length;
    agreed += both;
    if (both < Math.max(here.size, there.size))
      console.log(`${id}: ${here.size} alerts here, ${there.size} in rsigma, ${both} in both`);
  }
  console.log(`${agreed} alerts of ${shared.length} rules are the same in rsigma`);
}

const PARTS = { start: startUp, logs: rawLogs, rows };
for (const [name, part] of Object.entries(PARTS)) if ((values.only ?? name) === name) part();
