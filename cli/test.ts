import { Option, type Command } from 'commander';
import { findUntestedConditions } from '../jobs/mutate.js';
import { testRules } from '../jobs/test.js';
import { loadRules } from '../jobs/validate.js';
import { formatTestTotals } from '../report/tests.js';
import { plural } from '../report/text.js';
import { formatOption, printCheck, type FormatFlags } from './check-report.js';
import { prepareForLongRun } from './long-run.js';
import { RULE_SELECTORS, ruleOption, siteOption } from './options.js';
import type { SiteFlags } from './site.js';

interface TestFlags extends SiteFlags, FormatFlags {
  readonly rule?: string[];
  readonly mutate?: boolean;
  readonly watch?: boolean;
}

export function register(program: Command): void {
  program
    .command('test')
    .description("run the rules' tests")
    .argument('[rules...]', `only these ${RULE_SELECTORS}`)
    .addOption(ruleOption().hideHelp())
    .option('--mutate', 'also name each condition that no test would miss if it were removed or negated')
    .addOption(
      new Option('--watch', 'run again whenever a rule, a fixture or hookrules.yaml changes').conflicts('format'),
    )
    .addOption(formatOption())
    .addOption(siteOption())
    .action(async (selectors: string[], flags: TestFlags) => {
      prepareForLongRun();
      const run = (): Promise<void> => runTests([...selectors, ...(flags.rule ?? [])], flags);
      if (flags.watch) await (await import('./watch.js')).watchSite(flags, run);
      else await run();
    });
}

async function runTests(rules: readonly string[], flags: TestFlags): Promise<void> {
  const ruleSet = loadRules({ directory: flags.site });
  const tests = await testRules(ruleSet, { rules });
  // A test that fails already would seem to notice every change.
  const mutates = flags.mutate && tests.every(({ passed }) => passed);
  const untested = mutates ? await findUntestedConditions(ruleSet, { rules }) : [];
  const totals = formatTestTotals(tests) + (mutates ? `${plural(untested.length, 'untested condition')}.\n` : '');
  const tested = [...new Set(tests.map(({ rule_id }) => rule_id))];
  await printCheck({ diagnostics: [...ruleSet.diagnostics, ...untested], rules: tested, tests }, flags, totals);
}
