import type { Call, Result } from '../activity.js';
import { asObject, asText, asTexts, EMPTY, isObject, type JsonObject } from '../json.js';
import type { Agent } from './agent.js';
import { readContext, readFolders, readLifecycleAndAnswer, returned, transcriptOf } from './events.js';
import { outputText } from './output-text.js';
import { readShell } from './shell-call.js';
import { neverSent } from './supplies.js';
import { readTool } from './tools.js';

const OWN_EVENT = /^(?:(?:Before|After)(?:Tool|Agent|Model)|BeforeToolSelection|PreCompress)$/;
const SHARED_EVENT = /^(?:SessionStart|SessionEnd|Notification)$/;

export const gemini: Agent = {
  name: 'gemini',
  supplies: {
    events: {
      shell: ['BeforeTool', 'AfterTool'],
      mcp: ['BeforeTool', 'AfterTool'],
      tool: ['BeforeTool', 'AfterTool'],
      result: ['AfterTool'],
      denial: [],
      prompt: ['BeforeAgent'],
      response: ['AfterAgent'],
      session: ['SessionStart', 'SessionEnd', 'AfterAgent', 'PreCompress'],
      subagent: ['BeforeTool', 'AfterTool'],
    },
    gaps: [
      ...neverSent(
        'user.email',
        'tool_use_id',
        'subagent.id',
        'ai_agent.version',
        'ai_agent.model',
        'ai_agent.surface',
      ),
      ...neverSent('ai_agent.sandbox', 'ai_agent.permission_mode'),
      { field: 'generation_id', supplied: 'partly', why: 'There is no turn id, so a turn is the whole conversation.' },
      { field: 'process.exit_code', supplied: 'partly', why: 'Only a failed command has one.' },
      {
        field: 'failure_type',
        value: 'permission_denied',
        supplied: 'never',
        why: 'A denied call has no closing event.',
      },
    ],
  },

  recognises(payload) {
    const event = asText(payload.hook_event_name) ?? '';
    const transcript = transcriptOf(payload);
    if (OWN_EVENT.test(event) || transcript?.includes('.gemini')) return true;
    // Of the others only Copilot has a time, and its transcripts lie in folders of its own.
    return (
      SHARED_EVENT.test(event) &&
      payload.timestamp !== undefined &&
      transcript !== undefined &&
      !/copilot|\.claude|\.codex/i.test(transcript)
    );
  },

  read(payload) {
    const event = asText(payload.hook_event_name) ?? '';
    const call = readCall(payload);
    const result = call && event === 'AfterTool' ? readResult(call, payload.tool_response) : undefined;
    return (call ? [call] : readLifecycleAndAnswer(event, payload)).map((call) => ({
      context: readContext('gemini', event, payload),
      folders: readFolders(payload),
      call,
      result,
    }));
  },
};

function readCall(payload: JsonObject): Call | undefined {
  const tool = asText(payload.tool_name);
  // A request for permission names its command in `details`.
  if (tool === undefined) return isObject(payload.details) ? readShell(payload.details) : undefined;
  const mcp = payload.mcp_context;
  if (!isObject(mcp)) return readTool(tool, payload.tool_input);
  return {
    kind: 'mcp',
    tool: asText(mcp.tool_name) ?? tool,
    input: asObject(payload.tool_input) ?? EMPTY,
    server: asText(mcp.server_name),
    launch: asText([...asTexts(mcp.command), ...asTexts(mcp.args)].join(' ')),
    url: asText(mcp.url),
  };
}

function readResult(call: Call, response: unknown): Result {
  const output = outputText(response)?.replace(/^<untrusted_context>\n|\n<\/untrusted_context>$/g, '');
  const trailer = call.kind === 'shell' ? output?.slice(-200) : undefined;
  const exitCode = /(?:^|\n)Exit Code: (\d+)(?:\n(?:Signal|Background PIDs|Process Group PGID): .*)*$/.exec(
    trailer ?? '',
  )?.[1];
  return returned(output, exitCode, isObject(response) && Boolean(response.error));
}
