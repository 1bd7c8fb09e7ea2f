import type { Command } from 'commander';
import { convert } from '../jobs/convert.js';
import { replaceOutput, writeFiles } from '../jobs/output-folder.js';
import { inert, plural } from '../report/text.js';
import { hasErrors } from '../schema/diagnostic.js';
import { exitCleanlyOnSignal } from './interruption.js';
import { ruleOption, siteOption } from './options.js';
import { print, report } from './output.js';
import { loadSite, type SiteFlags } from './site.js';

interface ConvertFlags extends SiteFlags {
  readonly to: string;
  readonly out?: string;
  readonly rule?: string[];
  readonly sigma?: string;
}

export function register(program: Command): void {
  program
    .command('convert')
    .description('turn the rules into queries for another SIEM, through Sigma and sigma-cli')
    .requiredOption('--to <backend>', 'an installed backend, as "sigma list targets" names it')
    .option('--out <dir>', 'where to write the files (default: print the queries)')
    .option('--sigma <program>', "sigma-cli's path (default: sigma, on the PATH)")
    .addOption(ruleOption())
    .addOption(siteOption())
    .action(async (flags: ConvertFlags) => {
      exitCleanlyOnSignal();
      const { to, out, rule, sigma } = flags;
      const ruleSet = loadSite(flags);
      if (hasErrors(ruleSet.diagnostics)) return;
      const { queries, refused, examined, diagnostics } = await convert(ruleSet, to, { rules: rule, command: sigma });
      report(diagnostics);

      if (out === undefined) await print(queries.map(({ rule_id, content }) => `# ${rule_id}\n${content}\n`));
      else if (rule) writeFiles(out, queries);
      else replaceOutput(out, `convert-${to}`, queries);

      const caution = examined
        ? ''
        : " This backend or release may change a rule's meaning in unknown ways: test its queries.";
      const totals = `Converted ${plural(queries.length, 'rule')} to ${inert(to)}; ${refused.length} refused.`;
      process.stderr.write(`${totals}${caution}\n`);
    });
}
