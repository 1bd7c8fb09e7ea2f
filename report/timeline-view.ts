import type { Alert } from '../schema/alert.js';
import type { FieldName } from '../schema/fields.js';
import type { Row } from '../schema/row.js';
import type { Lead, Timeline, TimelineStep } from '../schema/timeline.js';
import { distinct } from './distinct.js';
import { timeOf } from './rows.js';
import { providerOf, viewStep } from './step-view.js';
import { inert, plural } from './text.js';
import type { AlertView, Fact, LeadView, TimelineView } from './views.js';

type LabelledField = readonly [label: string, field: FieldName];

const CONTEXT: readonly LabelledField[] = [
  ['User', 'user.id'],
  ['Machine', 'host.name'],
  ['Agent', 'ai_agent.name'],
  ['Workspace', 'workspace.path'],
];

const UNREAD = 'Some records could not be read, so steps may be missing.';
const TRANSCRIPT_GAPS =
  "Transcripts have gaps, and their users can edit them. Cursor's hold no outcomes, and no time but each prompt's.";

export function viewTimeline({ conversation, turns, alerts, hosts, files, diagnostics }: Timeline): TimelineView {
  const steps = turns.flatMap((turn) => turn.steps);
  const rows = steps.flatMap((step) => step.rows);
  const totals = [plural(turns.length, 'turn'), plural(steps.length, 'step'), plural(alerts.length, 'alert')];
  const machines = valuesOf(rows, 'host.name');
  const providers = distinct(rows.map(providerOf)).sort();
  const unread = diagnostics.some(({ level }) => level === 'error');
  return {
    title: `Conversation ${inert(conversation)}`,
    totals: `${totals.join(', ')}.`,
    facts: [...contextOf(rows), ['Time', spanOf(steps)], ['Sources', providers.join(', ')]],
    caveats: [...(unread ? [UNREAD] : []), ...(providers.includes('transcript') ? [TRANSCRIPT_GAPS] : [])],
    turns: turns.map(({ id, steps }, index) => ({
      title: `Turn ${index + 1}${id === undefined || id.startsWith(`${conversation}:`) ? '' : ` (${inert(id)})`}`,
      steps: steps.map((step) => ({ ...viewStep(step), alerts: step.alerts.map((alert) => viewAlert(alert, step)) })),
    })),
    advice: `These records show what was attempted${machines && ` on ${machines}`} (${spanOf(steps)}), not what took effect.`,
    leads: [
      { title: 'Hosts, in proxy and DNS logs', items: hosts.map(viewLead) },
      { title: 'Files, in endpoint logs', items: files.map(viewLead) },
    ],
  };
}

/** Who and where, leaving out what no row says. */
export function contextOf(rows: readonly Row[], further: readonly LabelledField[] = []): Fact[] {
  return [...CONTEXT, ...further]
    .map(([label, field]): Fact => [label, valuesOf(rows, field)])
    .filter(([, values]) => values);
}

function valuesOf(rows: readonly Row[], field: FieldName): string {
  return inert(distinct(rows.map((row) => row[field])).join(', '));
}

function viewAlert(
  { severity, title, rule_id, conversation_id: id, events }: Alert,
  { first }: TimelineStep,
): AlertView {
  const elsewhere =
    id === first.conversation_id ? '' : `, completed in ${id ? `conversation ${id}` : 'no conversation'}`;
  const source = events.every((row) => providerOf(row) === 'transcript') ? ', from the transcript' : '';
  return { severity, title: inert(title), detail: inert(rule_id + source + elsewhere) };
}

function viewLead({ name, touches }: Lead): LeadView {
  const actions = touches.map(({ step, action }) =>
    step.result?.failure_type === 'permission_denied' ? `${action} (denied)` : action,
  );
  const steps = distinct(touches.map(({ step }) => step));
  return { name: inert(name), actions: distinct(actions).join(', '), times: spanOf(steps) };
}

function spanOf(steps: readonly TimelineStep[]): string {
  // Where a step is in several sources, the one that it is told from has the better times.
  const rows = steps.flatMap((step) => step.rows.filter((row) => providerOf(row) === providerOf(step.first)));
  const times = distinct(rows.filter((row) => !row['event.untimed']).map(timeOf)).sort();
  const [first = 'no time', last = first] = [times[0], times.at(-1)];
  const [day = ''] = first.split(' ');
  return first === last ? first : `${first} to ${last.replace(`${day} `, '')}`;
}
