// The queries of a bundle that are not rules.

import type { FieldName } from '../../../schema/fields.js';
import type { SiemSettings } from '../../../schema/site.js';
import { EXAMPLE_CONVERSATION, HUNTS, QUIET_HOST, TIMELINE_FIELDS, type HuntName } from '../../hunts.js';
import { SILENCE_CHECK, silenceRun } from '../../silence-check.js';
import { MAX_ALERTS } from '../query.js';
import { fromStages } from '../source.js';
import { filledList, quote, span, stage, stats } from '../syntax.js';

const CALLS = 'calls = COUNT_DISTINCT(action.id)';
const USERS = 'users = COUNT_DISTINCT(user.id)';
const FIRST_AND_LAST = ['first_seen = MIN(@timestamp)', 'last_seen = MAX(@timestamp)'];

const STAGES: Readonly<Record<HuntName, readonly string[]>> = {
  'tool-use': [
    '| WHERE tool.name IS NOT NULL',
    stats([CALLS, USERS], ['ai_agent.name', 'tool.name']),
    '| SORT calls DESC',
  ],
  'mcp-inventory': [
    '| WHERE event.action == "mcp"',
    stats([CALLS, USERS, 'tools = VALUES(mcp.tool)', ...FIRST_AND_LAST], ['mcp.server']),
    '| SORT calls DESC',
  ],
  'who-read-a-file': [
    '| WHERE event.action == "read" AND file.path LIKE "*.pem"',
    stats([CALLS, ...FIRST_AND_LAST], ['user.id', 'host.name', 'file.path']),
    '| SORT last_seen DESC',
  ],
  'quiet-hosts': [
    '| WHERE event.action != "heartbeat" AND host.name IS NOT NULL',
    stats(['last_seen = MAX(@timestamp)', 'users = VALUES(user.id)'], ['host.name']),
    `| WHERE last_seen < NOW() - ${span(QUIET_HOST)}`,
    '| SORT last_seen DESC',
  ],
  'conversation-timeline': [
    `| WHERE conversation_id == ${quote(EXAMPLE_CONVERSATION)}`,
    '| SORT @timestamp, action.id, event.sequence',
    stage('KEEP', filledList(['@timestamp', ...TIMELINE_FIELDS])),
  ],
};

export function huntQuery(name: HuntName, siem: SiemSettings): string {
  return queryText(HUNTS[name].reads, STAGES[name], siem);
}

/** One result, with a `problem`, or none. It must be given the rows of `agentSilence`. */
export function silenceQuery(siem: SiemSettings): string {
  const { problems } = SILENCE_CHECK;
  const stopped = `last_heartbeat IS NOT NULL AND last_row < NOW() - ${span(silenceRun(siem).shippingSilence)}`;
  const stages = [
    stage(
      'STATS',
      'last_row = MAX(@timestamp)',
      'last_heartbeat = MAX(@timestamp) WHERE event.action == "heartbeat"',
      'last_activity = MAX(@timestamp) WHERE event.action != "heartbeat"',
    ),
    `| EVAL problem = CASE(${stopped}, ${quote(problems.shipping)}, last_activity IS NULL, ${quote(problems.agents)})`,
    '| WHERE problem IS NOT NULL',
  ];
  return queryText([], stages, siem);
}

function queryText(reads: readonly FieldName[], stages: readonly string[], siem: SiemSettings): string {
  const from = fromStages(new Set(['@timestamp', 'event.action', ...reads] as const), siem);
  return [...from, ...stages, `| LIMIT ${MAX_ALERTS}`].join('\n');
}
