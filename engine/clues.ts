import { allOf } from '../language/logic.js';
import type { Pattern } from '../language/pattern/pattern.js';
import { foldCase, textParts, type TextPart } from '../language/pattern/text.js';
import { remembered } from '../language/remembered.js';
import type { Condition, FieldTest } from '../language/tree.js';
import { fieldSpec, type FieldName } from '../schema/fields.js';
import { EDGE, MIN_SUBSTRING_LENGTH } from './substring-index.js';

/** Something about a row that an index can look up. Text is in folded case. */
export type Clue =
  | { readonly kind: 'value' | 'substring'; readonly field: FieldName; readonly text: string }
  | { readonly kind: 'present'; readonly field: FieldName };

/** One way to meet a condition. A row that meets it in this way shows at least one of the clues. */
export interface Branch {
  readonly condition: Condition;
  readonly clues: readonly Clue[];
}

/** The condition as alternatives, so that a clue leads only to its own. Undefined where one of them has no clue. */
export function branchesOf(condition: Condition): readonly Branch[] | undefined {
  switch (condition.kind) {
    case 'all': {
      const options = condition.conditions.map(branchesOf);
      const telling = rarest(options, (branch) => branch.clues.reduce((sum, clue) => sum + likelihood(clue), 0));
      const place = options.indexOf(telling);
      return telling?.map((branch) => ({
        condition: telling.length === 1 ? condition : allOf(condition.conditions.with(place, branch.condition)),
        clues: branch.clues,
      }));
    }
    case 'any':
      return together(condition.conditions.map(branchesOf));
    case 'not':
    case 'until':
      return undefined;
    default:
      return [{ condition, clues: cluesOf(condition) }];
  }
}

/** Every row that passes the test shows at least one of these. */
export const cluesOf = remembered(
  (test: FieldTest): readonly Clue[] => textClues(test) ?? [{ kind: 'present', field: test.field }],
);

function textClues(test: FieldTest): readonly Clue[] | undefined {
  const { field } = test;
  if (test.kind === 'regex') return patternClues(test.pattern, field);
  if (test.kind !== 'text') return undefined;
  return together(test.values.map((value) => partClues(textParts(test.operator, value), field)));
}

function partClues(parts: readonly TextPart[], field: FieldName): readonly Clue[] | undefined {
  const [only] = parts;
  if (parts.length === 1 && typeof only === 'string') return [{ kind: 'value', field, text: foldCase(only) }];
  const edged = (text: string, index: number): string =>
    (index === 0 ? EDGE : '') + text + (index === parts.length - 1 ? EDGE : '');
  return rarest(
    parts.map((part, index) => (typeof part === 'string' ? substring(edged(part, index), field) : undefined)),
    likelihood,
  );
}

function patternClues(pattern: Pattern, field: FieldName): readonly Clue[] | undefined {
  switch (pattern.kind) {
    case 'set':
      return undefined;
    case 'repeat':
      return pattern.min > 0 ? patternClues(pattern.pattern, field) : undefined;
    case 'choice':
      return together(pattern.options.map((option) => patternClues(option, field)));
    case 'concat': {
      const runs = [''];
      for (const character of pattern.parts.map(soleCharacter)) {
        if (character === undefined) runs.push('');
        else runs[runs.length - 1] += character;
      }
      const inner = pattern.parts.map((part) => patternClues(part, field));
      return rarest([...runs.map((run) => substring(run, field)), ...inner], likelihood);
    }
  }
}

/** The one character that a pattern stands for, case aside. */
function soleCharacter(pattern: Pattern): string | undefined {
  if (pattern.kind !== 'set' || pattern.ranges.some(([from, to]) => from !== to)) return undefined;
  const [character, ...others] = new Set(pattern.ranges.map(([code]) => foldCase(String.fromCodePoint(code))));
  return others.length === 0 ? character : undefined;
}

function substring(text: string, field: FieldName): readonly Clue[] | undefined {
  return text.length < MIN_SUBSTRING_LENGTH ? undefined : [{ kind: 'substring', field, text: foldCase(text) }];
}

function together<Item>(sets: readonly (readonly Item[] | undefined)[]): readonly Item[] | undefined {
  return sets.every((set) => set !== undefined) ? sets.flat() : undefined;
}

function rarest<Item>(
  sets: readonly (readonly Item[] | undefined)[],
  frequencyOf: (item: Item) => number,
): readonly Item[] | undefined {
  let best: { set?: readonly Item[]; frequency: number } = { frequency: Infinity };
  for (const set of sets) {
    const frequency = set?.reduce((sum, item) => sum + frequencyOf(item), 0) ?? Infinity;
    if (frequency < best.frequency) best = { set, frequency };
  }
  return best.set;
}

const ON_MOST_ROWS = /^(conversation_id|generation_id|(event|user|host|workspace|ai_agent)\.)/;
const ON_MANY_ROWS = /^(file\.(path|name|in_workspace)|process\.(name|command_line|operands|options)|content\.)/;

/** A guess at the share of rows that show a clue. A poor guess costs time, never an alert. */
function likelihood(clue: Clue): number {
  if (clue.kind !== 'present' && !fieldSpec(clue.field).values) return 0.1 / Math.max(clue.text.length, 4) ** 2;
  const presence = ON_MOST_ROWS.test(clue.field) ? 1 : ON_MANY_ROWS.test(clue.field) ? 0.5 : 0.1;
  return clue.kind === 'present' ? presence : presence / 4;
}
