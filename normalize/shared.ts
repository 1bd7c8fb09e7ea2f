import type { SharedField } from '../schema/draft.js';
import { SCHEMA_VERSION, type RowFields } from '../schema/row.js';
import type { Activity } from './activity.js';
import type { Envelope } from './envelope.js';
import type { Location } from './location.js';

export interface Moment {
  readonly timestamp: string;
  readonly untimed: boolean;
}

/** When, who and where, not yet masked. It always has every key, since V8 reads objects of one shape fastest. */
export function sharedFieldsOf(
  { context }: Activity,
  envelope: Envelope,
  location: Location,
  moment: Moment,
): { [Name in SharedField]: RowFields[Name] } {
  const email = (context['user.email'] ?? envelope.email)?.toLowerCase();
  const account = context['user.name'] ?? envelope.user ?? location.account;
  return {
    '@timestamp': moment.timestamp,
    'schema.version': SCHEMA_VERSION,
    'event.provider': context['event.provider'],
    'event.untimed': moment.untimed || undefined,
    conversation_id: context.conversation_id,
    generation_id: context.generation_id ?? context.conversation_id,
    tool_use_id: context.tool_use_id,
    hook_event_name: context.hook_event_name,
    'tool.name': context['tool.name'],
    'ai_agent.name': context['ai_agent.name'],
    'ai_agent.version': context['ai_agent.version'],
    'ai_agent.model': context['ai_agent.model'],
    'ai_agent.surface': context['ai_agent.surface'],
    'ai_agent.sandbox': context['ai_agent.sandbox'],
    'ai_agent.permission_mode': context['ai_agent.permission_mode'],
    'subagent.id': context['subagent.id'],
    'subagent.type': context['subagent.type'],
    'user.id': context['user.id'] ?? email ?? account ?? envelope.host,
    'user.email': email,
    'user.name': account,
    'host.name': envelope.host,
    'workspace.path': location.roots[0],
    'action.cut': undefined,
  };
}
