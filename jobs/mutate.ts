import { evaluate } from '../engine/evaluate.js';
import { clausesIn, conditionOf, type Clause } from '../language/clause.js';
import type { RuleSet } from '../language/load.js';
import { not } from '../language/logic.js';
import type { RuleTest } from '../language/rule.js';
import { selectRules } from '../language/select.js';
import { mapConditions } from '../language/traverse.js';
import type { Condition } from '../language/tree.js';
import { formatPlace } from '../report/diagnostics.js';
import type { Diagnostic, Place } from '../schema/diagnostic.js';
import { testInput, type TestInput } from './test-input.js';
import type { TestOptions } from './test.js';

const MUTATIONS = {
  removed: (): undefined => undefined,
  negated: not,
} satisfies Record<string, (condition: Condition) => Condition | undefined>;

/** One condition as written, and the tests that run it. A named condition has those of every rule that uses it. */
interface Target {
  readonly label: string;
  readonly place: Place;
  readonly clauses: Set<Clause>;
  readonly tests: Set<RuleTest>;
}

/** Names each condition of the selected rules that no test would miss if it were removed, or if it were negated. */
export async function findUntestedConditions(ruleSet: RuleSet, options: TestOptions = {}): Promise<Diagnostic[]> {
  const selected = new Set(selectRules(ruleSet, options.rules).flatMap((rule) => rule.tests));
  const inputs = new Map<RuleTest, Promise<TestInput>>();
  const notices = async (
    test: RuleTest,
    { clauses }: Target,
    mutate: (condition: Condition) => Condition | undefined,
  ): Promise<boolean> => {
    const { rows, since } = await inputs.getOrInsertComputed(test, () => testInput(test, ruleSet.programs));
    const mutant = mapConditions(test.detection, (_, index) =>
      conditionOf(test.clauses[index] as Clause, (clause, condition) =>
        clauses.has(clause) ? mutate(condition) : condition,
      ),
    );
    return evaluate(mutant, rows, { since }).length !== test.document.alerts;
  };

  const diagnostics: Diagnostic[] = [];
  for (const target of targetsOf(ruleSet).filter(({ tests }) => [...tests].some((test) => selected.has(test)))) {
    const unnoticed: string[] = [];
    for (const [name, mutate] of Object.entries(MUTATIONS)) {
      let noticed = false;
      for (const test of target.tests) noticed ||= await notices(test, target, mutate);
      if (!noticed) unnoticed.push(name);
    }
    if (unnoticed.length > 0) diagnostics.push(untested(target, unnoticed));
  }
  return diagnostics;
}

function targetsOf({ rules, disabled }: RuleSet): Target[] {
  const targets = new Map<string, Target>();
  for (const test of [...rules, ...disabled].flatMap((rule) => rule.tests).filter(({ owner }) => owner === 'rule')) {
    for (const clause of test.clauses.flatMap(clausesIn)) {
      const place = clause.source?.place;
      if (!place) continue;
      // A named condition is laid out anew for each rule, so it is known by where it stands.
      const key = `${formatPlace(place)} ${clause.label}`;
      const target = targets.getOrInsert(key, { label: clause.label, place, clauses: new Set(), tests: new Set() });
      target.clauses.add(clause);
      target.tests.add(test);
    }
  }
  return [...targets.values()];
}

function untested({ label, place }: Target, mutations: readonly string[]): Diagnostic {
  return {
    level: 'error',
    code: 'untested-condition',
    ...place,
    message: `No test would fail if "${label}" were ${mutations.join(' or ')}.`,
    remedy: 'Add a test whose result depends on it, or remove it.',
  };
}
