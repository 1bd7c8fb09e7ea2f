// What a tool that we do not know evidently does, going by its name and its arguments.

import type { FileOperation, ShellCall } from './activity.js';
import { addedText } from './agents/added-text.js';
import { readShell, readTyped } from './agents/shell-call.js';
import { isUrl } from './destination.js';
import { asObjects, asText, asTexts, type JsonObject } from './json.js';

export interface EvidentWork {
  readonly shell: ShellCall | undefined;
  readonly operations: readonly FileOperation[];
  readonly urls: readonly string[];
  /** Whether data goes to the URLs, and is not just requested from them. */
  readonly sends: boolean;
}

type Verb =
  | 'run'
  | 'delete'
  | 'move'
  | 'copy'
  | 'send'
  | 'pack'
  | 'download'
  | 'edit'
  | 'mkdir'
  | 'write'
  | 'search'
  | 'list'
  | 'read';

/** The first verb that has a word in the tool's name decides, so `get_file_info` lists. */
const VERBS: readonly (readonly [Verb, RegExp])[] = [
  ['delete', /\b(?:delete|remove|rm|rmdir|unlink|trash)\b/],
  ['move', /\b(?:move|rename|mv)\b/],
  ['copy', /\b(?:copy|cp)\b/],
  ['send', /\b(?:upload|send|post|attach|put object)\b/],
  ['pack', /^(?!.*\b(?:extract|list|read|info)\b).*\b(?:compress|zip|tar|archive)\b/],
  ['download', /\bdownload\b/],
  ['edit', /\b(?:edit|update|replace|insert|patch|append|modify)\b/],
  ['mkdir', /\b(?:mkdir|(?:create|make) (?:dir|directory|folder))\b/],
  ['write', /\b(?:write|create|save|put|export|screenshot)\b/],
  ['run', /\b(?:run|exec|execute|shell|bash|terminal|process|command)\b/],
  ['list', /\b(?:list|ls|tree|find|glob|info|stat|search files)\b/],
  ['search', /\b(?:grep|search)\b/],
  ['read', /\b(?:read|get|cat|view|open|show|load|head|tail|fetch|navigate)\b/],
];

/** A tool of a running program may type into it. */
const RUNNING_PROGRAM = /\b(?:process|terminal|shell)\b/;

const SOURCE_KEY =
  /^(?:(?:file|dir|directory|folder|local|relative|absolute|source|src|notebook|target)_?)?paths?$|^(?:target_?)?(?:files?|file_?names?|dir|directory|attachments?)$/i;
const TRANSFER_SOURCE_KEY = /^(?:source|src|from|old_?path)$/i;
const TARGET_KEY = /^(?:destination|dest|dst|to|target|new|output|save)(?:_?(?:path|file))?$/i;
const WEB_URL = /^https?:\/\//i;
const URL_KEY = /(?:ur[il]s?|endpoint|href)$/i;

/** With one of these, a relative path lies in a hosted repository or bucket and not on this machine. */
const REMOTE_KEYS = ['repo', 'repository', 'project_id', 'bucket'];
const LOCAL_KEY = /^local/i;

const INTERPRETERS: readonly (readonly [command: string, languages: RegExp])[] = [
  ['python', /^python/i],
  ['node', /^(?:(?:java|type)script|[jt]s|node)/i],
  ['sh', /^(?:ba|z)?sh/i],
];

