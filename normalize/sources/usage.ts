// The usage events of Cursor's Admin API, one for each model request: a single event or a page of them.

import type { Activity, Context } from '../activity.js';
import { asObjects, asText, type JsonObject } from '../json.js';
import { serverActivity } from './source.js';

export function readUsage(record: JsonObject): Activity[] | undefined {
  if (Array.isArray(record.usageEvents)) return asObjects(record.usageEvents).map(readEvent);
  const isEvent = record.userEmail !== undefined && record.model !== undefined && record.timestamp !== undefined;
  return isEvent ? [readEvent(record)] : undefined;
}

function readEvent(event: JsonObject): Activity {
  const conversation = asText(event.conversationId);
  const email = asText(event.userEmail);
  const isCloud = event.isHeadless === true || event.isFreeBugbot === true || conversation?.startsWith('bc-');
  const context: Context = {
    'event.provider': 'usage',
    conversation_id: conversation,
    'ai_agent.model': asText(event.model),
    'ai_agent.surface': isCloud ? 'cloud' : undefined,
    // A request that no person made has a placeholder here.
    'user.email': email?.includes('@') ? email : undefined,
  };
  const key = JSON.stringify([event.timestamp, event.model]);
  return serverActivity(context, { key, effects: [{ 'event.action': 'request' }] }, event.timestamp ?? undefined);
}
