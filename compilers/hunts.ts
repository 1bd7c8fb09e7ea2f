// The searches that every bundle offers beside its rules. Each target writes its own queries for them.

import { DAY } from '../schema/duration.js';
import type { FieldName } from '../schema/fields.js';

interface Hunt {
  readonly title: string;
  readonly about: string;
  /** Besides the time and the action. */
  readonly reads: readonly FieldName[];
}

export const QUIET_HOST = 7 * DAY;
export const EXAMPLE_CONVERSATION = 'example-conversation';

/** After the time. None has a `privacy`, or the query would fail for a general analyst. */
export const TIMELINE_FIELDS = [
  'event.sequence',
  'event.action',
  'tool.name',
  'process.name',
  'process.subcommand',
  'file.path',
  'destination.domain',
  'mcp.server',
  'mcp.tool',
  'event.outcome',
] as const satisfies readonly FieldName[];

export const HUNTS = {
  'tool-use': {
    title: 'Tool use',
    about: 'Calls by agent and tool.',
    reads: ['action.id', 'user.id', 'ai_agent.name', 'tool.name'],
  },
  'mcp-inventory': {
    title: 'MCP inventory',
    about: 'Each MCP server that was called: its tools, users and last use.',
    reads: ['action.id', 'user.id', 'mcp.server', 'mcp.tool'],
  },
  'who-read-a-file': {
    title: 'Who read a file',
    about: 'Reads of a path. Put yours in place of the example.',
    reads: ['action.id', 'user.id', 'host.name', 'file.path'],
  },
  'quiet-hosts': {
    title: 'Hosts gone quiet',
    about: 'Hosts whose agents were active, and have not been for 7 days.',
    reads: ['user.id', 'host.name'],
  },
  'conversation-timeline': {
    title: "A conversation's timeline",
    about: 'What one conversation did, in order. Put its id in place of the example.',
    reads: ['conversation_id', 'action.id', ...TIMELINE_FIELDS],
  },
} as const satisfies Record<string, Hunt>;
export type HuntName = keyof typeof HUNTS;

export const HUNT_NAMES = Object.keys(HUNTS) as HuntName[];
