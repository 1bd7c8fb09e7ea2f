import { Sieve, type Catch, type SievePlan } from '../../engine/sieve.js';
import { withoutContent } from '../../normalize/content.js';
import { DraftReader, type DraftSink, type Passage } from '../../normalize/input/read.js';
import type { Segment } from '../../normalize/input/segments.js';
import { createNormalizer, type NormalizeOptions, type Normalizer } from '../../normalize/normalizer.js';
import type { Row } from '../../schema/row.js';

/** Plain data, since each thread gets a copy. */
export interface SiftPlan {
  readonly sieve: SievePlan;
  readonly normalize: NormalizeOptions;
  /** Whether evidence keeps its content, which rules may read either way. */
  readonly showsContent: boolean;
}

export interface Kept {
  readonly found: Catch;
  /** Of all rows, kept or not. The further parts of a long text are not counted. */
  readonly rowCount: number;
}

/** What some segments held, read with no knowledge of the ones before them. */
export interface Sifted extends Kept {
  readonly passages: readonly Passage[];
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

  constructor({ sieve, normalize, showsContent }: SiftPlan) {
    this.evidenceOf = showsContent ? (row) => row : withoutContent;
    this.sieve = new Sieve(sieve, this.evidenceOf);
    this.normalizer = createNormalizer(normalize);
  }

  readonly take: DraftSink = (drafts, json, clock) => {
    const standsAlone = json.length <= LONGEST_KEPT_RECORD && !this.normalizer.sources.hasTranscript;
    for (const [index, draft] of drafts.entries()) {
      if (draft.effects[0]?.fields['event.action'] !== 'content') this.rowCount += draft.effects.length;
      this.sieve.addDraft(draft, (position) => (standsAlone ? `${index} ${position} ${clock} ${json}` : undefined));
    }
  };

  /** Makes the row for which `take` kept a recipe. */
  readonly remake = (recipe: string): Row => {
    const [index = '', position = '', clock = ''] = recipe.split(' ', 3);
    this.normalizer.clock.reading = clock;
    const drafts = this.normalizer.draft(JSON.parse(recipe.slice(recipe.indexOf('{'))));
    return this.evidenceOf(drafts[Number(index)]?.finish(Number(position))[0] as Row);
  };

  /** Undefined where the segments must be read in their turn. */
  siftAhead(segments: readonly Segment[]): Sifted | undefined {
    const passages = segments.map((segment) => DraftReader.readAlone(segment, this.normalizer, this.take));
    const kept = this.drain();
    return passages.every((passage) => passage !== undefined) ? { ...kept, passages } : undefined;
  }

  /** Ends a stretch. */
  drain(): Kept {
    const kept = { found: this.sieve.drain({ packed: true }), rowCount: this.rowCount };
    this.rowCount = 0;
    return kept;
  }
}
