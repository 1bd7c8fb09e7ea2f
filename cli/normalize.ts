import type { Command } from 'commander';
import { printInput } from '../jobs/normalize.js';
import { loadSettings } from '../jobs/validate.js';
import { prepareForWorkers } from './long-run.js';
import { contentOption, gitOption, LOG_PATHS, logsOrCommits, siteOption } from './options.js';
import { report, write } from './output.js';
import type { SiteFlags } from './site.js';

interface NormalizeFlags extends SiteFlags {
  readonly content?: boolean;
  readonly git?: string;
}

export function register(program: Command): void {
  program
    .command('normalize')
    .description('print the rows of logs or commits as JSON Lines')
    .argument('[paths...]', LOG_PATHS)
    .addOption(gitOption())
    .addOption(contentOption())
    .addOption(siteOption())
    .action(async (paths: string[], { content, git, site }: NormalizeFlags) => {
      const { programs, diagnostics } = loadSettings({ directory: site });
      report(diagnostics);
      prepareForWorkers();
      const parts = printInput(logsOrCommits(paths, git), {
        content,
        programs,
        onDiagnostic: (found) => report([found]),
      });
      for await (const part of parts) await write(part);
    });
}
