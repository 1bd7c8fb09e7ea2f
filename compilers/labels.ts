// What every SIEM calls the things that a bundle puts in it.

import type { Rule } from '../language/rule.js';
import type { Run } from './schedule.js';

/** Marks what hookrules put in a SIEM. */
export const OWNER = 'hookrules';

export function titleOf({ title }: Rule, { kind }: Run): string {
  return kind === 'catch-up' ? `${title} (late rows)` : title;
}

export function descriptionOf({ description, needsContent }: Rule): string {
  // Nothing else in a SIEM would show why such a rule stays quiet.
  return description.trim() + (needsContent ? ' It can alert only on rows that were collected with --content.' : '');
}
