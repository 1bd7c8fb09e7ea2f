import type { Call, Result } from '../activity.js';
import { asText, isObject } from '../json.js';
import type { Agent } from './agent.js';
import { readContext, readFolders, readLifecycleAndAnswer, returned, transcriptOf } from './events.js';
import { outputText } from './output-text.js';
import { neverSent } from './supplies.js';
import { readEdit, readTool } from './tools.js';

const PATCH_OPENING = /^\s*(?:cd (['"]?)([\w./~@-]+)\1 *&& *)?apply_?patch *<< *(['"]?)(\w+)\3 *\n/;
const ABSOLUTE = /^(?:[/~]|[a-z]:)/i;

export const codex: Agent = {
  name: 'codex',
  supplies: {
    events: {
      shell: ['PreToolUse', 'PostToolUse'],
      mcp: ['PreToolUse', 'PostToolUse'],
      tool: ['PreToolUse', 'PostToolUse'],
      result: ['PostToolUse'],
      denial: [],
      prompt: ['UserPromptSubmit'],
      response: ['Stop'],
      session: ['SessionStart', 'SessionEnd', 'Stop', 'PreCompact'],
      subagent: ['SubagentStart', 'SubagentStop'],
    },
    gaps: [
      ...neverSent(
        'user.email',
        'ai_agent.version',
        'ai_agent.surface',
        'ai_agent.sandbox',
        'mcp.command',
        'process.exit_code',
      ),
      {
        field: 'failure_type',
        value: 'permission_denied',
        supplied: 'never',
        why: 'A denied call has no closing event, like a failed patch.',
      },
      {
        field: 'event.outcome',
        supplied: 'partly',
        why: 'A command is reported the same whether it passed or failed.',
      },
      {
        field: 'content.kind',
        value: 'read',
        supplied: 'never',
        why: 'Files are read through the shell, so their text is `output`.',
      },
    ],
  },

  recognises(payload) {
    const transcript = transcriptOf(payload) ?? '';
    if (transcript.includes('.codex')) return true;
    if (payload.prompt_id !== undefined || transcript.includes('.claude')) return false;
    if (payload.turn_id !== undefined) return payload.hook_event_name !== 'MessageDisplay';
    // Session events have no turn. Only Codex names its sessions with UUIDs of version 7.
    const isOwnSession = /^\w{8}-\w{4}-7/.test(asText(payload.session_id) ?? '');
    const isOwnModel = /^(?:gpt|codex|o\d)/.test(asText(payload.model) ?? '');
    return payload.timestamp === undefined && (isOwnSession || isOwnModel || payload.tool_name === 'apply_patch');
  },

  read(payload) {
    const event = asText(payload.hook_event_name) ?? '';
    const folders = readFolders(payload, asText(payload.workspace_cwd));
    const tool = asText(payload.tool_name);
    const calls =
      tool === undefined ? readLifecycleAndAnswer(event, payload) : [asPatch(readTool(tool, payload.tool_input))];
    return calls.map((call) => ({
      context: readContext('codex', event, payload),
      folders,
      call,
      result: event === 'PostToolUse' ? readResult(call, payload.tool_response) : undefined,
    }));
  },
};

/** Codex applies `apply_patch <<EOF` itself and reports it a second time as a patch. Both must be one action. */
function asPatch(call: Call): Call {
  if (call.kind !== 'shell') return call;
  const [opening, , folder, quote, delimiter] = PATCH_OPENING.exec(call.command) ?? [];
  if (opening === undefined || (quote === '' && /\$\(|`/.test(call.command))) return call;
  const lines = call.command.slice(opening.length).trimEnd().split('\n');
  const isAllPatch = lines.indexOf(delimiter ?? '') === lines.length - 1;
  const patch = isAllPatch ? readEdit({ command: lines.join('\n') }) : undefined;
  if (patch?.kind !== 'files') return call;
  const placed = (path: string): string => (folder === undefined || ABSOLUTE.test(path) ? path : `${folder}/${path}`);
  return { ...patch, operations: patch.operations.map((each) => ({ ...each, path: placed(each.path) })) };
}

function readResult(call: Call, response: unknown): Result {
  const output = outputText(response);
  if (call.kind === 'shell') return { output };
  const failed = isObject(response) ? response.isError === true : /^Exit code: [1-9]/.test(output ?? '');
  return returned(output, undefined, failed);
}
