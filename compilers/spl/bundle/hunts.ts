// The searches of the app that are not rules.

import { SECOND } from '../../../schema/duration.js';
import type { FieldName } from '../../../schema/fields.js';
import type { SiemSettings } from '../../../schema/site.js';
import { EXAMPLE_CONVERSATION, HUNTS, QUIET_HOST, TIMELINE_FIELDS, type HuntName } from '../../hunts.js';
import { SILENCE_CHECK, silenceRun } from '../../silence-check.js';
import { readField, workingName } from '../fields.js';
import { evalCommand, quote } from '../syntax.js';
import { ROWS } from './rows.js';

interface Search {
  /** A word of every row that it needs, so that the index can skip the others. */
  readonly keyword?: string;
  /** Besides the action. */
  readonly reads?: readonly FieldName[];
  readonly commands: readonly string[];
}

const CALLS = 'dc(action_id) AS calls';
const USERS = 'dc(user_id) AS users';
const FIRST_AND_LAST = 'min(_time) AS first_seen, max(_time) AS last_seen';

const readable = (...times: string[]): string =>
  evalCommand(...times.map((time) => `${time}=strftime(${time}, "%F %T")`));

/** `BY` drops a row that lacks one of its fields. */
const filled = (...names: string[]): string => evalCommand(...names.map((name) => `${name}=coalesce(${name}, "-")`));

const SEARCHES: Readonly<Record<HuntName, Search>> = {
  'tool-use': {
    commands: [
      filled('ai_agent_name'),
      `| stats ${CALLS}, ${USERS} BY ai_agent_name, tool_name`,
      '| sort 0 -num(calls)',
    ],
  },
  'mcp-inventory': {
    keyword: 'mcp',
    commands: [
      '| where event_action="mcp"',
      filled('mcp_server'),
      `| stats ${CALLS}, ${USERS}, values(mcp_tool) AS tools, ${FIRST_AND_LAST} BY mcp_server`,
      '| sort 0 -num(calls)',
      readable('first_seen', 'last_seen'),
    ],
  },
  'who-read-a-file': {
    keyword: 'read',
    commands: [
      '| where event_action="read" AND match(file_path, "[.]pem\\\\z")',
      filled('user_id', 'host_name'),
      `| stats ${CALLS}, ${FIRST_AND_LAST} BY user_id, host_name, file_path`,
      '| sort 0 -num(last_seen)',
      readable('first_seen', 'last_seen'),
    ],
  },
  'quiet-hosts': {
    commands: [
      '| where event_action!="heartbeat"',
      '| stats max(_time) AS last_seen, values(user_id) AS users BY host_name',
      `| where last_seen<now()-${QUIET_HOST / SECOND}`,
      '| sort 0 -num(last_seen)',
      readable('last_seen'),
    ],
  },
  'conversation-timeline': {
    commands: [
      `| where conversation_id=${quote(EXAMPLE_CONVERSATION)}`,
      '| sort 0 num(_time), str(action_id), num(event_sequence)',
      `| table _time, ${TIMELINE_FIELDS.map(workingName).join(', ')}`,
    ],
  },
};

export function huntSearch(name: HuntName, siem: SiemSettings): string {
  return searchText({ ...SEARCHES[name], reads: HUNTS[name].reads }, siem);
}

/** One result, with a `problem`, or none. It must be given the rows of `agentSilence`. */
export function silenceSearch(siem: SiemSettings): string {
  const { problems } = SILENCE_CHECK;
  const stopped = `isnotnull(last_heartbeat) AND last_row<now()-${silenceRun(siem).shippingSilence / SECOND}`;
  // Rows come newest first, and `head` ends the search.
  const newest = (test: string, name: string): string[] => [`| where ${test}`, '| head 1', `| eval ${name}=_time`];
  const heartbeat = { keyword: 'heartbeat', commands: newest('event_action="heartbeat"', 'heartbeat') };
  const commands = [
    ...newest('event_action!="heartbeat"', 'activity'),
    `| append [search ${searchText(heartbeat, siem)}]`,
    '| stats count, max(_time) AS last_row, max(heartbeat) AS last_heartbeat, max(activity) AS last_activity',
    `| eval problem=case(${stopped}, ${quote(problems.shipping)}, isnull(last_activity), ${quote(problems.agents)})`,
    '| where isnotnull(problem)',
  ];
  return searchText({ commands }, siem);
}

function searchText({ keyword, reads = [], commands }: Search, { fields }: SiemSettings): string {
  const read = [...new Set(['event.action', ...reads] as const)];
  return [
    keyword ? `${ROWS} ${quote(keyword)}` : ROWS,
    evalCommand(...read.map((field) => `${workingName(field)}=${readField('_raw', field, fields)}`)),
    ...commands,
  ].join('\n');
}
