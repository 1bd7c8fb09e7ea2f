import { parseDuration } from '../../schema/duration.js';
import type { OverrideDocument } from '../../schema/rule-document.js';
import type { Exception } from '../rule.js';
import type { Detection } from '../tree.js';
import type { YamlNode } from '../yaml/node.js';
import { fitsSteps, lowerException, withExceptions, type SiteException } from './exception.js';
import { reportUnknownRule } from './ids.js';
import type { Vocabulary } from './vocabulary.js';

const ADJUSTABLE = ['count', 'within', 'history'] as const;

/** What a site changes about one rule. */
export interface RuleTuning {
  readonly override: OverrideDocument;
  readonly exceptions: readonly Exception[];
  /** The `tests` of those exceptions. */
  readonly tests: readonly YamlNode[];
  /** Applies the override alone. */
  readonly adjust: (detection: Detection) => Detection;
  /** Applies the override and the exceptions. */
  readonly apply: (detection: Detection) => Detection;
}

/** The overrides and exceptions of `hookrules.yaml`. A faulty one is reported and has no effect. */
export class Tuning {
  private readonly exceptions: readonly SiteException[];

  constructor(
    private readonly site: YamlNode,
    ids: readonly string[],
    vocabulary: Vocabulary,
    readonly fixtureFolders: readonly string[],
  ) {
    for (const [id, node] of [...site.at('overrides').entries(), ...site.at('hook').at('enforce').entries()]) {
      if (!ids.includes(id)) reportUnknownRule(node.key, id, ids);
    }
    const nodes = site
      .at('exceptions')
      .items()
      .filter((node) => node.isMap);
    this.exceptions = nodes.flatMap((node) => lowerException(node, ids, vocabulary) ?? []);
  }

  isEnabled(id: string): boolean {
    return this.site.at('overrides').at(id).at('enabled').value !== false;
  }

  of(id: string, untuned: Detection): RuleTuning {
    const node = this.site.at('overrides').at(id);
    const changes = changesOf(node, untuned);
    const enforced = this.site.at('hook').at('enforce').at(id);
    if (enforced.value !== undefined && (untuned.kind !== 'match' || !this.isEnabled(id))) {
      enforced.key.error('not-enforceable', `The hook cannot enforce ${id}.`, 'List only enabled `match` rules.');
    }
    const applicable = this.exceptions.filter((entry) => entry.ruleIds.has(id) && fitsSteps(entry, id, untuned));
    const exceptions = applicable.map(({ exception }) => exception);
    const adjust = (detection: Detection): Detection => ({ ...detection, ...changes });
    return {
      override: (node.value ?? {}) as OverrideDocument,
      exceptions,
      tests: applicable.map((entry) => entry.node.at('tests')),
      adjust,
      apply: (detection) => withExceptions(adjust(detection), exceptions),
    };
  }
}

function changesOf(override: YamlNode, detection: Detection): Partial<Record<(typeof ADJUSTABLE)[number], number>> {
  const changes = ADJUSTABLE.flatMap((key) => {
    const node = override.at(key);
    if (node.text === undefined) return [];
    if (key in detection) return [[key, typeof node.value === 'number' ? node.value : parseDuration(node.text)]];
    return node.key.error('wrong-override', `A ${detection.kind} rule has no "${key}".`, 'Remove it.') ?? [];
  });
  return Object.fromEntries(changes);
}
