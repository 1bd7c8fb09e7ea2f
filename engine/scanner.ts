import type { Exception, Rule } from '../language/rule.js';
import { byTime, CONTEXT_FIELDS, type Alert, type Suppression } from '../schema/alert.js';
import type { FieldName } from '../schema/fields.js';
import type { Row, RowFields } from '../schema/row.js';
import { Evaluator, type Finding, type Period } from './evaluate.js';
import { predicateOf } from './predicate.js';

export interface Verdict {
  /** In time order. */
  readonly alerts: readonly Alert[];
  readonly suppressions: readonly Suppression[];
}

/** Runs rules over a stream of rows. */
export class Scanner {
  private readonly now: number;
  private readonly excepted: readonly Rule[];
  readonly evaluator: Evaluator;

  constructor(
    private readonly rules: readonly Rule[],
    period: Period = {},
  ) {
    this.now = period.now ?? Date.now();
    // A rule with exceptions also runs without them, to show what they hide.
    this.excepted = rules.filter((rule) => rule.exceptions.length > 0);
    const detections = [...rules.map((rule) => rule.detection), ...this.excepted.map((rule) => rule.unexcepted)];
    this.evaluator = new Evaluator(detections, { ...period, now: this.now });
  }

  add(row: Row): void {
    this.evaluator.add(row);
  }

  finish(): Verdict {
    const findings = this.evaluator.finish();
    const findingsAt = (position: number): Finding[] => findings[position] ?? [];
    const alerts = this.rules
      .flatMap((rule, position) => findingsAt(position).map((finding) => alertOf(rule, finding)))
      .sort(byTime);
    const suppressions = this.excepted.flatMap((rule, position) => {
      const alerted = new Set(findingsAt(this.rules.indexOf(rule)).map(({ row }) => row['action.id']));
      const hidden = findingsAt(this.rules.length + position).filter(({ row }) => !alerted.has(row['action.id']));
      return rule.exceptions.map((exception) => this.suppressionOf(rule, exception, hidden));
    });
    return { alerts, suppressions };
  }

  private suppressionOf(rule: Rule, exception: Exception, hidden: readonly Finding[]): Suppression {
    const { reason, owner, place, step, expires = Infinity } = exception;
    const expired = expires <= this.now;
    const covers = predicateOf(exception.condition, this.now);
    const isCovered = ({ events }: Finding): boolean =>
      (step ? events.slice(step - 1, step) : events).some((row) => covers(row));
    return { rule_id: rule.id, reason, owner, place, expired, alerts: expired ? 0 : hidden.filter(isCovered).length };
  }
}

function alertOf({ id, title, severity, detection }: Rule, { row, events }: Finding): Alert {
  return {
    rule_id: id,
    title,
    severity,
    '@timestamp': row['@timestamp'],
    'action.id': row['action.id'],
    ...pick(row, CONTEXT_FIELDS),
    ...(detection.kind !== 'match' && { group: pick(row, detection.by) }),
    events,
  };
}

function pick(row: Row, fields: readonly FieldName[]): RowFields {
  return Object.fromEntries(fields.filter((field) => row[field] !== undefined).map((field) => [field, row[field]]));
}
