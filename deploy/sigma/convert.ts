import { itemsOf } from '../../compilers/sigma/clause.js';
import { pipelines } from '../../compilers/sigma/pipelines.js';
import { planDetection, type Plan } from '../../compilers/sigma/plan.js';
import { sigma } from '../../compilers/sigma/target.js';
import type { CompileOptions } from '../../compilers/target.js';
import type { Rule } from '../../language/rule.js';
import { knownBackend, PROBE } from './backends.js';
import { convertBatch, type BatchOptions, type SigmaFile } from './batch.js';
import type { SigmaCli } from './sigma-cli.js';

export interface ConversionOptions extends CompileOptions, SigmaCli {
  /** As `sigma list targets` names it. */
  readonly backend: string;
}

type Outcome =
  { readonly status: 'converted'; readonly query: string } | { readonly status: 'refused'; readonly reason: string };

export type Conversion = Outcome & {
  readonly rule: Rule;
  /** How the query's meaning differs from the rule's: what Sigma cannot say, then what the backend is known to change. */
  readonly differences: readonly string[];
};

interface Source extends SigmaFile {
  readonly plan: Plan;
}

/** Gives one conversion for each rule, in the rules' order. */
export async function convertRules(rules: readonly Rule[], options: ConversionOptions): Promise<Conversion[]> {
  const backend = knownBackend(options.backend);
  const sources = rules.map((rule) => ({
    rule,
    id: rule.id,
    text: sigma.compileRule(rule, options).text,
    plan: planDetection(rule.detection, options.now),
  }));
  const outcomes = await convertAll(sources, {
    ...options,
    pipeline: backend?.pipeline && pipelines(options.siem)[backend.pipeline],
    backendOptions: backend?.options?.(options.siem) ?? [],
  });
  return sources.map(({ rule, plan }) => {
    const outcome = outcomes.get(rule.id) as Outcome;
    const changes = backend?.changes.filter((change) => change.affects(plan)).map((change) => change.effect) ?? [];
    return { ...outcome, rule, differences: outcome.status === 'refused' ? [] : [...plan.differences, ...changes] };
  });
}

/** Whether the installed backend is one whose changes we know. Any rule will do to carry the probe. */
export async function isExamined(carrier: Rule, options: ConversionOptions): Promise<boolean> {
  const backend = knownBackend(options.backend);
  if (!backend) return false;
  const [probe] = await convertRules([{ ...carrier, detection: PROBE }], options);
  return probe?.status === 'converted' && probe.query.includes(backend.sign);
}

/** Converts the rules in one process where it can, and otherwise in smaller batches. */
async function convertAll(sources: readonly Source[], options: BatchOptions): Promise<Map<string, Outcome>> {
  const outcomes = new Map<string, Outcome>();
  const waiting = [sources];
  for (let batch = waiting.pop(); batch; batch = waiting.pop()) {
    if (batch.length === 0) continue;
    const result = await convertBatch(batch, options);
    switch (result.kind) {
      case 'finished':
        for (const { id } of batch) {
          const query = result.queries.get(id);
          const reason = result.refusals.get(id) ?? 'The backend gave no query.';
          outcomes.set(id, query ? { status: 'converted', query } : { status: 'refused', reason });
        }
        break;
      case 'unmarked':
        waiting.push(...batch.map((source) => [source]));
        break;
      case 'stopped': {
        const { refused, retried } = afterStop(batch, result.reason);
        for (const { id } of refused) outcomes.set(id, { status: 'refused', reason: result.reason });
        waiting.push(...retried);
      }
    }
  }
  return outcomes;
}

/**
 * A feature that a backend lacks stops the whole process, even with `--skip-unsupported`. Where the message names the
 * feature, all the rules that use it are set aside at once. Otherwise the batch is halved until the rule is found.
 */
function afterStop(batch: readonly Source[], reason: string): { refused: readonly Source[]; retried: Source[][] } {
  const refused = batch.length === 1 ? batch : batch.filter(({ plan }) => usesFeatureNamedIn(reason, plan));
  if (refused.length > 0) return { refused, retried: [batch.filter((source) => !refused.includes(source))] };
  const half = Math.ceil(batch.length / 2);
  return { refused, retried: [batch.slice(0, half), batch.slice(half)] };
}

/** pySigma's own words, which all backends share, for a modifier that one lacks. */
const MISSING_MODIFIERS = {
  cased: 'Case-sensitive string matching is not supported',
  exists: 'Field exists expressions are not supported',
  re: 'Regular expression template is not supported',
  i: 'Regular expression flag IGNORECASE not supported',
  s: 'Regular expression flag DOTALL not supported',
};

function usesFeatureNamedIn(reason: string, { searches, correlation }: Plan): boolean {
  if (reason.includes('does not support correlation rules')) return correlation !== undefined;
  if (correlation && reason.includes(`type '${correlation.type}' is not supported`)) return true;
  const modifiers = itemsOf(searches).flatMap((item) => item.modifiers);
  return Object.entries(MISSING_MODIFIERS).some(([name, words]) => reason.includes(words) && modifiers.includes(name));
}
