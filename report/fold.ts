import type { Alert } from '../schema/alert.js';
import type { Row } from '../schema/row.js';
import { distinctRows } from './rows.js';

/** The alerts of one rule in one group, which a person reads as one thing. */
export interface Entry {
  readonly first: Alert;
  readonly alerts: readonly Alert[];
  /** All their evidence, each row once. */
  readonly events: readonly Row[];
}

/** A `match` rule has no group of its own, so its alerts fold by conversation. */
export function foldAlerts(alerts: readonly Alert[]): Entry[] {
  const groups = Map.groupBy(alerts, (alert) => {
    const group = alert.group ?? alert.conversation_id ?? alert['action.id'];
    return JSON.stringify([alert.rule_id, group, alert.group ? '' : whoOf(alert)]);
  });
  return [...groups.values()].map((folded) => ({
    first: folded[0] as Alert,
    alerts: folded,
    events: distinctRows(folded.flatMap(({ events }) => events)),
  }));
}

export function whoOf(alert: Alert): string {
  return alert['user.email'] ?? alert['user.name'] ?? 'unknown user';
}
