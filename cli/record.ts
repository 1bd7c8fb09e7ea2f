import type { Command } from 'commander';
import { createFile } from '../jobs/create-file.js';
import { recordFixture, type RecordOptions } from '../jobs/record/record.js';
import { inert, jsonLine, plural } from '../report/text.js';
import { JobError } from '../schema/diagnostic.js';
import { exitCleanlyOnSignal } from './interruption.js';
import { contentOption, LOG_PATHS, logPaths, siteOption } from './options.js';
import { print, report } from './output.js';
import { loadSite, type SiteFlags } from './site.js';

export function register(program: Command): void {
  program
    .command('record')
    .description('cut a conversation out of a log into a fixture, with users, hosts, ids and secrets replaced')
    .argument('[paths...]', LOG_PATHS)
    .option('--conversation <id>', 'the conversation, where the logs hold several')
    .option('--turn <id>', 'only this generation_id')
    .option('--out <file>', 'a new file, such as testdata/incident.jsonl (default: print it)')
    .addOption(contentOption())
    .addOption(siteOption())
    .action(async (paths: string[], flags: SiteFlags & RecordOptions & { out?: string }) => {
      const { records, alerts, destinations, diagnostics } = await recordFixture(
        loadSite(flags),
        logPaths(paths),
        flags,
      );
      report(diagnostics);
      const lines = records.map(jsonLine);
      exitCleanlyOnSignal();
      if (flags.out === undefined) await print(lines);
      else if (!createFile(flags.out, lines.join('')))
        throw new JobError(`${flags.out} is already there. Choose another name.`);
      const fired = Object.entries(alerts).map(([id, count]) => `${id} (${count})`);
      const kept = destinations.length > 0 ? `, and these outside hosts: ${destinations.join(', ')}` : '';
      const summary = [
        `Recorded ${plural(records.length, 'event')}. ${fired.length > 0 ? `The same alerts fire: ${fired.join(', ')}.` : 'No rule alerts, as on the log.'}`,
        `Read it before you commit it. It keeps commands and paths${kept}.`,
      ];
      process.stderr.write(summary.map((line) => `${inert(line)}\n`).join(''));
    });
}
