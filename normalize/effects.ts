// What a call does, as effects that are not yet masked or cut.

import type { Effect, RowFields } from '../schema/row.js';
import type { Call, FileOperation, McpCall, Message, ShellCall } from './activity.js';
import { parseDestination } from './destination.js';
import { evidentWork } from './evident.js';
import { isSafeToHash } from './ids.js';
import { asText, type JsonObject } from './json.js';
import type { Location } from './location.js';
import { secretsInUrls } from './mask/secrets.js';
import { summarizeArguments } from './mcp/arguments.js';
import { nameFromLaunch, nameFromUrl } from './mcp/server-name.js';
import { resolvePath } from './path.js';
import type { CommandAnalysis, CommandContext } from './shell/command.js';
import { wellKnownMatches } from './shell/well-known.js';
import { hasWildcard } from './shell/wildcard.js';
import { startingFolder } from './starting-folder.js';
import { describeStatements, filesReadBy } from './statements.js';

export interface Scope {
  readonly location: Location;
  /** The turn's id, or the time where the agent has none. */
  readonly turn: string;
  readonly analyze: (command: string, context: CommandContext) => CommandAnalysis;
}

export interface CallEffects {
  /** Never empty. Text that was read or written is in `content.text`, whole. */
  readonly effects: readonly Effect[];
  /** Tells the call from others in its turn, by what every hook event of the call knows. */
  readonly key: string;
  /** What every row of the call carries. */
  readonly shared?: RowFields;
  readonly command?: string;
  readonly secrets?: readonly string[];
}

export function effectsOf(call: Call, scope: Scope): CallEffects {
  switch (call.kind) {
    case 'shell':
      return shellEffects(call, scope);
    case 'files':
      return keyedByTarget(filesEffects(call.operations, scope.location));
    case 'fetch':
      return keyedByTarget(call.urls.map((url) => urlEffect('fetch', url)));
    case 'mcp':
      return mcpEffects(call, scope);
    case 'tool': {
      const evident = evidentEffects(call.name, call.input, scope);
      const effects: readonly Effect[] = evident.effects.length > 0 ? evident.effects : [{ 'event.action': 'tool' }];
      return { ...evident, effects, key: `${call.name} ${summarizeArguments(call.name, call.input).text}` };
    }
    case 'prompt':
    case 'response':
      return messageEffects(call, scope);
    case 'plain':
      return call;
  }
}

function shellEffects(call: ShellCall, { location, analyze }: Scope): CallEffects {
  const { home, windows } = location;
  const from = (cwd: string | undefined): CommandAnalysis =>
    analyze(call.command, { cwd, home, windows, dialect: call.dialect });
  const cwd = call.cwd === undefined ? location.cwd : resolvePath(call.cwd, location);
  const start = call.hasMoved && cwd !== undefined ? startingFolder(cwd, (folder) => from(folder).finalCwd) : cwd;
  const { effects, display, secrets, unparsed } = from(start);
  return { effects, key: display, command: display, secrets, shared: unparsed && { 'action.unparsed': unparsed } };
}

function keyedByTarget(effects: readonly Effect[]): CallEffects {
  let key = '';
  for (const effect of effects) {
    key += `${effect['event.action']} ${effect['file.path'] ?? effect['url.full']} ${effect['file.pattern'] ?? ''}\n`;
  }
  return { effects, key };
}

function filesEffects(operations: readonly FileOperation[], location: Location): Effect[] {
  const effects: Effect[] = [];
  for (const operation of operations) effects.push(...fileEffects(operation, location));
  return effects;
}

function fileEffects(operation: FileOperation, location: Location): Effect[] {
  const { action, path, method, recursive, glob, query, text } = operation;
  const effect: Effect = {
    'event.action': action,
    'file.path': resolvePath(path, location),
    'file.method': method,
    'file.recursive': recursive,
    'search.text': query,
    'content.text': text,
  };
  if (glob === undefined) return [effect];
  const from = { ...location, cwd: effect['file.path'] };
  return method === 'show' ? readEach(effect, resolvePath(glob, from)) : [searchBelow(effect, glob, from)];
}

