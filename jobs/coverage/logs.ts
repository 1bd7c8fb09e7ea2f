import type { Rule } from '../../language/rule.js';
import type { Agent } from '../../normalize/agents/agent.js';
import { ADAPTERS } from '../../normalize/agents/registry.js';
import { eventsFor } from '../../normalize/agents/supplies.js';
import { transcriptLacks } from '../../normalize/sources/supplies.js';
import type { Action } from '../../schema/actions.js';
import type { BlindRule } from '../../schema/coverage.js';
import type { Draft } from '../../schema/draft.js';
import { fieldSpec, type AgentName, type Provider } from '../../schema/fields.js';
import { canFire, neededSources, neverSupplied, sourcesOf, supplyOf, type Supply } from './support.js';

/** What one agent's rows showed. */
interface Seen {
  readonly events: Set<string>;
  readonly actions: Set<string>;
  hasContent: boolean;
}

/** Learns which hook events a site registered from the rows that they gave. */
export class LogSurvey {
  private readonly byAgent = new Map<AgentName | undefined, Seen>();
  private readonly transcripts = new Set<AgentName | undefined>();
  private readonly sources = new Set<Provider>();

  add({ shared, effects }: Draft): void {
    const { 'event.provider': provider, 'ai_agent.name': agent, hook_event_name: event = '' } = shared;
    if (provider === 'transcript') this.transcripts.add(agent);
    else if (provider !== undefined) this.sources.add(provider);
    else this.addHookEvent(agent, event, effects);
  }

  private addHookEvent(agent: AgentName | undefined, event: string, effects: Draft['effects']): void {
    const seen = this.byAgent.getOrInsertComputed(agent, () => ({
      events: new Set(),
      actions: new Set(),
      hasContent: false,
    }));
    // Copilot names one event in two spellings.
    seen.events.add(event.toLowerCase());
    for (const { fields, parts } of effects) {
      seen.actions.add(fields['event.action']);
      if (parts) seen.actions.add('content');
      seen.hasContent ||= fields['content.text'] !== undefined;
    }
  }

  /** Undefined where the logs could fire the rule. */
  blindness(rule: Rule): BlindRule | undefined {
    if (sourcesOf(rule).some((source) => this.sources.has(source))) return undefined;
    if (ADAPTERS.some((agent) => this.transcripts.has(agent.name) && canFire(rule, transcriptSupply(agent))))
      return undefined;
    const agents = ADAPTERS.flatMap((agent) => {
      const seen = this.byAgent.get(agent.name);
      return seen ? [{ agent, seen }] : [];
    });
    if (agents.some(({ agent, seen }) => canFire(rule, observedSupply(agent, seen)))) return undefined;
    const register = agents.flatMap(({ agent, seen }) => {
      const events = eventsToRegister(rule, agent, seen);
      return events.length > 0 ? [{ agent: agent.name, events }] : [];
    });
    return {
      rule_id: rule.id,
      register,
      sources: neededSources(rule),
      needsContent: rule.needsContent && !agents.some(({ seen }) => seen.hasContent),
    };
  }
}

function transcriptSupply(agent: Agent): Supply {
  const supplied = supplyOf(agent, neverSupplied(agent));
  return (field, value) =>
    field === 'event.provider'
      ? value === undefined || value === 'transcript'
      : supplied(field, value) && !transcriptLacks(agent.name, field, value);
}

function observedSupply(agent: Agent, { events, actions, hasContent }: Seen): Supply {
  const supplied = supplyOf(agent, neverSupplied(agent));
  const reported = agent.supplies.events;
  const anySeen = (names: readonly string[]): boolean => names.some((name) => events.has(name.toLowerCase()));
  const reports = (action: Action): boolean => {
    const names = eventsFor(agent.supplies, action);
    // What a file tool does, a shell command can do too.
    return (
      actions.has(action) || anySeen(names) || (names === reported.tool && action !== 'tool' && anySeen(reported.shell))
    );
  };
  return (field, value) => {
    if (!supplied(field, value)) return false;
    if (field === 'event.action') return value === undefined || reports(value as Action);
    if (field === 'failure_type') return anySeen(value === 'permission_denied' ? reported.denial : reported.result);
    if (field === 'mcp.server') return anySeen(reported.mcp);
    if (field === 'content.kind' && (value === 'prompt' || value === 'response')) return anySeen(reported[value]);
    return hasContent || fieldSpec(field).privacy !== 'content';
  };
}

/** A smallest set of further events with which the rule could fire. Empty where none would do. */
function eventsToRegister(rule: Rule, agent: Agent, seen: Seen): string[] {
  const firesWith = (names: readonly string[]): boolean => {
    const events = new Set([...seen.events, ...names.map((name) => name.toLowerCase())]);
    return canFire(rule, observedSupply(agent, { ...seen, events, hasContent: true }));
  };
  const all = [...new Set(Object.values(agent.supplies.events).flatMap((names) => names.slice(0, 1)))];
  if (!firesWith(all)) return [];
  return all.reduceRight((needed, name) => {
    const fewer = needed.filter((other) => other !== name);
    return firesWith(fewer) ? fewer : needed;
  }, all);
}
