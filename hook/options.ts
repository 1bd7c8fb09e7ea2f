// The arguments of the running hook. A mistake in them must not stop an agent, so it is noted and not thrown.

import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { AGENTS, type AgentName } from '../schema/fields.js';
import { ownFolder } from './files.js';

export const MEGABYTE = 1 << 20;
export const DEFAULT_MAX_SIZE = 256;

export interface HookOptions {
  /** The agent whose configuration holds the hook. The payload may be another's. */
  readonly agent?: AgentName;
  readonly spool?: string;
  /** In megabytes. */
  readonly maxSize?: number;
  readonly raw?: boolean;
  readonly content?: boolean;
  readonly site?: string;
  /** What holds when the site's own `on_failure` cannot be read. */
  readonly failClosed?: boolean;
  /** Cursor's shell and MCP events are registered too, so `preToolUse` may leave a verdict to them. */
  readonly defer?: boolean;
}

const FLAGS = {
  agent: { type: 'string' },
  spool: { type: 'string' },
  'max-size': { type: 'string' },
  raw: { type: 'boolean' },
  content: { type: 'boolean' },
  site: { type: 'string' },
  'fail-closed': { type: 'boolean' },
  defer: { type: 'boolean' },
} as const;

export function parseOptions(args: string[]): HookOptions & { readonly mistake?: string } {
  const { values, complaint } = readFlags(args);
  const text = (value: unknown): string | undefined =>
    typeof value === 'string' && /^[^-]/.test(value) ? value : undefined;
  const options = {
    agent: AGENTS.find((name) => name === values.agent),
    spool: text(values.spool),
    maxSize: parseSize(String(values['max-size'])),
    raw: values.raw === true,
    content: values.content === true,
    site: text(values.site),
    failClosed: values['fail-closed'] === true,
    defer: values.defer === true,
  };
  const read = { agent: options.agent, spool: options.spool, 'max-size': options.maxSize, site: options.site };
  const unusable = Object.entries(read).find(([flag, value]) => flag in values && value === undefined);
  return { ...options, mistake: unusable ? `--${unusable[0]} has no usable value.` : complaint };
}

/** After a mistake, the other flags still count. */
function readFlags(args: string[]): { values: Record<string, unknown>; complaint?: string } {
  try {
    return parseArgs({ args, options: FLAGS });
  } catch (error) {
    return { ...parseArgs({ args, options: FLAGS, strict: false }), complaint: (error as Error).message };
  }
}

export function parseSize(text: string): number | undefined {
  return /^[1-9]\d{0,6}$/.test(text) ? Number(text) : undefined;
}

/** The inverse of `parseOptions`, with paths that hold from any working folder. */
export function formatOptions(options: HookOptions): string[] {
  const values: Record<keyof typeof FLAGS, string | boolean | undefined> = {
    agent: options.agent,
    spool: options.spool && resolve(options.spool),
    'max-size': options.maxSize?.toString(),
    raw: options.raw,
    content: options.content,
    site: options.site && resolve(options.site),
    'fail-closed': options.failClosed,
    defer: options.defer,
  };
  return Object.entries(values).flatMap(([flag, value]) =>
    typeof value === 'string' ? [`--${flag}`, value] : value ? [`--${flag}`] : [],
  );
}

/** Raw payloads hold secrets, so by default they stay out of the folder that shippers read. */
export function spoolOf({ spool, raw }: HookOptions): string {
  return resolve(spool ?? ownFolder(raw ? 'raw' : 'spool'));
}
