import { expect, test } from '@jest/globals';
import { evaluate, Evaluator } from '../../engine/evaluate.js';
import { Sieve } from '../../engine/sieve.js';
import { isShared, LATE_FIELDS, type Draft, type EffectDraft } from '../../schema/draft.js';
import type { FieldName } from '../../schema/fields.js';
import type { Effect, Row } from '../../schema/row.js';
import type { Case } from '../differential/case.js';
import { randomCases } from '../differential/random-cases.js';

/** Random rules test only an effect's own fields, so one becomes a shared field and one a field that drafts lack. */
function withOtherFields({ detection, rows, ...rest }: Case, late: FieldName): Case {
  const text = JSON.stringify({ detection, rows });
  return {
    ...rest,
    ...JSON.parse(text.replaceAll('"mcp.server"', '"subagent.id"').replaceAll('"file.path"', `"${late}"`)),
  };
}

/** As from the normalizer, the reports of one effect share its draft. */
function draftsOf(rows: readonly Row[]): Draft[] {
  const effects = new Map<string, EffectDraft>();
  return rows.map((row) => {
    const part = (isIn: (field: FieldName) => boolean) =>
      Object.fromEntries(Object.entries(row).filter(([field]) => isIn(field as FieldName)));
    const fields = part((field) => !isShared(field) && !LATE_FIELDS.includes(field)) as Effect;
    const key = JSON.stringify(fields);
    if (!effects.has(key)) effects.set(key, { fields, parts: undefined, memo: undefined });
    return {
      shared: part(isShared),
      effects: [effects.get(key)!],
      valueAt: (_, field) => row[field],
      finish: () => [row],
    };
  });
}

test.each(['file.path', 'content.digest'] as const)('drafts give the findings of their rows, by %s', (field) => {
  let findingCount = 0;
  for (const given of randomCases(600).map((each) => withOtherFields(each, field))) {
    const evaluator = new Evaluator([given.detection], given);
    const sieve = new Sieve(evaluator.plan);
    // The sieve builds its index only after some rows.
    const filler = draftsOf(
      Array<Row>(100)
        .fill(given.rows[0]!)
        .map((row, n) => ({ ...row, 'event.sequence': n })),
    );
    for (const draft of filler) sieve.addDraft(draft, () => undefined);
    sieve.drain({ packed: false });
    draftsOf(given.rows).forEach((draft, n) => sieve.addDraft(draft, () => `${n}`));
    evaluator.absorb(sieve.drain({ packed: true }), (recipe) => given.rows[Number(recipe)]!);
    const findings = evaluator.finish().flat();
    expect(findings).toEqual(evaluate(given.detection, given.rows, given));
    findingCount += findings.length;
  }
  expect(findingCount).toBeGreaterThan(500);
});
