// A hook says what was attempted. Only proxy and endpoint logs say what happened, and these are what to look for there.

import type { Action } from '../../schema/actions.js';
import type { Row } from '../../schema/row.js';
import type { Lead, TimelineStep } from '../../schema/timeline.js';

const CONTACTS: readonly Action[] = ['fetch', 'send', 'connect'];
const GLANCES: readonly Action[] = ['read', 'list', 'reference'];

export function hostLeads(steps: readonly TimelineStep[]): Lead[] {
  return leadsOf(steps, (row) => {
    const { 'destination.domain': host, 'destination.port': port } = row;
    if (row['destination.scope'] === 'loopback') return undefined;
    if (host !== undefined) return port === undefined ? host : `${host} port ${port}`;
    const program = row['process.name'] ?? row['tool.name'] ?? 'a tool';
    return CONTACTS.includes(row['event.action']) ? `unnamed host, by ${program}` : undefined;
  });
}

/** Looking at the workspace's files is the agent's job, so that counts only as evidence for an alert. */
export function fileLeads(steps: readonly TimelineStep[]): Lead[] {
  return leadsOf(steps, (row, { isEvidence }) =>
    row['file.in_workspace'] && GLANCES.includes(row['event.action']) && !isEvidence ? undefined : row['file.path'],
  );
}

/** Those that bear on an alert come first. */
function leadsOf(steps: readonly TimelineStep[], nameOf: (row: Row, step: TimelineStep) => string | undefined): Lead[] {
  const leads = new Map<string, Lead['touches'][number][]>();
  for (const step of steps) {
    for (const row of step.effects) {
      const name = nameOf(row, step);
      if (name === undefined) continue;
      leads.getOrInsert(name, []).push({ step, action: row['event.action'] });
    }
  }
  const rank = ({ touches }: Lead): number => Number(touches.some(({ step }) => step.isEvidence));
  return [...leads].map(([name, touches]) => ({ name, touches })).sort((a, b) => rank(b) - rank(a));
}
