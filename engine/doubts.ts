// A draft lacks its ids and digest, and its text is not yet masked. Few rules ask about those.

import { FALSE, TRUE } from '../language/logic.js';
import type { Condition, FieldTest } from '../language/tree.js';
import { LATE_FIELDS } from '../schema/draft.js';
import { cluesOf } from './clues.js';
import { loosen } from './loosen.js';
import { EDGE } from './substring-index.js';

/** Whether a draft and its finished row can differ on the test. */
export function isDoubtful({ field }: FieldTest): boolean {
  return field === 'content.text' || LATE_FIELDS.includes(field);
}

/** Holds for each row that meets the condition, and for its draft. */
export function forDrafts(condition: Condition): Condition {
  return loosen(condition, (test, isNegated) => {
    if (!isDoubtful(test)) return test;
    if (isNegated) return FALSE;
    return test.field === 'content.text' ? beforeMasking(test) : TRUE;
  });
}

/** Text that is no part of the mask was there before masking too. */
function beforeMasking(test: FieldTest): Condition {
  if (!/mask/i.test(test.kind === 'regex' ? test.source : test.kind === 'text' ? test.values.join() : '')) return test;
  const clues = cluesOf(test);
  const values = clues.flatMap((clue) => (clue.kind === 'substring' ? clue.text : []));
  const isSure =
    values.length === clues.length && values.every((text) => !/[[\]]|mask/.test(text) && !text.includes(EDGE));
  return isSure ? { kind: 'text', field: 'content.text', operator: 'contains', values, cased: false } : TRUE;
}
