// The YAML documents of one rule's file.

import { v5 as nameBasedUuid } from 'uuid';
import type { Rule } from '../../language/rule.js';
import { CONTEXT_FIELDS } from '../../schema/alert.js';
import { formatDuration } from '../../schema/duration.js';
import { tacticsOf } from '../../schema/techniques.js';
import type { Clause } from './clause.js';
import type { Correlation, Plan } from './plan.js';
import { detectionSection, type FieldNamer } from './selections.js';

export const LOGSOURCE = { category: 'ai_agent', product: 'hookrules' } as const;

/** Never change this: SIEMs know our rules by the ids that derive from it. */
const UUID_NAMESPACE = '6f1d3c0e-8a5b-4e7c-9d42-b1a7c53e90f8';

/** The rule itself comes last, after any base rules that it refers to. Keys whose value is undefined are not written. */
export function sigmaDocuments(rule: Rule, plan: Plan, nameOf: FieldNamer): object[] {
  const { searches, correlation } = plan;
  const search = (clause: Clause): object => ({
    logsource: logsourceOf(rule),
    detection: detectionSection(clause, nameOf),
  });
  if (!correlation) return searches.map((clause) => ruleDocument(rule, plan, search(clause)));

  const bases = searches.map((clause, index) => ({
    ...baseHeader(rule, searches.length > 1 ? `step ${index + 1}` : 'counted rows'),
    ...search(clause),
    fields: CONTEXT_FIELDS.map(nameOf),
    level: 'informational',
  }));
  const names = bases.map((base) => base.name);
  return [...bases, ruleDocument(rule, plan, { correlation: correlationSection(correlation, names, nameOf) })];
}

function ruleDocument(rule: Rule, { differences }: Plan, logic: object): object {
  const notes = differences.map((difference) => `Differs from the hookrules rule: ${difference}`);
  return {
    title: rule.title,
    id: uuidOf(rule.id),
    name: rule.id,
    status: rule.status,
    description: [rule.description.trim(), ...notes].join('\n'),
    references: listed(rule.references),
    tags: listed([...rule.attack.flatMap(tacticsOf), ...rule.attack].map((name) => `attack.${name.toLowerCase()}`)),
    ...logic,
    falsepositives: listed(rule.falsePositives),
    level: rule.detection.kind === 'absence' ? 'informational' : rule.severity,
    // What Sigma has no attribute or tag namespace for.
    hookrules: {
      version: rule.version,
      atlas: listed(rule.atlas),
      owasp: listed(rule.owasp),
      triage: listed(rule.triage),
    },
  };
}

function baseHeader(rule: Rule, role: string): Record<'title' | 'id' | 'name' | 'status' | 'description', string> {
  const name = `${rule.id}.${role.replace(' ', '-')}`;
  const description = `Part of the correlation ${rule.id}. It is not meant to alert alone.`;
  return { title: `${rule.title} (${role})`, id: uuidOf(name), name, status: rule.status, description };
}

function logsourceOf(rule: Rule): object {
  const option = rule.needsContent ? ', with --content' : '';
  return { ...LOGSOURCE, definition: `Rows from hookrules normalize or ship${option}` };
}

function correlationSection(correlation: Correlation, rules: readonly string[], nameOf: FieldNamer): object {
  const { type, by, timespan, counted, limit } = correlation;
  return {
    type,
    rules,
    'group-by': listed(by.map(nameOf)),
    timespan: formatDuration(timespan),
    condition: { field: counted && nameOf(counted), ...limit },
  };
}

function listed(values: readonly string[]): string[] | undefined {
  return values.length > 0 ? [...new Set(values)] : undefined;
}

function uuidOf(name: string): string {
  return nameBasedUuid(name, UUID_NAMESPACE);
}
