import { Option, type Command } from 'commander';
import { compile, TARGET_NAMES } from '../jobs/compile.js';
import { replaceOutput, writeFiles } from '../jobs/output-folder.js';
import { inert, plural } from '../report/text.js';
import { hasErrors } from '../schema/diagnostic.js';
import { exitCleanlyOnSignal } from './interruption.js';
import { ruleOption, siteOption } from './options.js';
import { print, report } from './output.js';
import { loadSite, type SiteFlags } from './site.js';

interface CompileFlags extends SiteFlags {
  readonly target: (typeof TARGET_NAMES)[number];
  readonly out?: string;
  readonly rule?: string[];
}

export function register(program: Command): void {
  program
    .command('compile')
    .description('turn the rules into queries, and a bundle to deploy')
    .addOption(new Option('--target <target>', 'the query language').choices(TARGET_NAMES).makeOptionMandatory())
    .option('--out <dir>', 'where to write the files (default: print the queries)')
    .addOption(ruleOption())
    .addOption(siteOption())
    .action(async (flags: CompileFlags) => {
      const { target, out, rule } = flags;
      const ruleSet = loadSite(flags);
      if (hasErrors(ruleSet.diagnostics)) return;
      // A few rules leave the other queries, and the bundle of the whole set, as they are.
      const isWhole = out !== undefined && !rule;
      const { queries, bundle, diagnostics } = await compile(ruleSet, target, { rules: rule, bundle: isWhole });
      report(diagnostics);
      if (out === undefined) return print(queries.map(({ content }) => `${content}\n`));
      exitCleanlyOnSignal();
      if (isWhole) replaceOutput(out, target, [...queries, ...bundle]);
      else writeFiles(out, queries);
      process.stderr.write(`Compiled ${plural(queries.length, 'rule')} to ${target} in ${inert(out)}.\n`);
    });
}
