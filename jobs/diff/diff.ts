import { mkdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { TARGETS } from '../../compilers/targets.js';
import { inTemporaryFolder } from '../../deploy/temporary-folder.js';
import { loadRules, type RuleSet } from '../../language/load.js';
import { packDirectory, siteFileIn } from '../../language/locate.js';
import { hasErrors, JobError, type Diagnostic } from '../../schema/diagnostic.js';
import type { RuleDiff } from '../../schema/rule-diff.js';
import { affectedRules, changesOnFixtures, changesOnLogs, changesOnTests } from './alert-changes.js';
import { checkoutBase } from './checkout.js';
import { lockedPack, openPack, packVersion } from './old-pack.js';
import { missingVersionBumps, ruleChanges } from './rule-changes.js';

export interface DiffOptions {
  /** Logs to run both sides over, beside the fixtures. */
  readonly logs?: readonly string[];
  /** In those logs, earlier events are history only. */
  readonly since?: Date;
  /** The pack that the base had, as a folder or tarball. By default, the one that its lock file names. */
  readonly oldPack?: string;
}

const RULE_PATHS = [
  'hookrules.yaml',
  'hookrules.yml',
  'rules',
  'testdata',
  'package.json',
  'package-lock.json',
  '*.tgz',
];

/** What the working tree changes in behaviour since its branch left the git commit `ref`. */
export async function diffRules(after: RuleSet, ref: string, options: DiffOptions = {}): Promise<RuleDiff> {
  const { logs = [], since } = options;
  if (logs.includes('-')) throw new JobError('diff may read each log twice, so it cannot take standard input.');
  // A broken rule would pass for a removed one. Tuning of a rule that an upgrade removed is what the diff explains.
  if (hasErrors(after.diagnostics.filter(({ code }) => code !== 'unknown-rule'))) {
    throw new JobError('Nothing was compared, because the rules have errors.');
  }
  return inTemporaryFolder(async (scratch) => {
    const { before, ...base } = await loadBase(after, ref, options, scratch);
    const targets = await Promise.all(
      Object.entries(TARGETS).map(async ([name, load]) => [name, await load()] as const),
    );
    const rules = ruleChanges({ before, after }, new Map(targets));
    const sides = affectedRules({ before, after }, rules);
    const onLogs = logs.length > 0 ? await changesOnLogs(sides, logs, since) : { alerts: [], diagnostics: [] };
    const onFixtures = await changesOnFixtures(sides, [after.directory ?? packDirectory(), packDirectory()]);
    return {
      base: base.commit,
      upgrade: base.upgrade,
      rules,
      alerts: [...onLogs.alerts, ...onFixtures, ...(await changesOnTests(sides))],
      diagnostics: [...missingVersionBumps({ before, after }, rules), ...onLogs.diagnostics, ...base.warnings],
    };
  });
}

interface Base extends Pick<RuleDiff, 'upgrade'> {
  readonly commit: string;
  readonly before: RuleSet;
  readonly warnings: readonly Diagnostic[];
}

async function loadBase(
  { directory: site }: RuleSet,
  ref: string,
  { oldPack }: DiffOptions,
  scratch: string,
): Promise<Base> {
  // With no site, the repository can only be the pack's own.
  if (site === undefined && relative(packDirectory(), '.').startsWith('..')) {
    throw new JobError('There is no hookrules.yaml here or above. Run "hookrules init" first.');
  }
  const { commit, directory } = await checkoutBase(site ?? packDirectory(), ref, RULE_PATHS, scratch);
  mkdirSync(directory, { recursive: true });
  if (!siteFileIn(directory)) writeFileSync(join(directory, 'hookrules.yaml'), '');
  const replaced =
    oldPack === undefined ? site && (await lockedPack(site, directory, scratch)) : await openPack(oldPack, scratch);
  const before = loadRules({ directory, pack: site === undefined ? directory : replaced });
  const warnings = before.diagnostics
    .filter(({ level }) => level === 'error')
    .map((found): Diagnostic => ({ ...found, level: 'warning', file: `${ref}:${relative(directory, found.file)}` }));
  const upgrade = replaced ? { from: packVersion(replaced), to: packVersion(packDirectory()) } : undefined;
  return { commit, before, warnings, upgrade };
}
