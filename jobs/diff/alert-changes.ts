import { join, relative } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { globSync } from 'tinyglobby';
import type { RuleSet } from '../../language/load.js';
import type { Alert } from '../../schema/alert.js';
import type { Diagnostic } from '../../schema/diagnostic.js';
import type { ScanResult } from '../../schema/results.js';
import type { AlertChange, RuleChange } from '../../schema/rule-diff.js';
import { scan, scanRows } from '../scan.js';
import { testInput } from '../test-input.js';
import type { Sides } from './rule-changes.js';

/** Marks the ids of the base's rules while both sides run together. No id has a space. */
const OLD = 'old ';

/** Both sides with only the rules that could alert differently. */
export function affectedRules({ before, after }: Sides, changes: readonly RuleChange[]): Sides {
  // Another program table gives other rows, which any rule may see differently.
  if (!makeSameRows({ before, after })) return { before, after };
  const ids = changes.map(({ rule_id }) => rule_id);
  return { before: only(before, ids), after: only(after, ids) };
}

export async function changesOnLogs(
  sides: Sides,
  logs: readonly string[],
  since?: Date,
): Promise<{ alerts: AlertChange[]; diagnostics: readonly Diagnostic[] }> {
  const [old, current] = await scanBoth(sides, logs, since);
  const source = logs.map((log) => relative('.', log) || log).join(', ');
  return { alerts: differences(source, old.alerts, current.alerts), diagnostics: current.diagnostics };
}

/** Reading costs far more than rules do, so sides that make the same rows share one pass. */
async function scanBoth(
  { before, after }: Sides,
  logs: readonly string[],
  since?: Date,
): Promise<[ScanResult, ScanResult]> {
  if (!makeSameRows({ before, after }))
    return [await scan(before, logs, { since }), await scan(after, logs, { since })];
  const rules = [...before.rules.map((rule) => ({ ...rule, id: OLD + rule.id })), ...after.rules];
  const both = await scan({ ...after, rules }, logs, { since });
  const isOld = ({ rule_id }: Alert): boolean => rule_id.startsWith(OLD);
  const old = both.alerts.filter(isOld).map((alert) => ({ ...alert, rule_id: alert.rule_id.slice(OLD.length) }));
  return [
    { ...both, alerts: old },
    { ...both, alerts: both.alerts.filter((alert) => !isOld(alert)) },
  ];
}

function makeSameRows({ before, after }: Sides): boolean {
  return isDeepStrictEqual(before.programs, after.programs);
}

/** Each fixture is a story of its own, so each is scanned alone. `test` reports the ones that are broken. */
export async function changesOnFixtures(sides: Sides, folders: readonly string[]): Promise<AlertChange[]> {
  const changes: AlertChange[] = [];
  if (sides.before.rules.length + sides.after.rules.length === 0) return changes;
  for (const folder of new Set(folders)) {
    for (const fixture of globSync('testdata/**/*.{json,jsonl,ndjson,log,gz}', { cwd: folder }).sort()) {
      changes.push(...(await changesOnLogs(sides, [join(folder, fixture)])).alerts);
    }
  }
  return changes;
}

/** The short-form tests of both sides: one that was deleted along with a condition shows what the rule lost. */
export async function changesOnTests({ before, after }: Sides): Promise<AlertChange[]> {
  const tests = new Map(
    [...before.rules, ...after.rules].flatMap(({ id, tests: ofRule }) =>
      ofRule
        .filter(({ fixture }) => !fixture)
        .map((test) => [JSON.stringify([id, { ...test.document, alerts: 0 }]), { id, test }] as const),
    ),
  );
  const changes: AlertChange[] = [];
  for (const { id, test } of tests.values()) {
    const alertsOf = async (side: RuleSet): Promise<readonly Alert[]> => {
      const { rows, since } = await testInput(test, side.programs);
      return (await scanRows(only(side, [id]), [rows], { since: since === undefined ? undefined : new Date(since) }))
        .alerts;
    };
    changes.push(...differences(`test: ${test.document.name}`, await alertsOf(before), await alertsOf(after)));
  }
  return changes;
}

function only(ruleSet: RuleSet, ids: readonly string[]): RuleSet {
  return { ...ruleSet, rules: ruleSet.rules.filter(({ id }) => ids.includes(id)) };
}

function differences(source: string, before: readonly Alert[], after: readonly Alert[]): AlertChange[] {
  const keyOf = (alert: Alert): string => `${alert.rule_id} ${alert['action.id']}`;
  const missing = (
    change: AlertChange['change'],
    alerts: readonly Alert[],
    others: readonly Alert[],
  ): AlertChange[] => {
    const known = new Set(others.map(keyOf));
    return alerts.filter((alert) => !known.has(keyOf(alert))).map((alert) => ({ change, source, alert }));
  };
  return [...missing('lost', before, after), ...missing('gained', after, before)];
}
