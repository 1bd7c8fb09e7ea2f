// What the agents' hook events have in common. Codex, Copilot and Gemini modelled theirs on Claude Code's.

import type { AgentName } from '../../schema/fields.js';
import type { Call, Context, Folders, Result } from '../activity.js';
import { asId, asInteger, asText, type JsonObject } from '../json.js';

const SESSION_EVENT =
  /^(?:session(?:start|end)|(?:agent)?stop|afteragent|stopfailure|(?:pre|post)compact|precompress|workspaceopen|setup)$/i;

/** An event that is no tool call. */
export function readLifecycle(event: string, payload: JsonObject): Call {
  if (/^(?:beforeSubmitPrompt|UserPromptSubmit|userPromptSubmitted|BeforeAgent)$/.test(event)) {
    return { kind: 'prompt', text: asText(payload.prompt) };
  }
  const action = SESSION_EVENT.test(event) ? 'session' : /^subagent/i.test(event) ? 'subagent' : 'other';
  const key = `${event} ${asText(payload.subagent_id ?? payload.agent_id) ?? ''}`;
  return { kind: 'plain', key, effects: [{ 'event.action': action }] };
}

/** The calls of an event that is no tool call. The end of a turn may bring the agent's answer with it. */
export function readLifecycleAndAnswer(event: string, payload: JsonObject): Call[] {
  const text = asText(payload.last_assistant_message ?? payload.prompt_response);
  const call = readLifecycle(event, payload);
  return text === undefined ? [call] : [{ kind: 'response', text }, call];
}

export function readContext(agent: AgentName, event: string, payload: JsonObject): Context {
  return {
    conversation_id: asId(payload.session_id ?? payload.sessionId),
    generation_id: asId(payload.prompt_id ?? payload.turn_id),
    tool_use_id: asId(payload.parent_tool_use_id ?? payload.tool_use_id),
    hook_event_name: event,
    'tool.name': asText(payload.tool_name ?? payload.toolName),
    'ai_agent.name': agent,
    'ai_agent.model': asText(payload.model),
    'ai_agent.permission_mode': asText(payload.permission_mode),
    'subagent.id': asText(payload.agent_id),
    'subagent.type': asText(payload.agent_type ?? payload.agent_name ?? payload.agentName),
  };
}

export function readFolders(payload: JsonObject, root = asText(payload.cwd)): Folders {
  return { roots: root === undefined ? [] : [root], cwd: asText(payload.cwd), transcript: transcriptOf(payload) };
}

export function transcriptOf(payload: JsonObject): string | undefined {
  return asText(payload.transcript_path ?? payload.transcriptPath);
}

/** A call that returned. It failed if it says so or its exit code does. */
export function returned(output: string | undefined, exitCode?: unknown, failed = false): Result {
  const code = asInteger(exitCode);
  return { ending: failed || (code !== undefined && code !== 0) ? 'error' : 'success', exitCode: code, output };
}
