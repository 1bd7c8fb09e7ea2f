// What we know of each backend: where its rows are, and where its queries do not mean what the Sigma rule does.
// test/sigma/backends.test.ts shows each change in the output of the pinned versions.

import { itemsOf, type PlacedItem } from '../../compilers/sigma/clause.js';
import type { PipelineName } from '../../compilers/sigma/pipelines.js';
import type { Plan } from '../../compilers/sigma/plan.js';
import { fieldSpec } from '../../schema/fields.js';
import { storedName, type SiemSettings } from '../../schema/site.js';

interface Change {
  readonly effect: string;
  readonly affects: (plan: Plan) => boolean;
}

export interface Backend {
  readonly pipeline?: PipelineName;
  /** Its own options, each `key=value`. */
  readonly options?: (siem: SiemSettings) => readonly string[];
  readonly changes: readonly Change[];
}

function onItems(effect: string, affects: (item: PlacedItem) => boolean): Change {
  return { effect, affects: (plan) => itemsOf(plan.searches).some(affects) };
}

function isRegex(item: PlacedItem): boolean {
  return item.modifiers.includes('re');
}

function hasString(item: PlacedItem, pattern: RegExp): boolean {
  return !isRegex(item) && item.values.some((value) => typeof value === 'string' && pattern.test(value));
}

function isInNegatedAnd({ under }: PlacedItem): boolean {
  return under.includes('not') && under.indexOf('not') < under.lastIndexOf('and');
}

const FIXED_WINDOWS: Change = {
  effect: 'This backend does cut time into fixed windows, and misses rows that lie across a cut.',
  affects: (plan) => plan.correlation !== undefined,
};

const CASE_COUNTS = onItems(
  'Text is compared with its case, so a value in another case is missed.',
  // A field with a closed set of values is always in lower case.
  (item) => hasString(item, /[a-z]/) && !item.modifiers.includes('cased') && !fieldSpec(item.field).values,
);

const LUCENE_REGEX = onItems(
  'A regular expression is passed unchanged to Lucene, which anchors it and reads ^, $ and flags as text.',
  isRegex,
);

const SPLUNK_CHANGES: readonly Change[] = [
  onItems('The wildcard ? is widened to *.', (item) => hasString(item, /\?/)),
  onItems(
    'A regular expression inside an OR is moved to a later stage, which can leave the search broken.',
    (item) => isRegex(item) && item.under.includes('or'),
  ),
  onItems(
    'A regular expression inside a negated AND is taken out of the negation.',
    (item) => isRegex(item) && !item.under.includes('or') && isInNegatedAnd(item),
  ),
  FIXED_WINDOWS,
];

const SPL2_CHANGES: readonly Change[] = [
  CASE_COUNTS,
  onItems(
    'An OR loses its parentheses, so that the tests around it apply to one side only.',
    (item) => item.values.length > 1 || item.under.includes('or'),
  ),
  onItems('A regular expression always ignores case, and its backslashes are doubled.', isRegex),
];

const ESQL_CHANGES: readonly Change[] = [
  CASE_COUNTS,
  LUCENE_REGEX,
  onItems(
    'A negated test drops rows that lack the field.',
    (item) => item.under.includes('not') && !item.modifiers.includes('exists') && !fieldSpec(item.field).required,
  ),
  onItems(
    'A backslash in a LIKE pattern is escaped once too few, which is an error or swallows a wildcard.',
    (item) => hasString(item, /\\/) && (item.modifiers.includes('contains') || hasString(item, /[*?]/)),
  ),
  FIXED_WINDOWS,
];

const EQL_CHANGES: readonly Change[] = [
  LUCENE_REGEX,
  {
    effect: 'A count of distinct values becomes a count of repeats of one value.',
    affects: (plan) => plan.correlation?.type === 'value_count',
  },
  {
    effect: 'The sequence ends in an empty "by" and in a repeat of its last step.',
    affects: (plan) => plan.correlation?.type === 'temporal_ordered',
  },
];

const ELASTALERT_CHANGES: readonly Change[] = [
  CASE_COUNTS,
  LUCENE_REGEX,
  {
    effect: 'The limit "at most one" becomes "fewer than none", which is never met.',
    affects: (plan) => plan.correlation !== undefined && 'lte' in plan.correlation.limit,
  },
];

const SQLITE_CHANGES: readonly Change[] = [
  {
    effect: 'Keys and counted values that differ only in case are taken as one.',
    affects: (plan) => plan.correlation !== undefined,
  },
  {
    effect: 'This backend needs each step to be later than the last, and misses steps inside one command.',
    affects: (plan) => plan.correlation?.type === 'temporal_ordered',
  },
];

const BACKENDS = new Map<string, Backend>([
  ['splunk', { pipeline: 'splunk', changes: SPLUNK_CHANGES }],
  ['splunk_spl2', { pipeline: 'splunk', changes: SPL2_CHANGES }],
  ['esql', { pipeline: 'elastic', changes: ESQL_CHANGES }],
  ['eql', { pipeline: 'elastic', changes: EQL_CHANGES }],
  ['lucene', { pipeline: 'elastic', changes: [CASE_COUNTS, LUCENE_REGEX] }],
  ['elastalert', { pipeline: 'elastic', changes: ELASTALERT_CHANGES }],
  [
    'sqlite',
    {
      options: (siem) => [`timestamp_field=${storedName('@timestamp', siem.fields)}`, 'collate_nocase=true'],
      changes: SQLITE_CHANGES,
    },
  ],
]);

/** Undefined for a backend whose output we have not examined. */
export function knownBackend(name: string): Backend | undefined {
  return BACKENDS.get(name);
}
