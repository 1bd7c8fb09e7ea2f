import { Option, type Command } from 'commander';
import { estimateShipping, type Estimate, type Volume } from '../jobs/ship/estimate.js';
import type { ShipFrom, ShipOptions } from '../jobs/ship/options.js';
import { ship } from '../jobs/ship/ship.js';
import { loadSettings } from '../jobs/validate.js';
import { plural } from '../report/text.js';
import { hasErrors, JobError, type Diagnostic } from '../schema/diagnostic.js';
import type { Siem } from '../schema/site.js';
import { prepareForLongRun } from './long-run.js';
import { contentOption, LOG_PATHS, logPaths, siteOption, timeOption } from './options.js';
import { print, report } from './output.js';
import { addRemoteOptions, onRetry, siemArgument, spanOption, type RemoteFlags } from './remote.js';
import type { SiteFlags } from './site.js';

interface ShipFlags
  extends
    SiteFlags,
    RemoteFlags,
    Pick<ShipOptions, 'content' | 'follow' | 'pollInterval' | 'state' | 'since' | 'settle'> {
  readonly fromIndex?: string;
  readonly fromSearch?: string;
  readonly arrivalField?: string;
  readonly dryRun?: boolean;
}

export function register(program: Command): void {
  const command = program
    .command('ship')
    .description('normalize logs and send the rows to a SIEM')
    .addArgument(siemArgument())
    .argument('[paths...]', LOG_PATHS)
    .addOption(new Option('--from-index <pattern>', 'read raw hook logs from Elasticsearch').conflicts('fromSearch'))
    .option('--from-search <spl>', 'read raw hook logs from Splunk')
    .option('--arrival-field <field>', 'when a document of the index arrived (default: event.ingested)')
    .addOption(timeOption('--since', 'where a first run over an index or a search begins'))
    .addOption(spanOption('--settle', 'how long that SIEM may take to make a record searchable (default: 1m)'))
    .option('--follow', 'keep running, and ship what is added')
    .addOption(spanOption('--poll-interval', 'how often --follow looks (default: 5s)'))
    .addOption(new Option('--dry-run', 'send nothing, and estimate the daily volume').conflicts('follow'))
    .option('--state <dir>', 'where the checkpoint and rejected rows are kept (default: under ~/.local/state)')
    .addOption(contentOption())
    .addOption(siteOption());
  addRemoteOptions(command, 'elasticsearch', 'hec', 'splunk').action(run);
}

async function run(siem: Siem, paths: string[], flags: ShipFlags): Promise<void> {
  const from = sourceOf(paths, flags);
  const settings = loadSettings({ directory: flags.site });
  report(settings.diagnostics);
  prepareForLongRun();
  // The defaults that would stand in could send rows to the wrong index, and the checkpoint would pass them.
  if (hasErrors(settings.diagnostics)) throw new JobError('Nothing is shipped while the settings have errors.');
  const options = { ...flags, onRetry, onDiagnostic: (found: Diagnostic) => report([found]) };
  if (flags.dryRun) return print([formatEstimate(await estimateShipping(settings, from, options))]);
  const { stored, rejected } = await ship(settings, from, siem, options);
  await print([`${plural(stored, 'row')} stored, ${rejected.toLocaleString('en')} rejected.\n`]);
}

function sourceOf(paths: string[], { fromIndex, fromSearch, arrivalField, since }: ShipFlags): ShipFrom {
  const remote = fromIndex ?? fromSearch;
  if (remote === undefined) {
    if (since) throw new JobError('--since is for --from-index and --from-search. Files are shipped whole.');
    return { kind: 'files', paths: logPaths(paths) };
  }
  if (paths.length > 0) throw new JobError('Ship either paths or what a SIEM holds, not both in one run.');
  return fromIndex === undefined ? { kind: 'search', search: remote } : { kind: 'index', index: remote, arrivalField };
}

function formatEstimate({ total, days, daily, busiestDay }: Estimate): string {
  const spell = ({ rows, bytes }: Volume): string =>
    `${plural(rows, 'row')}, ${(bytes / 1e6).toLocaleString('en', { maximumSignificantDigits: 3 })} MB`;
  return [
    `In all:        ${spell(total)}, on ${plural(days, 'day')}`,
    `A day:         ${spell(daily)}`,
    `Busiest day:   ${spell(busiestDay)}`,
    'Nothing was sent.\n',
  ].join('\n');
}
