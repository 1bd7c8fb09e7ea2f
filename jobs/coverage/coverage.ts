import type { RuleSet } from '../../language/load.js';
import type { Rule } from '../../language/rule.js';
import { DraftReader } from '../../normalize/input/read.js';
import { readSegments } from '../../normalize/input/segments.js';
import { createNormalizer } from '../../normalize/normalizer.js';
import type { Coverage } from '../../schema/coverage.js';
import type { Diagnostic } from '../../schema/diagnostic.js';
import { techniqueName } from '../../schema/techniques.js';
import { LogSurvey } from './logs.js';
import { agentSupport, neededSources } from './support.js';

/** The rules by technique and by agent. Given logs, also the rules that those could never fire. */
export async function coverage({ rules, programs }: RuleSet, paths: readonly string[] = []): Promise<Coverage> {
  const diagnostics: Diagnostic[] = [];
  const summary = {
    techniques: techniquesOf(rules),
    rules: rules.map((rule) => ({ rule_id: rule.id, agents: agentSupport(rule), sources: neededSources(rule) })),
    diagnostics,
  };
  if (paths.length === 0) return summary;
  const survey = new LogSurvey();
  const onDiagnostic = (found: Diagnostic): number => diagnostics.push(found);
  const reader = new DraftReader(createNormalizer({ content: true, programs }), onDiagnostic);
  for await (const segment of readSegments(paths, { onDiagnostic })) {
    reader.read([segment], (draft) => survey.add(draft));
  }
  return { ...summary, blind: rules.flatMap((rule) => survey.blindness(rule) ?? []) };
}

function techniquesOf(rules: readonly Rule[]): Coverage['techniques'] {
  return (['attack', 'atlas', 'owasp'] as const).flatMap((catalogue) =>
    [...new Set(rules.flatMap((rule) => rule[catalogue]))].sort().map((id) => ({
      id,
      name: techniqueName(id),
      rules: rules.filter((rule) => rule[catalogue].includes(id)).map((rule) => rule.id),
    })),
  );
}
