import type { Activity, Call, Result } from '../activity.js';
import { asObject, asObjects, asText, isObject, type JsonObject } from '../json.js';
import type { Agent } from './agent.js';
import { readContext, readFolders, readLifecycleAndAnswer, returned, transcriptOf } from './events.js';
import { outputText } from './output-text.js';
import { neverSent } from './supplies.js';
import { readTool } from './tools.js';

/** How Claude Code tells the model that a hook, a permission rule or the user refused a call. */
const DENIAL =
  /^(?:<tool_use_error>|Error: )?(?:PreToolUse:\S+ hook |Claude requested permissions to |Permission (?:to use|for this action) [^]{0,8192}?denied|The user doesn't want to (?:proceed|take this action))/;

/** A closing event's `cwd` is where the command ended. After a move to an absolute path, the start hardly matters. */
const RELATIVE_MOVE = /\b(?:cd|pushd|set-location) +["']?[^\s"'/~$]/i;

const SETTINGS_FILES = new Map([
  ['user_settings', '~/.claude/settings.json'],
  ['project_settings', '.claude/settings.json'],
  ['local_settings', '.claude/settings.local.json'],
]);

export const claudeCode: Agent = {
  name: 'claude-code',
  supplies: {
    events: {
      shell: ['PreToolUse', 'PostToolUse', 'PostToolBatch'],
      mcp: ['PreToolUse', 'PostToolUse', 'PostToolBatch'],
      tool: ['PreToolUse', 'PostToolUse', 'PostToolBatch'],
      result: ['PostToolUse', 'PostToolUseFailure'],
      denial: ['PostToolBatch', 'PermissionDenied'],
      prompt: ['UserPromptSubmit'],
      response: ['Stop'],
      session: ['SessionStart', 'SessionEnd', 'Stop', 'PreCompact'],
      subagent: ['SubagentStart', 'SubagentStop'],
    },
    gaps: [
      ...neverSent('user.email', 'ai_agent.version', 'ai_agent.surface', 'mcp.command'),
      { field: 'ai_agent.sandbox', supplied: 'partly', why: 'Only a command that opts out of the sandbox says so.' },
      { field: 'process.exit_code', supplied: 'partly', why: 'Only a failed command has one.' },
      {
        field: 'failure_type',
        value: 'permission_denied',
        supplied: 'partly',
        why: '`PermissionDenied` covers auto mode only. Other denials show in `PostToolBatch`, by their wording.',
      },
    ],
  },

  recognises(payload) {
    return (
      (payload.prompt_id ?? payload.permission_mode) !== undefined || /\.claude[\\/]/.test(transcriptOf(payload) ?? '')
    );
  },

  read(payload) {
    const event = asText(payload.hook_event_name) ?? '';
    const batch = asObjects(payload.tool_calls);
    if (batch.length > 0) return batch.map((call) => readToolEvent(event, { ...payload, ...call }));
    if (payload.tool_name !== undefined) return [readToolEvent(event, payload)];
    const folders = readFolders(payload, projectRoot(payload));
    const calls = event === 'ConfigChange' ? [readConfigChange(payload)] : readLifecycleAndAnswer(event, payload);
    return calls.map((call) => ({
      context: readContext('claude-code', event, payload),
      folders,
      call,
    }));
  },
};

/** A settings file changed, whoever changed it. A policy may also come from the registry, a profile or a server. */
function readConfigChange(payload: JsonObject): Call {
  const source = asText(payload.source) ?? '*';
  const path = asText(payload.file_path) ?? SETTINGS_FILES.get(source);
  if (path !== undefined) return { kind: 'files', operations: [{ action: 'write', path, method: 'edit' }] };
  const effect = { 'event.action': 'set', 'setting.store': 'claude', 'setting.name': source } as const;
  return { kind: 'plain', key: source, effects: [effect] };
}

function readToolEvent(event: string, payload: JsonObject): Activity {
  const context = readContext('claude-code', event, payload);
  if (asObject(payload.tool_input)?.dangerouslyDisableSandbox === true) context['ai_agent.sandbox'] = false;
  const result = readResult(event, payload);
  let call = readTool(context['tool.name'] ?? '', payload.tool_input);
  if (call.kind === 'mcp' && isObject(payload.mcp_server)) {
    call = { ...call, server: asText(payload.mcp_server.name) ?? call.server };
  } else if (call.kind === 'shell' && event.startsWith('Post') && result?.ending !== 'permission_denied') {
    call = { ...call, hasMoved: RELATIVE_MOVE.test(call.command) };
  }
  return { context, folders: readFolders(payload, projectRoot(payload)), call, result };
}

/** `cwd` follows the shell, but the transcript lies in a folder named after the project, with `-` for punctuation. */
function projectRoot(payload: JsonObject): string | undefined {
  const cwd = asText(payload.cwd);
  const folder = /[\\/]projects[\\/]([^\\/]+)[\\/][^\\/]+$/.exec(transcriptOf(payload) ?? '')?.[1];
  if (cwd === undefined || folder === undefined || !/[\\/]/.test(cwd.charAt(folder.length))) return cwd;
  const root = cwd.slice(0, folder.length);
  return root.replace(/[^A-Za-z0-9]/g, '-') === folder ? root : cwd;
}

export function readResult(event: string, payload: JsonObject): Result | undefined {
  switch (event) {
    case 'PostToolUse':
      return returned(outputText(payload.tool_response));
    case 'PostToolUseFailure': {
      const output = asText(payload.error) ?? '';
      return denial(output) ?? returned(output, /^Exit code (\d+)/.exec(output)?.[1], true);
    }
    case 'PermissionDenied':
      return { ending: 'permission_denied', output: asText(payload.reason) };
    // The batch does not say whether the other calls succeeded, and each has its own event.
    case 'PostToolBatch':
      return denial(outputText(payload.tool_response) ?? '');
    default:
      return undefined;
  }
}

function denial(output: string): Result | undefined {
  return DENIAL.test(output) ? { ending: 'permission_denied', output } : undefined;
}
