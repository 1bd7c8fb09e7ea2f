import { Option, type Command } from 'commander';
import { clusterTimeline, timeline, type TimelineOptions } from '../jobs/timeline/timeline.js';
import { formatTimelinePage } from '../report/html/timeline.js';
import { paintFor } from '../report/text.js';
import { formatTimeline } from '../report/timeline.js';
import { SEVERITIES } from '../schema/alert.js';
import type { Timeline } from '../schema/timeline.js';
import { engineOption, onEngine, type EngineFlags } from './engine.js';
import { prepareForLongRun } from './long-run.js';
import { contentOption, LOG_PATHS, logPaths, ruleOption, siteOption, timeOption } from './options.js';
import { print, report } from './output.js';
import { addRemoteOptions } from './remote.js';
import { loadSite, type SiteFlags } from './site.js';

const FORMATS = {
  text: (account: Timeline) => formatTimeline(account, paintFor(process.stdout)),
  html: formatTimelinePage,
} satisfies Record<string, (account: Timeline) => Iterable<string>>;

interface TimelineFlags extends SiteFlags, EngineFlags, Pick<TimelineOptions, 'severity' | 'since' | 'content'> {
  readonly rule?: string[];
  readonly format: keyof typeof FORMATS;
}

export function register(program: Command): void {
  const command = program
    .command('timeline')
    .description('tell one conversation turn by turn, with its alerts')
    .argument('<conversation>', 'its id, as an alert gives it')
    .argument('[paths...]', LOG_PATHS)
    .addOption(new Option('--format <format>', 'html is one page').choices(Object.keys(FORMATS)).default('text'))
    .addOption(engineOption())
    .addOption(ruleOption())
    .addOption(new Option('--severity <severity>', 'only alerts of this severity or above').choices(SEVERITIES))
    .addOption(timeOption('--since', 'earlier events are shown, but raise no alert'))
    .addOption(contentOption())
    .addOption(siteOption());
  addRemoteOptions(command, 'elasticsearch').action(async (id: string, paths: string[], flags: TimelineFlags) => {
    const ruleSet = loadSite(flags);
    prepareForLongRun();
    const options = { ...flags, rules: flags.rule };
    const account = await onEngine(flags, paths, {
      local: (reading) => timeline(ruleSet, id, logPaths(paths), { ...options, ...reading }),
      elasticsearch: (reading) => clusterTimeline(ruleSet, id, { ...options, ...reading }),
    });
    report(account.diagnostics);
    await print(FORMATS[flags.format](account));
  });
}
