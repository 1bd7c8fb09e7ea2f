import type { Call, Context, Result } from '../activity.js';
import { asId, asObject, asObjects, asText, asTexts, EMPTY, type JsonObject } from '../json.js';
import type { Agent } from './agent.js';
import { readLifecycle, returned, transcriptOf } from './events.js';
import { outputText } from './output-text.js';
import { readShell } from './shell-call.js';
import { neverSent } from './supplies.js';
import { readEdit, readFile, readTool } from './tools.js';

export const cursor: Agent = {
  name: 'cursor',
  supplies: {
    events: {
      shell: ['preToolUse', 'beforeShellExecution', 'afterShellExecution', 'postToolUse'],
      mcp: ['beforeMCPExecution', 'afterMCPExecution'],
      tool: ['preToolUse', 'postToolUse'],
      result: ['postToolUse', 'postToolUseFailure'],
      denial: ['postToolUseFailure'],
      prompt: ['beforeSubmitPrompt'],
      response: ['afterAgentResponse', 'afterAgentThought'],
      session: ['sessionStart', 'sessionEnd', 'stop', 'preCompact'],
      subagent: ['subagentStart', 'subagentStop'],
    },
    gaps: [
      ...neverSent('ai_agent.permission_mode'),
      {
        field: 'mcp.server',
        supplied: 'partly',
        why: 'Only the two MCP events name the server, and cloud agents send neither.',
      },
      { field: 'content.kind', value: 'read', supplied: 'partly', why: 'Only `beforeReadFile` carries the text.' },
      { field: 'event.action', value: 'prompt', supplied: 'partly', why: 'Headless runs of the CLI report no prompt.' },
    ],
  },

  recognises(payload) {
    if ((payload.conversation_id ?? payload.generation_id ?? payload.cursor_version) !== undefined) return true;
    // Only Copilot, which has `sessionId`, also starts the names of events in lower case.
    return /^[a-z]/.test(asText(payload.hook_event_name) ?? '') && payload.sessionId === undefined;
  },

  read(payload) {
    const event = asText(payload.hook_event_name) ?? '';
    const call = readCall(event, payload) ?? readLifecycle(event, payload);
    const folders = {
      roots: asTexts(payload.workspace_roots),
      cwd: asText(payload.cwd),
      transcript: transcriptOf(payload),
    };
    return [{ context: readContext(event, payload), folders, call, result: readResult(event, payload, call) }];
  },
};

function readContext(event: string, payload: JsonObject): Context {
  const conversation = asId(payload.conversation_id) ?? asId(payload.session_id);
  const version = asText(payload.cursor_version);
  return {
    conversation_id: conversation,
    generation_id: asId(payload.generation_id),
    tool_use_id: asId(payload.tool_use_id),
    hook_event_name: event,
    'tool.name': asText(payload.tool_name),
    'ai_agent.name': 'cursor',
    'ai_agent.version': version,
    'ai_agent.model': asText(payload.model),
    'ai_agent.surface':
      payload.is_background_agent === true || conversation?.startsWith('bc-') ? 'cloud' : surfaceOf(version),
    'ai_agent.sandbox': typeof payload.sandbox === 'boolean' ? payload.sandbox : undefined,
    'subagent.id': asText(payload.subagent_id),
    'subagent.type': asText(payload.subagent_type),
    'user.email': asText(payload.user_email),
  };
}

/** The CLI's versions are dates. */
function surfaceOf(version: string | undefined): Context['ai_agent.surface'] {
  if (version === undefined) return undefined;
  return /^\d{4}\./.test(version) ? 'cli' : 'ide';
}

function readCall(event: string, payload: JsonObject): Call | undefined {
  switch (event) {
    case 'beforeShellExecution':
    case 'afterShellExecution':
      return readShell(payload);
    case 'beforeReadFile':
    case 'beforeTabFileRead':
      return readFile(payload);
    case 'afterFileEdit':
    case 'afterTabFileEdit':
      return readEdit(payload);
    case 'beforeMCPExecution':
    case 'afterMCPExecution':
      return readMcp(payload);
    case 'beforeSubmitPrompt':
      return { kind: 'prompt', text: asText(payload.prompt), attachments: readAttachments(payload) };
    case 'afterAgentResponse':
    case 'afterAgentThought':
      return { kind: 'response', text: asText(payload.text) };
    default: {
      const tool = asText(payload.tool_name);
      if (tool === undefined) return undefined;
      return tool.startsWith('MCP:') ? readMcp(payload) : readTool(tool, payload.tool_input);
    }
  }
}

function readMcp(payload: JsonObject): Call {
  return {
    kind: 'mcp',
    tool: asText(payload.tool_name)?.replace(/^MCP:/, ''),
    input: asObject(payload.tool_input) ?? EMPTY,
    server: asText(payload.mcp_server_name),
    launch: asText(payload.command),
    url: asText(payload.url) ?? asText(payload.mcp_server_url),
  };
}

/** A rule is attached by its bare name, which is no path. */
function readAttachments(payload: JsonObject): string[] {
  return asObjects(payload.attachments).flatMap(({ type, file_path, filePath }) =>
    asTexts(file_path ?? filePath).filter((path) => type !== 'rule' || /[\\/]/.test(path)),
  );
}

function readResult(event: string, payload: JsonObject, call: Call): Result | undefined {
  switch (event) {
    case 'afterShellExecution':
      return { output: asText(payload.output) };
    case 'afterMCPExecution':
      return readOutput(payload.result_json);
    case 'postToolUse':
      // The output of a file tool describes the call and holds none of the file.
      return call.kind === 'files' ? returned(undefined) : readOutput(payload.tool_output);
    case 'postToolUseFailure': {
      const type = payload.failure_type;
      const ending = type === 'permission_denied' || type === 'timeout' ? type : 'error';
      return { ending, output: asText(payload.error_message) };
    }
    default:
      return undefined;
  }
}

function readOutput(raw: unknown): Result {
  const output = asObject(raw);
  if (output === undefined) return returned(outputText(raw));
  const text = outputText(output) ?? (output.exitCode === undefined ? asText(raw) : undefined);
  return returned(text, output.exitCode, output.isError === true);
}
