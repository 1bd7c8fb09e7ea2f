import { createNormalizer, finishAll, type NormalizeOptions, type Normalizer } from '../../normalize/normalizer.js';
import { jsonLine } from '../../report/text.js';
import type { Draft } from '../../schema/draft.js';

export interface PrintPlan {
  readonly kind: 'print';
  readonly normalize: NormalizeOptions;
}

/** Writes the rows of drafts as JSON Lines. */
export class Printer {
  readonly normalizer: Normalizer;
  private text = '';

  constructor(readonly plan: PrintPlan) {
    this.normalizer = createNormalizer(plan.normalize);
  }

  readonly take = (draft: Draft): void => {
    for (const row of finishAll([draft])) this.text += jsonLine(row);
  };

  drain(): Uint8Array {
    const bytes = Buffer.from(this.text);
    this.text = '';
    return bytes;
  }
}
