import type { RuleSet } from '../../language/load.js';
import { createNormalizer } from '../../normalize/normalizer.js';
import { JobError, type Diagnostic } from '../../schema/diagnostic.js';
import type { Row } from '../../schema/row.js';
import { scanRows } from '../scan.js';
import { withPseudonyms } from './pseudonyms.js';
import { selectRecords, type Selection } from './select.js';
import { stripContent } from './strip-content.js';

export interface RecordOptions extends Selection {
  /** Keeps prompts, output and file content. */
  readonly content?: boolean;
}

export interface Fixture {
  /** In their native form, to write one a line. */
  readonly records: readonly unknown[];
  /** How many alerts each rule raises, on the fixture as on the log. */
  readonly alerts: Readonly<Record<string, number>>;
  /** The outside hosts that it still names. */
  readonly destinations: readonly string[];
  readonly diagnostics: readonly Diagnostic[];
}

/** Cuts a conversation or turn out of logs, replaces who and where, and checks that the same alerts still fire. */
export async function recordFixture(
  ruleSet: RuleSet,
  paths: readonly string[],
  options: RecordOptions = {},
): Promise<Fixture> {
  const { programs } = ruleSet;
  const diagnostics: Diagnostic[] = [];
  const normalizer = createNormalizer({ content: true, programs });
  const rowsOf = (records: readonly unknown[]): Row[] => {
    const fresh = createNormalizer({ content: true, programs });
    return records.flatMap((record) => fresh.normalize(record));
  };
  const alertsOn = async (rows: readonly Row[]): Promise<Record<string, number>> => {
    // An exception for one user or host could not know their stand-ins, and a rule's own tests ignore exceptions.
    const rules = ruleSet.rules.map((rule) => ({ ...rule, detection: rule.unexcepted, exceptions: [] }));
    const { alerts } = await scanRows({ ...ruleSet, rules }, [rows]);
    return Object.fromEntries(
      [...Map.groupBy(alerts, ({ rule_id }) => rule_id)].map(([id, { length }]) => [id, length]),
    );
  };

  const originals = await selectRecords(paths, options, (found) => diagnostics.push(found));
  const originalRows = rowsOf(originals);
  const renamed = withPseudonyms(originals, originalRows, programs);
  const records = options.content ? renamed : renamed.map((record) => stripContent(record, normalizer));
  const rows = rowsOf(records);
  const [expected, alerts] = [await alertsOn(originalRows), await alertsOn(rows)];
  const changed = ruleSet.rules.filter(({ id }) => expected[id] !== alerts[id]);
  if (changed.length > 0) {
    const counts = changed.map(({ id }) => `${id} (${expected[id] ?? 0} before, ${alerts[id] ?? 0} after)`).join(', ');
    const readsContent = !options.content && changed.some((rule) => rule.needsContent);
    const remedy = readsContent
      ? 'Add --content to keep the text that they read.'
      : 'They test a user, host or id that was replaced.';
    throw new JobError(`No fixture was made, because these rules would alert differently on it: ${counts}. ${remedy}`);
  }
  const outside = rows.flatMap((row) =>
    row['destination.scope'] === 'external' ? (row['destination.domain'] ?? []) : [],
  );
  return { records, alerts, destinations: [...new Set(outside)], diagnostics };
}
