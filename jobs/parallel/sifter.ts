import { Sieve, type Catch, type SievePlan } from '../../engine/sieve.js';
import { withoutContent } from '../../normalize/content.js';
import type { DraftSink } from '../../normalize/input/read.js';
import { createNormalizer, type NormalizeOptions, type Normalizer } from '../../normalize/normalizer.js';
import type { Draft } from '../../schema/draft.js';
import type { Row } from '../../schema/row.js';

export interface SiftPlan {
  readonly kind: 'sift';
  readonly sieve: SievePlan;
  readonly normalize: NormalizeOptions;
  /** Whether evidence keeps its content, which rules may read either way. */
  readonly showsContent: boolean;
}

export interface Sifted {
  readonly found: Catch;
  /** Of all rows, kept or not. The further parts of a long text are not counted. */
  readonly rowCount: number;
}

/** A longer record takes more time and room to keep than its row takes to finish. */
const LONGEST_KEPT_RECORD = 8192;

/**
 * Feeds drafts to one sieve. Broad steps of stateful rules meet most rows, and next to none of those become evidence, so
 * it keeps the record that such a row came from, and makes the row only if it is asked for.
 */
export class Sifter {
  readonly normalizer: Normalizer;
  private rowCount = 0;
  private readonly sieve: Sieve;
  private readonly evidenceOf: (row: Row) => Row;

  constructor(
    readonly plan: SiftPlan,
    private readonly onDraft?: (draft: Draft) => void,
  ) {
    this.evidenceOf = plan.showsContent ? (row) => row : withoutContent;
    this.sieve = new Sieve(plan.sieve, this.evidenceOf);
    this.normalizer = createNormalizer(plan.normalize);
  }

  readonly take: DraftSink = (draft, { json, index }) => {
    const { shared, effects } = draft;
    if (effects[0]?.fields['event.action'] !== 'content') this.rowCount += effects.length;
    this.sieve.addDraft(draft, (position) => {
      if (json === undefined || json.length > LONGEST_KEPT_RECORD) return undefined;
      return `${index} ${position} ${shared['event.untimed'] ? shared['@timestamp'] : ''} ${json}`;
    });
    this.onDraft?.(draft);
  };

  /** Makes the row for which `take` kept a recipe. */
  readonly remake = (recipe: string): Row => {
    const [index, position, invented] = recipe.split(' ', 3);
    const entries = this.normalizer.read(JSON.parse(recipe.slice(recipe.indexOf('{'))));
    const [draft] = this.normalizer.draft(
      entries
        .filter((_, place) => place === Number(index))
        .map((entry) => (invented ? { ...entry, moment: { timestamp: invented, untimed: true } } : entry)),
    );
    return this.evidenceOf(draft?.finish(Number(position))[0] as Row);
  };

  drain(): Sifted {
    const sifted = { found: this.sieve.drain({ packed: true }), rowCount: this.rowCount };
    this.rowCount = 0;
    return sifted;
  }
}
