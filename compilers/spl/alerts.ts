// The end of every query: fold the rows that completed the rule into one result for each alert.

import type { Rule } from '../../language/rule.js';
import type { Detection } from '../../language/tree.js';
import type { FieldName } from '../../schema/fields.js';
import { evidenceFields, ownerFields } from '../alert-fields.js';
import { readField, type SiteNames } from './fields.js';
import { afterStamp, STAMP, stampOf, type Completion } from './stages.js';
import { command, evalCommand, join, quote, quoteName } from './syntax.js';

export function foldAlerts(
  { id, detection }: Pick<Rule, 'id' | 'detection'>,
  { evidence }: Completion,
  names: SiteNames,
): string[] {
  const owners = ownerFields(detection);
  const steps = evidence.map(({ field: json, several }, index) =>
    stepFields(detection).map((field) => ({
      name: evidence.length > 1 ? `step${index + 1}.${field}` : field,
      value: several ? `mvmap(${json}, ${readField(json, field, names)})` : readField(json, field, names),
    })),
  );
  const statistics = steps.flat().map(({ name, value }) => `values(eval(${value})) AS ${quote(name)}`);
  const alertKey = detection.kind === 'first_seen' ? 'group_key' : 'action_id';
  const columns = [['_time', 'rule.id', ...owners], ...steps.map((step) => step.map(({ name }) => name))];
  return [
    evalCommand(`stamped_row=${STAMP} . row`),
    command('stats', `${join(['min(stamped_row) AS first_stamped', ...statistics], ', ')}\nBY ${alertKey}`),
    evalCommand(
      `"rule.id"=${quoteName(id)}`,
      `_time=exact(${stampOf('first_stamped')}/1000)`,
      `first_row=${afterStamp('first_stamped')}`,
      ...owners.map((field) => `${quote(field)}=${readField('first_row', field, names)}`),
    ),
    command('table', columns.map((line) => line.map(quote).join(' ')).join('\n')),
  ];
}

function stepFields(detection: Detection): FieldName[] {
  if (detection.kind === 'sequence') return ['@timestamp', ...evidenceFields(detection)];
  const counted = detection.kind === 'threshold' ? [detection.distinct] : [];
  const owners = ownerFields(detection);
  return [...new Set([...evidenceFields(detection), ...counted])].filter((field) => !owners.includes(field));
}
