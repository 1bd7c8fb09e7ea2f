// What we know of each backend: where its rows are, and where its queries do not mean what the Sigma rule does.
// test/sigma/backends.test.ts shows each change in the output of the pinned versions.

import { itemsOf, type PlacedItem } from '../../compilers/sigma/clause.js';
import type { PipelineName } from '../../compilers/sigma/pipelines.js';
import type { Plan } from '../../compilers/sigma/plan.js';
import { parseRegex } from '../../language/pattern/regex.js';
import type { Detection } from '../../language/tree.js';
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
  /** What its query for `PROBE` holds. That of an older release, which changes far more, lacks it. */
  readonly sign: string;
}

export const PROBE: Detection = {
  kind: 'match',
  condition: {
    kind: 'any',
    conditions: [
      { kind: 'text', field: 'file.path', operator: 'equals', values: ['Ab'], cased: false },
      { kind: 'regex', field: 'file.path', source: 'c', pattern: parseRegex('c', false) },
    ],
  },
};

function onItems(effect: string, affects: (item: PlacedItem) => boolean): Change {
  return { effect, affects: (plan) => itemsOf(plan.searches).some(affects) };
}

function isSequence({ correlation }: Plan): boolean {
  return correlation?.type === 'temporal_ordered';
}

function isRegex(item: PlacedItem): boolean {
  return item.modifiers.includes('re');
}

function hasString(item: PlacedItem, pattern: RegExp): boolean {
  return !isRegex(item) && item.values.some((value) => typeof value === 'string' && pattern.test(value));
}

function isInAlternative({ under }: PlacedItem): boolean {
  return under.includes('or') || (under.includes('not') && under.indexOf('not') < under.lastIndexOf('and'));
}

const FIXED_WINDOWS: Change = {
  effect: 'This backend does cut time into fixed windows, and misses rows that lie across a cut.',
  affects: (plan) => plan.correlation !== undefined,
};

const STRICT_ORDER: Change = {
  effect: 'This backend needs each step to be later than the last, and misses steps inside one command.',
  affects: isSequence,
};

const CASE_COUNTS = onItems(
  'Text is compared with its case, so a value in another case is missed.',
  // A field with a closed set of values is always in lower case.
  (item) => hasString(item, /[a-z]/) && !item.modifiers.includes('cased') && !fieldSpec(item.field).values,
);

const NEGATION_DROPS = onItems(
  'A negated test drops rows that lack the field.',
  (item) => item.under.includes('not') && !item.modifiers.includes('exists') && !fieldSpec(item.field).required,
);

const SPLUNK_CHANGES: readonly Change[] = [
  FIXED_WINDOWS,
  STRICT_ORDER,
  {
    effect: "Only each step's first row counts, so an early row of a later step hides the sequence.",
    affects: isSequence,
  },
  {
    effect: 'The search starts with *, and so finds nothing unless the index is among the default ones.',
    affects: ({ correlation, searches }) =>
      correlation !== undefined &&
      itemsOf(searches).some(
        (item) => (isRegex(item) || hasString(item, /\?/)) && (item.values.length > 1 || isInAlternative(item)),
      ),
  },
];

const LATEST_WINDOW: Change = {
  effect: 'The result is an aggregation in Query DSL, over only the window that ends now.',
  affects: (plan) => plan.correlation !== undefined,
};

const SQLITE_CHANGES: readonly Change[] = [
  {
    effect: 'Keys and counted values that differ only in case are taken as one.',
    affects: (plan) => plan.correlation !== undefined,
  },
  STRICT_ORDER,
];

const BACKENDS = new Map<string, Backend>([
  ['splunk', { pipeline: 'splunk', changes: SPLUNK_CHANGES, sign: '| search (' }],
  ['splunk_spl2', { pipeline: 'splunk', changes: [NEGATION_DROPS], sign: '="ab"' }],
  ['esql', { pipeline: 'elastic', changes: [NEGATION_DROPS, FIXED_WINDOWS], sign: '[cC]' }],
  ['eql', { pipeline: 'elastic', changes: [], sign: '[cC]' }],
  ['lucene', { pipeline: 'elastic', changes: [CASE_COUNTS, LATEST_WINDOW], sign: '[cC]' }],
  ['elastalert', { pipeline: 'elastic', changes: [CASE_COUNTS], sign: '[cC]' }],
  [
    'sqlite',
    {
      options: (siem) => [`timestamp_field=${storedName('@timestamp', siem.fields)}`, 'collate_nocase=true'],
      changes: SQLITE_CHANGES,
      sign: 'COLLATE NOCASE',
    },
  ],
]);

/** Undefined for a backend whose output we have not examined. */
export function knownBackend(name: string): Backend | undefined {
  return BACKENDS.get(name);
}
