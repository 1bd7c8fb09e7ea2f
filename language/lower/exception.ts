import { parseDuration } from '../../schema/duration.js';
import { parseInstant } from '../../schema/instant.js';
import type { ExceptionDocument } from '../../schema/rule-document.js';
import { conditionOf } from '../clause.js';
import { allOf, not, TRUE } from '../logic.js';
import type { Exception } from '../rule.js';
import { selectIds } from '../select.js';
import { mapConditions } from '../traverse.js';
import type { Condition, Detection } from '../tree.js';
import type { YamlNode } from '../yaml/node.js';
import { lowerClause } from './condition.js';
import { reportUnknownRule } from './ids.js';
import type { Vocabulary } from './vocabulary.js';

export interface SiteException {
  readonly exception: Exception;
  readonly ruleIds: ReadonlySet<string>;
  readonly node: YamlNode;
}

export function lowerException(
  node: YamlNode,
  ids: readonly string[],
  vocabulary: Vocabulary,
): SiteException | undefined {
  const ruleIds = node
    .at('rule')
    .items()
    .flatMap((item) => {
      const found = selectIds(ids, item.text ?? '');
      return found.length > 0 ? found : (reportUnknownRule(item, item.text ?? '', ids) ?? []);
    });
  const clause = lowerClause(node.at('match'), vocabulary);
  const expiry = expiryOf(node.at('expires'));
  if (!clause || !expiry) return undefined;
  const { reason, owner, step } = node.value as ExceptionDocument;
  const exception = {
    reason,
    owner,
    condition: conditionOf(clause),
    place: node.place,
    ...expiry,
    ...(step && { step }),
  };
  return { exception, ruleIds: new Set(ruleIds), node };
}

function expiryOf(node: YamlNode): { expires?: number } | undefined {
  const { text } = node;
  if (text === undefined) return {};
  const instant = parseInstant(text);
  if (instant === undefined)
    return node.error('wrong-form', `"expires" cannot be "${text}".`, 'Write it like 2027-03-31.');
  // A day with no time lasts to its end.
  const expires = text.includes(':') ? instant : instant + parseDuration('1d');
  if (expires <= Date.now())
    node.warn('expired-exception', 'The exception has expired, and hides nothing.', 'Remove or renew it.');
  return { expires };
}

export function fitsSteps(
  { exception: { step }, node }: SiteException,
  id: string,
  detection: Detection,
): boolean | undefined {
  const steps = detection.kind === 'sequence' ? detection.steps.length : 0;
  const remedy = steps > 0 ? `Use a step from 1 to ${steps}.` : 'Only a sequence has steps.';
  return (
    step === undefined || step <= steps || node.at('step').error('wrong-step', `${id} has no step ${step}.`, remedy)
  );
}

export function withExceptions(detection: Detection, exceptions: readonly Exception[]): Detection {
  const excludes = ({ condition, expires }: Exception): Condition =>
    not(allOf([condition, expires === undefined ? TRUE : { kind: 'until', time: expires }]));
  return mapConditions(detection, (condition, index) => {
    // Taking rows out of what must be absent would raise alerts, not hide them.
    if (detection.kind === 'absence' && index === 1) return condition;
    return allOf([
      condition,
      ...exceptions.filter(({ step }) => step === undefined || step === index + 1).map(excludes),
    ]);
  });
}
