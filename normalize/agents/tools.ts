// The built-in tools of all agents. Their names and keys differ, but hardly ever conflict, and agents borrow each
// other's: Copilot reports its own keys under Claude Code's tool names. So one table serves them all.

import type { Call, FileOperation } from '../activity.js';
import { asObject, asObjects, asText, asTexts, EMPTY, type JsonObject } from '../json.js';
import { readPatch } from '../patch.js';
import { addedText } from './added-text.js';
import { readShell, readTyped } from './shell-call.js';

/** Undefined where the input lacks what the tool needs. */
type ToolReader = (input: JsonObject) => Call | undefined;

const READERS: readonly (readonly [ToolReader, names: string])[] = [
  [
    readShell,
    'Shell Bash bash shell shell_command local_shell exec_command Monitor run_shell_command run_in_terminal run_terminal_cmd',
  ],
  [(input) => readShell(input, 'powershell'), 'PowerShell powershell'],
  [readTyped, 'write_bash write_stdin'],
  [(input) => readTyped(input, 'powershell'), 'write_powershell'],
  [readFile, 'Read ReadFile NotebookRead view view_image read_file'],
  [readMany, 'read_many_files'],
  [write, 'Write create create_file write_file'],
  [makeFolder, 'create_directory'],
  [
    readEdit,
    'Edit MultiEdit NotebookEdit StrReplace edit edit_file replace str_replace str_replace_editor apply_patch ApplyPatch',
  ],
  [readEdit, 'replace_string_in_file insert_edit_into_file edit_notebook_file'],
  [editMany, 'multi_replace_string_in_file'],
  [remove, 'Delete delete_file'],
  [list, 'LS list_dir list_directory'],
  [glob, 'Glob glob file_search'],
  [grep, 'Grep grep rg grep_search search_file_content'],
  [fetch, 'WebFetch web_fetch fetch_webpage'],
  [subagent, 'Task Agent task spawn_agent runSubagent invoke_agent'],
];

const TOOLS = new Map(READERS.flatMap(([reader, names]) => names.split(' ').map((name) => [name, reader] as const)));

/** `rawInput` is an object, JSON inside a string, or the bare text of a patch or command. */
export function readTool(name: string, rawInput: unknown): Call {
  const input = asObject(rawInput) ?? (typeof rawInput === 'string' ? { command: rawInput } : EMPTY);
  return TOOLS.get(name)?.(input) ?? readMcpName(name, input) ?? { kind: 'tool', name, input };
}

/** `mcp__<server>__<tool>`, or with single underscores, where the server's name is taken to have none. */
function readMcpName(name: string, input: JsonObject): Call | undefined {
  const [, server, tool] = /^mcp__(.+?)__(.+)$/s.exec(name) ?? /^mcp_([^_]+)_(.+)$/s.exec(name) ?? [];
  return server === undefined ? undefined : { kind: 'mcp', server, tool, input };
}

function files(operations: readonly FileOperation[]): Call | undefined {
  return operations.length === 0 ? undefined : { kind: 'files', operations };
}

function onFile(
  input: JsonObject,
  action: FileOperation['action'],
  method?: FileOperation['method'],
  text?: string,
): Call | undefined {
  const path =
    asText(input.file_path) ??
    asText(
      input.path ?? input.filePath ?? input.notebook_path ?? input.target_file ?? input.absolute_path ?? input.dirPath,
    );
  return path === undefined ? undefined : files([{ action, path, method, text }]);
}

export function readFile(input: JsonObject): Call | undefined {
  return onFile(input, 'read', 'show', asText(input.content));
}

function readMany(input: JsonObject): Call | undefined {
  const globs = [...asTexts(input.include), ...asTexts(input.paths)];
  return files(globs.map((glob) => ({ action: 'read', path: '.', method: 'show', glob })));
}

function write(input: JsonObject): Call | undefined {
  return onFile(input, 'write', undefined, addedText(input));
}

function makeFolder(input: JsonObject): Call | undefined {
  return onFile(input, 'write', 'mkdir');
}

export function readEdit(input: JsonObject): Call | undefined {
  // In `str_replace_editor`, `command` is a verb; in `apply_patch` it is the patch.
  if (input.command === 'view') return readFile(input);
  if (input.command === 'create') return write(input);
  const patch = asText(input.command ?? input.input ?? input.patch);
  return files(patch === undefined ? [] : readPatch(patch)) ?? onFile(input, 'write', 'edit', addedText(input));
}

function editMany(input: JsonObject): Call | undefined {
  const calls = asObjects(input.replacements).map(readEdit);
  return files(calls.flatMap((call) => (call?.kind === 'files' ? call.operations : [])));
}

function remove(input: JsonObject): Call | undefined {
  return onFile(input, 'delete');
}

/** Where a search starts. */
function searchRoots(input: JsonObject): string[] {
  const roots = asTexts(input.path ?? input.file_path ?? input.paths ?? input.dir_path ?? input.target_directory);
  return roots.length === 0 ? ['.'] : roots;
}

function list(input: JsonObject): Call | undefined {
  return files(searchRoots(input).map((path) => ({ action: 'list', path })));
}

function glob(input: JsonObject): Call | undefined {
  const glob = asText(input.glob ?? input.glob_pattern ?? input.pattern ?? input.query);
  return files(searchRoots(input).map((path) => ({ action: 'list', path, glob })));
}

function grep(input: JsonObject): Call | undefined {
  // Cursor reports a search for file names as a Grep for nothing.
  if (input.pattern === '' && input.output_mode !== 'content') return glob(input);
  const only = asText(input.glob ?? input.include ?? input.include_pattern ?? input.includePattern);
  const query = asText(input.pattern ?? input.query);
  return files(
    searchRoots(input).map((path) => ({ action: 'read', path, method: 'search', recursive: true, glob: only, query })),
  );
}

function fetch(input: JsonObject): Call | undefined {
  const given = asTexts(input.url ?? input.urls);
  const local = given.filter((url) => url.startsWith('file:/'));
  if (local.length > 0) return files(local.map((path) => ({ action: 'read', path, method: 'show' })));
  // Gemini's tool takes a prompt that holds the URLs.
  const urls = given.length > 0 ? given : asText(input.prompt)?.match(/https?:\/\/[^\s"'<>]*[^\s"'<>.,;:)]/gi);
  return urls ? { kind: 'fetch', urls } : undefined;
}

function subagent(input: JsonObject): Call {
  const type = asText(input.subagent_type ?? input.agent_type ?? input.agentName ?? input.agent_name);
  const task = asText(input.prompt ?? input.message) ?? '';
  return {
    kind: 'plain',
    key: `task ${task.length} ${type}`,
    effects: [{ 'event.action': 'subagent', 'subagent.type': type }],
  };
}
