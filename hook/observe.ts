import type { JsonObject } from '../normalize/json.js';
import { HookEvent, readHeading } from './event.js';
import type { HookOptions } from './options.js';
import type { Origin } from './origin.js';
import type { Outcome } from './outcome.js';

/** Records an event, and leaves every decision to the agent. Throws for a payload that is no hook event. */
export function observe(payload: JsonObject, origin: Origin, { agent, raw, content }: HookOptions): Outcome {
  readHeading(payload, agent);
  const event = new HookEvent(payload, origin, { content });
  return { records: raw ? [event.envelope(false)] : event.rows(), problems: [] };
}