/** As the shell would: the wildcard itself, and each well-known file that it matches. */
function readEach(effect: Effect, wildcard: string): Effect[] {
  const matches = hasWildcard(wildcard) ? wellKnownMatches(wildcard) : [];
  return [
    { ...effect, 'file.path': wildcard },
    ...matches.map((path) => ({ ...effect, 'file.path': path, 'file.pattern': wildcard })),
  ];
}

/** The folders that a wildcard starts with belong to the path, so that a search of `~/.ssh/*` is one of `~/.ssh`. */
function searchBelow(effect: Effect, glob: string, from: Location): Effect {
  const wild = glob.search(/[*?[{!]/);
  const start =
    glob
      .slice(0, wild === -1 ? undefined : wild)
      .replaceAll('\\', '/')
      .lastIndexOf('/') + 1;
  const pattern = glob.slice(start);
  return {
    ...effect,
    'file.path': resolvePath(glob.slice(0, start), from),
    'file.pattern': pattern.replace(/^\*\*\//, ''),
    'file.recursive': effect['file.recursive'] ?? (pattern.includes('**') || undefined),
  };
}

function urlEffect(action: 'fetch' | 'send', url: string): Effect {
  return { 'event.action': action, ...parseDestination(url, 'https') };
}

function evidentEffects(tool: string, input: JsonObject, scope: Scope): Omit<CallEffects, 'key'> {
  const { shell, operations, urls, sends } = evidentWork(tool, input);
  if (shell !== undefined) return shellEffects(shell, scope);
  const files = filesEffects(operations, scope.location);
  const pathBy = (method: Effect['file.method']): string | undefined =>
    files.find((effect) => effect['file.method'] === method)?.['file.path'];
  const carried = pathBy(sends ? 'upload' : 'download');
  const contacts = urls.map((url) => ({ ...urlEffect(sends ? 'send' : 'fetch', url), 'file.path': carried }));
  const packing: Effect[] = pathBy('archive') === undefined ? [] : [{ 'event.action': 'archive' }];
  return { effects: [...files, ...packing, ...contacts] };
}

/** A `query` is as often words to search for, so it counts only where the tool's name says otherwise. */
function statementsIn(tool: string, { sql, statement, query }: JsonObject): string {
  return asText(sql ?? statement ?? (/^(?!.*search).*(?:sql|query|execute|migration)/i.test(tool) ? query : '')) ?? '';
}

function mcpEffects({ tool, input, server, launch, url }: McpCall, scope: Scope): CallEffects {
  const evident = evidentEffects(tool ?? '', input, scope);
  const { text: summary, secrets } = summarizeArguments(tool ?? '', input);
  const statements = statementsIn(tool ?? '', input);
  const reads = filesReadBy(statements).map((path): FileOperation => ({ action: 'read', path, method: 'show' }));
  const call: Effect = {
    'event.action': 'mcp',
    'mcp.command': launch,
    'database.statements': describeStatements(statements),
    'mcp.arguments': summary === '{}' ? undefined : summary,
    ...(url === undefined ? undefined : parseDestination(url)),
  };
  const name = server ?? (url && nameFromUrl(url)) ?? (launch && nameFromLaunch(launch));
  return {
    ...evident,
    effects: [call, ...evident.effects, ...filesEffects(reads, scope.location)],
    key: `${tool} ${summary}`,
    secrets: [...secrets, ...(evident.secrets ?? []), ...secretsInUrls(launch), ...secretsInUrls(url)],
    shared: { ...evident.shared, 'mcp.server': name, 'mcp.tool': tool },
  };
}

function messageEffects({ kind, text, attachments = [] }: Message, { location, turn }: Scope): CallEffects {
  const reads = attachments.flatMap((path) => fileEffects({ action: 'read', path, method: 'show' }, location));
  const key = text !== undefined && isSafeToHash(text) ? text : `${text?.length} ${turn}`;
  return { effects: [{ 'event.action': kind, 'content.text': text }, ...reads], key };
}
