// Cursor's transcripts have none of its hooks' ids, so a call that is in both is two actions to the engine.

import type { Alert } from '../schema/alert.js';
import { MINUTE } from '../schema/duration.js';
import type { Row } from '../schema/row.js';

/** A transcript gives each step the time of its turn's prompt, to the minute. */
export const TRANSCRIPT_PRECISION = MINUTE;

/**
 * Leaves out each alert from a Cursor transcript that the hooks gave too: of the same rule, for the same effect in
 * that conversation, and no earlier. Each alert of the hooks stands for only one. Takes and gives them in time order.
 */
export function withoutTranscriptTwins(alerts: readonly Alert[]): readonly Alert[] {
  const from = (provider: Row['event.provider']): Alert[] =>
    alerts.filter((alert) => alert['ai_agent.name'] === 'cursor' && rowOf(alert)?.['event.provider'] === provider);
  const transcribed = from('transcript');
  if (transcribed.length === 0) return alerts;
  const unpaired = Map.groupBy(from(undefined), signatureOf);
  const twins = new Set<Alert>();
  for (const alert of transcribed.toReversed()) {
    const hooked = unpaired.get(signatureOf(alert)) ?? [];
    if (canBeOneCall(alert, hooked.at(-1)) && hooked.pop()) twins.add(alert);
  }
  return alerts.filter((alert) => !twins.has(alert));
}

/** The row that completed the rule. */
function rowOf({ events, 'action.id': action }: Alert): Row | undefined {
  return events.findLast((row) => row['action.id'] === action);
}

/** A statement goes before its path, which a transcript that does not show the workspace leaves unresolved. */
function signatureOf(alert: Alert): string {
  const row: Partial<Row> = rowOf(alert) ?? {};
  const subject = row['process.command_line'] ?? row['mcp.tool'] ?? row['file.path'] ?? row['url.full'];
  return JSON.stringify([alert.rule_id, alert.conversation_id, row['event.action'], subject ?? row['content.size']]);
}

function canBeOneCall(transcribed: Alert, hooked: Alert | undefined): boolean {
  if (!hooked) return false;
  if ([transcribed, hooked].some((alert) => rowOf(alert)?.['event.untimed'])) return true;
  return Date.parse(hooked['@timestamp']) >= Date.parse(transcribed['@timestamp']) - TRANSCRIPT_PRECISION;
}
