import { isAtLeast } from '../../schema/alert.js';
import { fieldSpec } from '../../schema/fields.js';
import { many, type RuleDocument } from '../../schema/rule-document.js';
import type { RuleFile } from '../files.js';
import type { Rule } from '../rule.js';
import { fieldsOf } from '../traverse.js';
import type { YamlNode } from '../yaml/node.js';
import { lowerLogic, type Logic } from './detection.js';
import { hasIdOfPath } from './ids.js';
import { lowerTests, testsBothWays } from './test.js';
import type { Tuning } from './tuning.js';
import type { Vocabulary } from './vocabulary.js';

export interface RuleScope {
  /** With the site's additions. */
  readonly vocabulary: Vocabulary;
  /** What the rule's author saw. Its own tests run on this, so that tuning a site cannot break the pack's. */
  readonly authorsVocabulary: Vocabulary;
  readonly fixtureFolders: readonly string[];
  readonly lateness: number;
  readonly tuning: Tuning;
}

/** Reports every fault in a rule, and gives undefined if there was one. */
export function lowerRule({ root, isSound, id, origin }: RuleFile, scope: RuleScope): Rule | undefined {
  const { vocabulary, authorsVocabulary, fixtureFolders, lateness, tuning } = scope;
  const lowered = new Map<Vocabulary, Logic | undefined>();
  const lowerWith = (names: Vocabulary): Logic | undefined =>
    lowered.getOrInsertComputed(names, () => lowerLogic(root, names, lateness));
  const lowerFor = (test: YamlNode, names: Vocabulary): Logic | undefined => {
    const logic = lowerWith(names.extend(test));
    names.reportUnused(test);
    return logic;
  };

  const logic = lowerWith(vocabulary);
  const ownTests = lowerTests(root.at('tests'), fixtureFolders, (test) => {
    const tested = lowerFor(test, authorsVocabulary);
    return tested && { ...tested, owner: 'rule' };
  });
  const checks = [hasIdOfPath(root.at('id'), id), testsBothWays(root.at('tests'))];
  if (!isSound || !logic || !ownTests || checks.includes(undefined)) return undefined;

  const document = root.value as RuleDocument;
  const { detection: untuned, clauses } = logic;
  const { override, exceptions, adjust, apply, tests } = tuning.of(id, untuned);
  const exceptionTests = tests.flatMap(
    (node) =>
      lowerTests(node, tuning.fixtureFolders, (test) => {
        const tested = lowerFor(test, vocabulary);
        return tested && { ...tested, detection: apply(tested.detection), owner: 'exception' };
      }) ?? [],
  );
  const severity = override.severity ?? document.severity;
  return {
    id,
    version: document.version,
    title: document.title,
    severity,
    status: document.status ?? 'stable',
    description: document.description.trim(),
    falsePositives: many(document.false_positives),
    triage: many(document.triage),
    references: many(document.references),
    attack: many(document.attack),
    atlas: many(document.atlas),
    owasp: many(document.owasp),
    rollout: override.rollout ?? (isAtLeast(severity, 'medium') ? 'live' : 'shadow'),
    needsContent: fieldsOf(untuned).some((field) => fieldSpec(field).privacy === 'content'),
    detection: apply(untuned),
    unexcepted: adjust(untuned),
    untuned,
    clauses,
    override,
    exceptions,
    tests: [...ownTests, ...exceptionTests],
    origin,
    place: root.at('id').key.place,
    document,
  };
}
