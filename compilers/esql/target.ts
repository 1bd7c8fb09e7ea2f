import type { Detection } from '../../language/tree.js';
import { unscheduledPeriod } from '../schedule.js';
import type { Target } from '../target.js';
import { elasticBundle } from './bundle/files.js';
import { withinRetention } from './bundle/retention.js';
import { buildQuery } from './query.js';
import { comment, span } from './syntax.js';

export const esql: Target = {
  extension: 'esql',
  compileRule(rule, { siem }) {
    const { detection } = rule;
    const since = unscheduledPeriod(detection, siem);
    const { differences } = withinRetention(detection, siem);
    const header = [
      rule.title,
      `${rule.id}, version ${rule.version}, severity ${rule.severity}. Compiled by hookrules for Elasticsearch 8.19 or later.`,
      summary(detection),
    ];
    return { text: `${[...header.map(comment), buildQuery(rule, { siem, since })].join('\n')}\n`, differences };
  },
  bundle: (rules, { siem }) => elasticBundle(rules, siem),
};

function summary(detection: Detection): string {
  if (detection.kind === 'match') return 'A result for each action that has a matching row.';
  const keys = detection.by.join(', ');
  switch (detection.kind) {
    case 'sequence':
      return `A result for each action that completes ${detection.steps.length} steps within ${span(detection.within)}, by ${keys}.`;
    case 'threshold':
      return `A result for each action that completes ${detection.count} values of ${detection.distinct} within a sliding ${span(detection.within)}, by ${keys}.`;
    case 'first_seen':
      return `A result for each new ${keys}. Run it over ${span(detection.history)} of history, or old keys will look new.`;
    case 'absence':
      return `A result for each action that has no answer within ${span(detection.within)} on either side, by ${keys}.`;
  }
}
