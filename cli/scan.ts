import { Option, type Command } from 'commander';
import { scan, type ScanOptions } from '../jobs/scan.js';
import { scanCluster } from '../jobs/siem.js';
import type { RuleSet } from '../jobs/validate.js';
import { formatAlerts } from '../report/alerts.js';
import { formatTriagePage } from '../report/html/triage.js';
import { formatSummary } from '../report/summary.js';
import { jsonLine, paintFor } from '../report/text.js';
import { isAtLeast, SEVERITIES, type Severity } from '../schema/alert.js';
import type { ScanResult } from '../schema/results.js';
import { engineOption, onEngine, type EngineFlags } from './engine.js';
import { prepareForWorkers } from './long-run.js';
import { contentOption, gitOption, LOG_PATHS, logsOrCommits, ruleOption, siteOption, timeOption } from './options.js';
import { print, report } from './output.js';
import { addRemoteOptions } from './remote.js';
import { loadSite, type SiteFlags } from './site.js';

const FORMATS = {
  *text(result: ScanResult) {
    yield* formatAlerts(result.alerts, paintFor(process.stdout));
    yield formatSummary(result, paintFor(process.stdout));
  },
  *json({ alerts }: ScanResult) {
    for (const alert of alerts) yield jsonLine(alert);
  },
  html: (result: ScanResult, { rules }: RuleSet) => formatTriagePage(result, rules),
} satisfies Record<string, (result: ScanResult, ruleSet: RuleSet) => Iterable<string>>;

interface ScanFlags extends SiteFlags, EngineFlags, Pick<ScanOptions, 'severity' | 'since' | 'until' | 'content'> {
  readonly rule?: string[];
  readonly format: keyof typeof FORMATS;
  readonly git?: string;
  readonly failOn?: Severity;
}

export function register(program: Command): void {
  const command = program
    .command('scan')
    .description('run the rules over logs or commits')
    .argument('[paths...]', LOG_PATHS)
    .addOption(
      new Option('--format <format>', 'json is an alert a line, html a page for triage')
        .choices(Object.keys(FORMATS))
        .default('text'),
    )
    .addOption(engineOption())
    .addOption(gitOption().conflicts('engine'))
    .addOption(ruleOption())
    .addOption(new Option('--severity <severity>', 'only rules of this severity or above').choices(SEVERITIES))
    .addOption(timeOption('--since', 'earlier events are history only'))
    .addOption(timeOption('--until', 'leave out later alerts'))
    .addOption(
      new Option('--fail-on <severity>', 'exit with 1 on an alert of this severity or above').choices(SEVERITIES),
    )
    .addOption(contentOption())
    .addOption(siteOption());
  addRemoteOptions(command, 'elasticsearch').action(async (paths: string[], flags: ScanFlags) => {
    const ruleSet = loadSite(flags);
    prepareForWorkers();
    const options = { ...flags, rules: flags.rule };
    const result = await onEngine(flags, paths, {
      local: (reading) => scan(ruleSet, logsOrCommits(paths, flags.git), { ...options, ...reading }),
      elasticsearch: (reading) => scanCluster(ruleSet, { ...options, ...reading }),
    });
    const { failOn, format } = flags;
    if (failOn && result.alerts.some(({ severity }) => isAtLeast(severity, failOn))) process.exitCode = 1;
    report(result.diagnostics);
    await print(FORMATS[format](result, ruleSet));
    // Standard output holds only the data, but a person still wants the totals.
    if (format !== 'text') process.stderr.write(formatSummary(result, paintFor(process.stderr)));
  });
}
