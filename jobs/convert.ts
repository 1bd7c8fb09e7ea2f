import type { OutputFile } from '../compilers/target.js';
import { convertRules, isExamined, type Conversion } from '../deploy/sigma/convert.js';
import type { SigmaCli } from '../deploy/sigma/sigma-cli.js';
import type { RuleSet } from '../language/load.js';
import { selectRules } from '../language/select.js';
import { hasErrors, JobError, type Diagnostic } from '../schema/diagnostic.js';

export interface ConvertOptions extends SigmaCli {
  /** Selects by id, family or pattern. */
  readonly rules?: readonly string[];
}

export interface ConvertResult {
  /** A file for each rule that the backend converted. */
  readonly queries: readonly (OutputFile & { readonly rule_id: string })[];
  /** The ids of the other rules. */
  readonly refused: readonly string[];
  /** False for a backend, or an old release of one, whose changes to a rule's meaning we have not examined, and so cannot warn of. */
  readonly examined: boolean;
  /** An error for each refused rule, and a warning for each way in which a query differs from its rule. */
  readonly diagnostics: readonly Diagnostic[];
}

/** Compiles the rules to Sigma, and has sigma-cli convert that with one of its installed backends. */
export async function convert(ruleSet: RuleSet, backend: string, options: ConvertOptions = {}): Promise<ConvertResult> {
  if (hasErrors(ruleSet.diagnostics)) throw new JobError('Nothing was converted, because the rules have errors.');
  const rules = selectRules(ruleSet, options.rules);
  const settings = { ...options, backend, siem: ruleSet.siem, now: Date.now() };
  const [conversions, examined] = await Promise.all([
    convertRules(rules, settings),
    rules[0] === undefined || isExamined(rules[0], settings),
  ]);
  return {
    queries: conversions
      .filter((conversion) => conversion.status === 'converted')
      .map(({ rule, query }) => ({ rule_id: rule.id, path: `${rule.id}.${backend}.txt`, content: `${query}\n` })),
    refused: conversions.filter(({ status }) => status === 'refused').map(({ rule }) => rule.id),
    examined,
    diagnostics: conversions.flatMap((conversion) => diagnosticsOf(conversion, backend)),
  };
}

function diagnosticsOf(conversion: Conversion, backend: string): Diagnostic[] {
  const { id, place } = conversion.rule;
  if (conversion.status === 'refused') {
    const message = `${id}: The ${backend} backend refused it. ${conversion.reason}`;
    return [{ ...place, level: 'error', code: 'refused', message }];
  }
  return conversion.differences.map((text) => ({
    ...place,
    level: 'warning',
    code: 'inexact',
    message: `${id}: ${text}`,
  }));
}
