// Turns a list of tool calls into native hook events with times, as input for noise and speed benchmarks.
//
//   npm run -s script -- bench/ordinary-work.ts CALLS.jsonl [--events 300000] [--agent claude-code] > events.jsonl
//
// A line of CALLS.jsonl is a `WorkCall`. The list has no file contents or output, so filler stands in for them.

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';

export interface WorkCall {
  readonly source: string;
  readonly conversation: string;
  readonly turn: number;
  readonly cwd: string | null;
  readonly tool: 'shell' | 'read' | 'write' | 'edit' | 'delete' | 'search' | 'fetch' | 'mcp';
  readonly command?: string;
  readonly path?: string;
  readonly url?: string;
  readonly mcp_server?: string;
  readonly mcp_tool?: string;
}

type Payload = Record<string, unknown>;

const START = Date.parse('2026-09-01T00:00:00Z');
const SECONDS_BETWEEN_CALLS = 10;
const FILLER = 'export function total(items) {\n  return items.reduce((sum, item) => sum + item.price, 0);\n}\n'.repeat(
  4,
);

/** Another text for each call, so that no cache can answer for it. */
function filler(id: string): string {
  return `// ${id}\n${FILLER}`;
}

export function readCalls(path: string): WorkCall[] {
  return readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as WorkCall);
}

function toolOf(call: WorkCall, agent: Agent, id: string): Payload {
  const { command, path, url } = call;
  const isCursor = agent === 'cursor';
  const tool = (tool_name: string, tool_input: Payload): Payload => ({ tool_name, tool_input });
  switch (call.tool) {
    case 'shell':
      return tool(isCursor ? 'Shell' : 'Bash', { command });
    case 'read':
      return tool('Read', { file_path: path });
    case 'write':
    case 'edit':
      return tool('Write', { file_path: path, content: filler(id) });
    case 'delete':
      return tool('Delete', { file_path: path });
    case 'search':
      return tool('Grep', { pattern: 'total', [isCursor ? 'file_path' : 'path']: path });
    case 'fetch':
      return tool('WebFetch', { url });
    case 'mcp':
      return tool(isCursor ? `MCP:${call.mcp_tool}` : `mcp__${call.mcp_server}__${call.mcp_tool}`, {});
  }
}

/** The generic pair, and the one specific event that Cursor's logging guide registers for the tool. */
function cursorEvents(call: WorkCall, id: string): Payload[] {
  const shared = {
    conversation_id: call.conversation,
    generation_id: `${call.conversation}-${call.turn}`,
    model: 'default',
    cursor_version: '3.18.25',
    user_email: `${call.source.replace(/\W/g, '-')}@example.com`,
    workspace_roots: call.cwd === null ? [] : [call.cwd],
    tool_use_id: id,
  };
  const specific: Partial<Record<WorkCall['tool'], Payload>> = {
    shell: { hook_event_name: 'afterShellExecution', command: call.command, output: filler(id), sandbox: false },
    edit: {
      hook_event_name: 'afterFileEdit',
      file_path: call.path,
      edits: [{ old_string: '', new_string: filler(id) }],
    },
    mcp: {
      hook_event_name: 'beforeMCPExecution',
      tool_name: call.mcp_tool,
      tool_input: '{}',
      mcp_server_name: call.mcp_server,
    },
  };
  const tool = toolOf(call, 'cursor', id);
  const output = call.tool === 'shell' ? { output: filler(id), exitCode: 0 } : { success: true };
  return [
    { hook_event_name: 'preToolUse', ...tool },
    specific[call.tool],
    { hook_event_name: 'postToolUse', ...tool, tool_output: JSON.stringify(output), duration: 12.5 },
  ].flatMap((own) => (own ? [{ ...shared, ...own }] : []));
}

function claudeCodeEvents(call: WorkCall, id: string): Payload[] {
  const shared = {
    session_id: call.conversation,
    prompt_id: `${call.conversation}-${call.turn}`,
    cwd: call.cwd ?? undefined,
    permission_mode: 'default',
    ...toolOf(call, 'claude-code', id),
    tool_use_id: id,
  };
  return [
    { ...shared, hook_event_name: 'PreToolUse' },
    { ...shared, hook_event_name: 'PostToolUse', tool_response: { stdout: filler(id) } },
  ];
}

const EVENTS = {
  cursor: cursorEvents,
  // A site that logs one event a call: the hardest log for its size, since no command comes twice.
  'cursor-before': (call: WorkCall, id: string) => cursorEvents(call, id).slice(0, 1),
  'claude-code': claudeCodeEvents,
};
type Agent = keyof typeof EVENTS;

/** The log records of one call. `index` counts calls from the start of the log. */
export function recordsOf(call: WorkCall, index: number, agent: Agent = 'cursor'): Payload[] {
  const logged_at = new Date(START + index * SECONDS_BETWEEN_CALLS * 1000).toISOString().replace('.000', '');
  const host = `${call.source.replace(/\W/g, '-')}.example`;
  return EVENTS[agent](call, `call-${index}`).map((event) => ({ logged_at, host, event }));
}

/** A later pass over the calls has other conversations and other command texts, so that no cache can answer for it. */
export function varied(call: WorkCall, pass: number): WorkCall {
  if (pass === 0) return call;
  return {
    ...call,
    conversation: `${call.conversation}-${pass}`,
    command: call.command && `# pass ${pass}\n${call.command}`,
  };
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { events: { type: 'string' }, agent: { type: 'string', default: 'cursor' } },
  });
  if (positionals[0] === undefined || !Object.hasOwn(EVENTS, values.agent)) {
    throw new Error('Usage: ordinary-work.ts CALLS.jsonl [--events COUNT] [--agent cursor|cursor-before|claude-code]');
  }
  const calls = readCalls(positionals[0]);
  let written = 0;
  for (let index = 0; values.events === undefined ? index < calls.length : written < Number(values.events); index++) {
    const call = varied(calls[index % calls.length] as WorkCall, Math.floor(index / calls.length));
    const lines = recordsOf(call, index, values.agent as Agent).map((record) => `${JSON.stringify(record)}\n`);
    written += lines.length;
    if (!process.stdout.write(lines.join(''))) await once(process.stdout, 'drain');
  }
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? '').href) await main();
