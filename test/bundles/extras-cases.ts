// Inputs for the hunts and for the check that rows arrive. Every target answers them alike.

import type { HuntName } from '../../compilers/hunts.js';
import { SILENCE_CHECK } from '../../compilers/silence-check.js';
import { DAY, HOUR, MINUTE } from '../../schema/duration.js';
import type { Row, RowFields } from '../../schema/row.js';
import { rowAt, START } from '../differential/case.js';

/** `START` is the clock. */
const ago = (span: number, fields: RowFields): Row => rowAt(START - span, `action-${span}`, fields);

const ada = { 'user.id': 'ada', 'host.name': 'laptop-1', 'ai_agent.name': 'cursor' } as const;
const bo = { 'user.id': 'bo', 'host.name': 'laptop-2', 'ai_agent.name': 'codex' } as const;
const conversation = { conversation_id: 'example-conversation' };

export const HUNTED_ROWS: readonly Row[] = [
  ago(3 * HOUR, { ...ada, ...conversation, 'event.action': 'read', 'tool.name': 'Read', 'file.path': '~/a.pem' }),
  ago(2 * HOUR, { ...ada, ...conversation, 'event.action': 'mcp', 'mcp.server': 'notes', 'mcp.tool': 'find' }),
  ago(HOUR, { ...ada, 'event.action': 'read', 'tool.name': 'Read', 'file.path': '~/a.pem.txt' }),
  ago(8 * DAY, { ...bo, 'event.action': 'exec' }),
  ago(MINUTE, { 'host.name': 'laptop-2', 'event.action': 'heartbeat' }),
];

/** Part of each result, with `_` for the dots in names and every value as text. */
export const HUNT_RESULTS: Record<HuntName, readonly Record<string, string>[]> = {
  'tool-use': [{ ai_agent_name: 'cursor', tool_name: 'Read', calls: '2', users: '1' }],
  'mcp-inventory': [{ mcp_server: 'notes', tools: 'find', calls: '1' }],
  'who-read-a-file': [{ user_id: 'ada', host_name: 'laptop-1', file_path: '~/a.pem' }],
  'quiet-hosts': [{ host_name: 'laptop-2', users: 'bo' }],
  'conversation-timeline': [{ event_action: 'read' }, { event_action: 'mcp', mcp_server: 'notes' }],
};

const { shipping, agents } = SILENCE_CHECK.problems;
const heartbeat = (span: number) => ago(span, { 'event.action': 'heartbeat' });
const activity = (span: number) => ago(span, { 'process.name': 'heartbeat' });

export const SILENCE_CASES: { name: string; rows: Row[]; problems: string[] }[] = [
  { name: 'a night with heartbeats', rows: [activity(12 * HOUR), heartbeat(5 * MINUTE)], problems: [] },
  { name: 'a weekend at a site with no heartbeats', rows: [activity(3 * DAY)], problems: [] },
  { name: 'rows that now come another way', rows: [heartbeat(DAY), activity(MINUTE)], problems: [] },
  { name: 'a shipper that stopped', rows: [heartbeat(3 * HOUR), activity(2 * HOUR)], problems: [shipping] },
  { name: 'hooks that stopped', rows: [activity(5 * DAY), heartbeat(5 * MINUTE)], problems: [agents] },
  { name: 'no rows at all', rows: [], problems: [agents] },
];

/** A site that has its own names, one of them another field's. */
export const SITE_FIELDS = {
  'event.action': 'what',
  'user.id': 'who.id',
  conversation_id: 'tool_use_id',
  tool_use_id: 'call',
};

export function stored(row: Row, names: Readonly<Record<string, string>>): object {
  return Object.fromEntries(Object.entries(row).map(([field, value]) => [names[field] ?? field, value]));
}
