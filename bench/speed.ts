// Times whole processes side by side. It needs a build; the peers are optional, and their lines say when they are missing.
//
//   npm run -s script -- bench/speed.ts CALLS.jsonl [--events 300000] [--rsigma PATH] [--sigma PATH]

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { loadRules } from '../language/load.js';
import { at, bestOf, hookrules, NODE, parsingAlone, run, withMemory } from './timed-process.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { events: { type: 'string', default: '300000' }, rsigma: { type: 'string' }, sigma: { type: 'string' } },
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
  const log = writeEvents('events.jsonl', '--events', values.events);
  const scan = run(withMemory(hookrules('scan', '--format', 'json', log)));
  report(`scan of ${values.events} events`, scan.seconds, 'parsing alone', bestOf(2, parsingAlone(log)));
  console.log(`scan: peak ${scan.megabytes.toFixed(0)} MB`);
}

function rows(): void {
  const log = writeEvents('once.jsonl');
  const normalized = run(withMemory(hookrules('normalize', log)), { output: at('rows.jsonl') });
  console.log(
    `normalize of each call once: ${normalized.seconds.toFixed(2)} s, peak ${normalized.megabytes.toFixed(0)} MB`,
  );
  const site = writeLargeSite();
  const beyondLoading = (...flags: string[]): number =>
    run(hookrules('scan', log, ...flags)).seconds - bestOf(2, hookrules('validate', ...flags));
  report('scan with 1,000 rules, loading aside', beyondLoading('--site', site), 'the pack', beyondLoading());

  const { seconds } = run(hookrules('scan', '--format', 'json', at('rows.jsonl')), { output: at('ours.jsonl') });
  if (values.rsigma === undefined) return console.log('rsigma: not run, for want of --rsigma');
  rmSync(at('sigma/bundle'), { recursive: true });
  const peer = run([values.rsigma, 'engine', 'eval', '-r', at('sigma')], {
    input: at('rows.jsonl'),
    output: at('theirs.jsonl'),
  });
  report('scan of rows', seconds, 'rsigma', peer.seconds);
  const titles = new Set(
    loadRules({ directory: false }).rules.flatMap((rule) => (rule.detection.kind === 'match' ? rule.title : [])),
  );
  const fired = (file: string, key: string): string[] => {
    const found = readFileSync(at(file), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)[key] as string);
    return [...new Set(found.filter((title) => titles.has(title)))].sort();
  };
  const [ours, theirs] = [fired('ours.jsonl', 'title'), fired('theirs.jsonl', 'rule_title')];
  console.log(
    `match rules that fired: ${ours.length} here, ${theirs.length} in rsigma, ${ours.join() === theirs.join() ? 'the same' : 'NOT the same'}`,
  );
}

startUp();
rawLogs();
rows();
