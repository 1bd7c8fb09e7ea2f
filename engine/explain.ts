import { conditionOf, type Clause } from '../language/clause.js';
import { mapConditions } from '../language/traverse.js';
import type { Detection } from '../language/tree.js';
import { formatDuration } from '../schema/duration.js';
import type { Explanation, StepExplanation } from '../schema/results.js';
import type { Row } from '../schema/row.js';
import { judgeOf, type ClauseJudge } from './clause-verdict.js';
import { Evaluator, type Period } from './evaluate.js';

const MOST_EXAMPLES = 2;
const MOST_ROWS = 100;

interface StepState {
  readonly name: string;
  readonly judge: ClauseJudge;
  matchCount: number;
  nearest: { readonly row: Row; readonly nearness: number }[];
}

/** A looser form of a detection. If it alerts where the real one does not, what was loosened is the reason. */
interface Relaxation {
  readonly detection: Detection;
  readonly reason: string;
}

/** Follows one detection over a stream of rows, and says which conditions held and why it did or did not alert. */
export class Explainer {
  private readonly steps: readonly StepState[];
  private readonly relaxations: readonly Relaxation[];
  private readonly evaluator: Evaluator;
  private readonly rows: Row[] = [];
  private rowCount = 0;

  constructor(
    private readonly detection: Detection,
    clauses: readonly Clause[],
    private readonly period: Period = {},
  ) {
    this.steps = clauses.map((clause, index) => ({
      name: detection.kind === 'sequence' ? `step ${index + 1}` : index === 0 ? 'match' : 'without',
      judge: judgeOf(clause, period.now ?? Date.now()),
      matchCount: 0,
      nearest: [],
    }));
    const unexcepted = mapConditions(detection, (condition, index) =>
      clauses[index] ? conditionOf(clauses[index]) : condition,
    );
    this.relaxations = [
      { detection: unexcepted, reason: 'An exception in hookrules.yaml hides it.' },
      ...relaxationsOf(unexcepted),
    ];
    this.evaluator = new Evaluator([detection, ...this.relaxations.map((looser) => looser.detection)], period);
  }

  add(row: Row): void {
    if (this.rowCount++ < MOST_ROWS) this.rows.push(row);
    this.evaluator.add(row);
    for (const step of this.steps) {
      // With enough rows that meet the step, a near miss is of no interest.
      const isSettled = step.nearest[MOST_EXAMPLES - 1]?.nearness === 1;
      const nearness = isSettled ? Number(step.judge.holds(row)) : step.judge.nearness(row);
      if (nearness === 1) step.matchCount++;
      if (nearness <= (step.nearest[MOST_EXAMPLES - 1]?.nearness ?? -1)) continue;
      if (step.nearest.some((kept) => kept.row['event.id'] === row['event.id'])) continue;
      step.nearest = [...step.nearest, { row, nearness }]
        .sort((a, b) => b.nearness - a.nearness)
        .slice(0, MOST_EXAMPLES);
    }
  }

  finish(): Omit<Explanation, 'rule_id' | 'diagnostics'> {
    const [findings = [], ...looser] = this.evaluator.finish();
    const alerting = this.relaxations.find((_, index) => looser[index]?.length);
    const reason = findings.length > 0 ? undefined : (alerting?.reason ?? this.plainReason());
    return {
      rowCount: this.rowCount,
      rows: this.rows,
      steps: this.steps.map(explainStep),
      alertCount: findings.length,
      reason,
    };
  }

  private plainReason(): string {
    const unmet = this.steps.find(({ name, matchCount }) => matchCount === 0 && name !== 'without');
    if (unmet) return `No row meets ${unmet.name}.`;
    const since = this.period.since === undefined ? '' : ' Rows before `since` complete no rule.';
    switch (this.detection.kind) {
      case 'sequence':
        return `Each step is met, but not in order.${since}`;
      case 'threshold':
        return `Fewer than ${this.detection.count} values of ${this.detection.distinct} occur.${since}`;
      case 'absence':
        return `Each matching row has one that meets "without" beside it, or is too recent to judge.${since}`;
      default:
        return 'Each match was first seen before `since`.';
    }
  }
}

function explainStep({ name, judge, matchCount, nearest }: StepState): StepExplanation {
  const best = nearest.filter(({ nearness }) => nearness === nearest[0]?.nearness);
  return { name, matchCount, examples: best.map(({ row }) => ({ row, verdict: judge.verdict(row) })) };
}

function relaxationsOf(detection: Detection): Relaxation[] {
  if (detection.kind !== 'sequence' && detection.kind !== 'threshold') return [];
  const { by, within } = detection;
  const late = `The rows lie more than ${formatDuration(within)} apart.`;
  return [
    { detection: { ...detection, within: Infinity }, reason: late },
    ...by.map((field) => ({
      detection: { ...detection, by: by.filter((key) => key !== field) },
      reason: `The rows differ in ${field}.`,
    })),
    {
      detection: { ...detection, by: [], within: Infinity },
      reason: `The rows differ in ${by.join(' or ')}, and may lie too far apart.`,
    },
  ];
}
