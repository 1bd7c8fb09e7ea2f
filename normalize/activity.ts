// The neutral description of a hook event. Adapters produce it; `drafter.ts` takes it from there.

import type { SharedFields } from '../schema/draft.js';
import type { Effect, RowFields } from '../schema/row.js';
import type { JsonObject } from './json.js';
import type { CommandContext } from './shell/command.js';

export interface Activity {
  /** What every row of the activity carries: the agent, the ids, the user. Empty and undefined values are left out. */
  readonly context: Context;
  readonly folders: Folders;
  readonly call: Call;
  /** Present where the event reports that the call ended. */
  readonly result?: Result;
  /** The record's own time, in any spelling. */
  readonly time?: unknown;
}

export type Context = Omit<
  SharedFields,
  '@timestamp' | 'schema.version' | 'event.untimed' | 'host.name' | 'workspace.path' | 'action.cut'
>;

/** Paths as the payload spells them. */
export interface Folders {
  readonly roots: readonly string[];
  readonly cwd?: string;
  /** Kept under the home directory, so it shows where that is when the workspace lies elsewhere. */
  readonly transcript?: string;
}

export type Call = ShellCall | FilesCall | FetchCall | McpCall | OtherToolCall | Message | Plain;

export interface ShellCall {
  readonly kind: 'shell';
  readonly command: string;
  /** The call's own directory, which may be relative to the session's. */
  readonly cwd?: string;
  /** The directory is that after the command's own `cd`. */
  readonly hasMoved?: boolean;
  readonly dialect?: CommandContext['dialect'];
}

export interface FileOperation {
  readonly action: 'read' | 'write' | 'delete' | 'list' | 'reference';
  readonly path: string;
  readonly method?: RowFields['file.method'];
  readonly recursive?: boolean;
  /** A wildcard below `path`. */
  readonly glob?: string;
  /** What the content is searched for. */
  readonly query?: string;
  /** The text that was read or written. */
  readonly text?: string;
}

export interface FilesCall {
  readonly kind: 'files';
  readonly operations: readonly FileOperation[];
}

export interface FetchCall {
  readonly kind: 'fetch';
  readonly urls: readonly string[];
}

export interface McpCall {
  readonly kind: 'mcp';
  readonly tool: string | undefined;
  readonly input: JsonObject;
  readonly server?: string;
  /** The command that starts the server. */
  readonly launch?: string;
  readonly url?: string;
}

/** A call of a tool that no adapter knows. */
export interface OtherToolCall {
  readonly kind: 'tool';
  readonly name: string;
  readonly input: JsonObject;
}

export interface Message {
  readonly kind: 'prompt' | 'response';
  readonly text: string | undefined;
  readonly attachments?: readonly string[];
}

/** Effects that need no interpretation: a session event, or a record of another source. */
export interface Plain {
  readonly kind: 'plain';
  /** Tells the action from others in its turn. It is hashed as it is, so it must hold no secret. */
  readonly key: string;
  readonly effects: readonly Effect[];
}

export interface Result {
  /** Absent where the agent does not say how the call ended. */
  readonly ending?: 'success' | NonNullable<RowFields['failure_type']>;
  readonly exitCode?: number;
  readonly output?: string;
}