export function evidentWork(tool: string, input: JsonObject): EvidentWork {
  const words = tool
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replaceAll('_', ' ')
    .toLowerCase();
  const verb = VERBS.find(([, pattern]) => pattern.test(words))?.[0];
  // A tool that works on several files may take a list, with the arguments for each.
  const each = [input, ...(isHosted(input) ? [] : asObjects(input.files ?? input.edits ?? input.operations))];
  const operations: FileOperation[] = [];
  const urls: string[] = [];
  for (const item of each) {
    // In reverse order of the alphabet, `source` comes before `destination` however the keys arrived.
    for (const key of Object.keys(item).sort().reverse()) {
      for (const value of asTexts(item[key])) {
        const operation = isLocalPath(key, value, item) ? operationFor(key, value, verb, item) : undefined;
        if (operation) operations.push(operation);
        else if (WEB_URL.test(value) && (URL_KEY.test(key) || SOURCE_KEY.test(key))) urls.push(value);
      }
    }
  }
  return {
    shell: shellCallIn(input, verb) ?? (RUNNING_PROGRAM.test(words) ? readTyped(input) : undefined),
    operations,
    urls,
    sends: verb === 'send' || /^(?:post|put|patch)$/i.test(asText(input.method) ?? ''),
  };
}

/** Where the tool's name says nothing, a `command` of one word may be its own verb, and one alone its free text. */
function shellCallIn(input: JsonObject, verb: Verb | undefined): ShellCall | undefined {
  if (verb !== 'run' && verb !== undefined) return undefined;
  const call = readShell(input);
  if (verb === undefined) return call?.command.includes(' ') && Object.keys(input).length > 1 ? call : undefined;
  const command = commandForCode(input);
  return call ?? (command === undefined ? undefined : { kind: 'shell', command });
}

/** The command that would run a tool's `code`. Notebooks name no language, and mean Python. */
function commandForCode(input: JsonObject): string | undefined {
  const code = asText(input.code);
  const language = asText(input.language) ?? 'python';
  const interpreter = INTERPRETERS.find(([, names]) => names.test(language))?.[0];
  if (code === undefined || interpreter === undefined) return undefined;
  // A heredoc leaves the quotes as they are, by which masking finds secrets. No line of the code can end this one.
  return `${interpreter} <<'END'\n${code.replace(/^END$/gm, 'END ')}\nEND`;
}

function isLocalPath(key: string, value: string, input: JsonObject): boolean {
  if (URL_KEY.test(key) || isUrl(value)) return value.startsWith('file:/');
  return /^[~/]|^[a-z]:/i.test(value) || LOCAL_KEY.test(key) || !isHosted(input);
}

function isHosted(input: JsonObject): boolean {
  return REMOTE_KEYS.some((key) => input[key] !== undefined);
}

function operationFor(key: string, path: string, verb: Verb | undefined, input: JsonObject): FileOperation | undefined {
  const isTransfer = verb === 'move' || verb === 'copy';
  if (TARGET_KEY.test(key)) {
    if (isTransfer || verb === 'download') return { action: 'write', path, method: verb };
    if (verb === 'pack') return { action: 'write', path, method: 'archive' };
  }
  const isOperand =
    SOURCE_KEY.test(key) || URL_KEY.test(key) || ((isTransfer || verb === 'pack') && TRANSFER_SOURCE_KEY.test(key));
  return isOperand ? operationOn(path, verb, input) : undefined;
}

function operationOn(path: string, verb: Verb | undefined, input: JsonObject): FileOperation {
  switch (verb) {
    case 'delete':
      return { action: 'delete', path };
    case 'move':
      return { action: 'delete', path, method: 'move' };
    case 'copy':
      return { action: 'read', path, method: 'copy' };
    case 'send':
      return { action: 'read', path, method: 'upload' };
    case 'pack':
      return { action: 'read', path, method: 'archive', recursive: true };
    case 'download':
      return { action: 'write', path, method: 'download' };
    case 'edit':
      return { action: 'write', path, method: 'edit', text: addedText(input) };
    case 'mkdir':
      return { action: 'write', path, method: 'mkdir' };
    case 'write':
      return { action: 'write', path, text: addedText(input) };
    case 'list':
      return { action: 'list', path, glob: asText(input.pattern) };
    case 'search':
      return { action: 'read', path, method: 'search', recursive: true, query: asText(input.pattern ?? input.query) };
    case 'read':
      return { action: 'read', path, method: 'show' };
    case 'run':
    case undefined:
      return { action: 'reference', path };
  }
}
