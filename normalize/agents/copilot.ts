// Copilot has three dialects: the CLI's camelCase, the CLI's PascalCase, and VS Code's.

import type { Call, Result } from '../activity.js';
import { asObject, asText, EMPTY, type JsonObject } from '../json.js';
import type { Agent } from './agent.js';
import { readContext, readFolders, readLifecycle, returned, transcriptOf } from './events.js';
import { outputText } from './output-text.js';
import { neverSent } from './supplies.js';
import { readTool } from './tools.js';

/** A camelCase payload does not name its event. The first of these keys that it has betrays it. */
const EVENT_BY_KEY = Object.entries({
  toolResult: 'postToolUse',
  serverName: 'preMcpToolCall',
  toolName: 'preToolUse',
  errorContext: 'errorOccurred',
  transformedPrompt: 'userPromptTransformed',
  prompt: 'userPromptSubmitted',
  source: 'sessionStart',
  agentName: 'subagentStart',
  stopReason: 'agentStop',
  reason: 'sessionEnd',
  trigger: 'preCompact',
});

export const copilot: Agent = {
  name: 'copilot',
  supplies: {
    events: {
      shell: ['preToolUse', 'postToolUse'],
      mcp: ['preToolUse', 'postToolUse'],
      tool: ['preToolUse', 'postToolUse'],
      result: ['postToolUse', 'postToolUseFailure'],
      denial: ['postToolUse'],
      prompt: ['userPromptSubmitted'],
      response: [],
      session: ['sessionStart', 'sessionEnd', 'agentStop', 'preCompact'],
      subagent: ['subagentStart', 'subagentStop'],
    },
    gaps: [
      ...neverSent('user.email', 'ai_agent.version', 'ai_agent.sandbox', 'ai_agent.permission_mode', 'mcp.command'),
      { field: 'generation_id', supplied: 'partly', why: 'There is no turn id, so a turn is the whole conversation.' },
      { field: 'tool_use_id', supplied: 'partly', why: 'Only VS Code numbers calls.' },
      { field: 'process.exit_code', supplied: 'partly', why: 'VS Code reports none.' },
      {
        field: 'mcp.server',
        supplied: 'partly',
        why: "It is joined to the tool's name, and a name with a hyphen may be split wrongly.",
      },
      {
        field: 'failure_type',
        value: 'permission_denied',
        supplied: 'partly',
        why: 'Only a result of type `denied` or `rejected` shows one. A call that a hook denies has no closing event.',
      },
      { field: 'event.action', value: 'response', supplied: 'never', why: 'No event carries the answer.' },
      { field: 'content.kind', value: 'response', supplied: 'never', why: 'No event carries the answer.' },
    ],
  },

  recognises(payload) {
    if ((payload.sessionId ?? payload.toolName ?? payload.tool_result) !== undefined || isVsCode(payload)) return true;
    const transcript = transcriptOf(payload) ?? '';
    // A collector may have added the time to a payload of Claude Code.
    const isClaudeCode =
      (payload.prompt_id ?? payload.permission_mode ?? payload.tool_use_id) !== undefined ||
      transcript.includes('.claude');
    return transcript.includes('.copilot') || (payload.timestamp !== undefined && !isClaudeCode);
  },

  read(payload) {
    const event = asText(payload.hook_event_name ?? payload.hookName) ?? inferEvent(payload);
    const context = readContext('copilot', event, payload);
    context['ai_agent.surface'] = isVsCode(payload) ? 'ide' : 'cli';
    const tool = context['tool.name'];
    const call = tool === undefined ? readLifecycle(event, payload) : readCall(tool, payload);
    return [{ context, folders: readFolders(payload), call, result: readResult(event, payload, call) }];
  },
};

function isVsCode(payload: JsonObject): boolean {
  return (
    /__vscode-/.test(asText(payload.tool_use_id) ?? '') ||
    /copilot-chat/i.test(transcriptOf(payload) ?? '') ||
    payload.tool_name === 'run_in_terminal'
  );
}

function inferEvent(payload: JsonObject): string {
  const event = EVENT_BY_KEY.find(([key]) => payload[key] !== undefined)?.[1] ?? '';
  if (event === 'preToolUse' && payload.error !== undefined) return 'postToolUseFailure';
  return event === 'subagentStart' && payload.stopReason !== undefined ? 'subagentStop' : event;
}

function readCall(tool: string, payload: JsonObject): Call {
  const input = payload.tool_input ?? payload.toolArgs ?? payload.toolInput ?? payload.arguments;
  const server = asText(payload.serverName);
  if (server !== undefined) return { kind: 'mcp', server, tool, input: asObject(input) ?? EMPTY };
  const call = readTool(tool, input);
  if (call.kind !== 'tool') return call;

  // No built-in tool has a hyphen. In `<server>-<tool>` both halves may, so the likeliest split comes first.
  const [, prefix, rest] =
    /^(.+?-mcp(?:-server)?)-(.+)$/s.exec(tool) ??
    /^([^_]+)-([^_-]+_.*)$/s.exec(tool) ??
    /^(.+?)-(.+)$/s.exec(tool) ??
    [];
  return prefix === undefined ? call : { kind: 'mcp', server: prefix, tool: rest, input: call.input };
}

function readResult(event: string, payload: JsonObject, call: Call): Result | undefined {
  if (/^postToolUseFailure$/i.test(event)) return { ending: 'error', output: asText(payload.error) };
  if (!/^postToolUse$/i.test(event)) return undefined;
  const result = asObject(payload.toolResult ?? payload.tool_result);
  if (result === undefined) return { output: outputText(payload.tool_response) };

  const type = result.resultType ?? result.result_type;
  const output = asText(result.textResultForLlm ?? result.text_result_for_llm);
  if (type === 'denied' || type === 'rejected') return { ending: 'permission_denied', output };
  if (type === 'timeout') return { ending: 'timeout', output };
  // A failed command is still a `success`.
  const exitCode = call.kind === 'shell' ? /exit code (\d+)>\s*$/.exec(output?.slice(-40) ?? '')?.[1] : undefined;
  return returned(output, exitCode, type === 'failure');
}
