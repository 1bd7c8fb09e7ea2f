import type { OutputFile } from '../compilers/target.js';
import { TARGETS, type TargetName } from '../compilers/targets.js';
import type { RuleSet } from '../language/load.js';
import { selectRules } from '../language/select.js';
import { hasErrors, JobError, type Diagnostic } from '../schema/diagnostic.js';

export const TARGET_NAMES = Object.keys(TARGETS) as TargetName[];

export interface Compilation {
  /** A file for each rule. */
  readonly queries: readonly OutputFile[];
  /** What a SIEM team deploys. */
  readonly bundle: readonly OutputFile[];
  /** A warning for each way in which the output differs from a rule. */
  readonly diagnostics: readonly Diagnostic[];
}

export interface CompileJobOptions {
  /** Ids, families or patterns with `*`. By default, every rule. */
  readonly rules?: readonly string[];
  /** False spares the work of the bundle, which is then empty. */
  readonly bundle?: boolean;
}

/** The same rules give the same bytes. */
export async function compile(
  ruleSet: RuleSet,
  targetName: TargetName,
  options: CompileJobOptions = {},
): Promise<Compilation> {
  // Output that silently lacked a rule could be deployed as if it were whole.
  if (hasErrors(ruleSet.diagnostics)) throw new JobError('Nothing was compiled, because the rules have errors.');
  const target = await TARGETS[targetName]();
  const rules = selectRules(ruleSet, options.rules);
  const settings = { siem: ruleSet.siem, now: Date.now() };
  const compiled = rules.map((rule) => ({ rule, ...target.compileRule(rule, settings) }));
  const bundle = options.bundle === false ? [] : target.bundle(rules, settings);
  return {
    queries: compiled.map(({ rule, text }) => ({ path: `${rule.id}.${target.extension}`, content: text })),
    bundle: bundle.map((file) => ({ ...file, path: `bundle/${file.path}` })),
    diagnostics: compiled.flatMap(({ rule, differences }) =>
      differences.map((difference): Diagnostic => ({
        level: 'warning',
        code: 'inexact',
        ...rule.place,
        message: `${rule.id}: ${difference}`,
      })),
    ),
  };
}
