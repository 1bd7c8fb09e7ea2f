import type { Rule } from '../../../language/rule.js';
import type { Severity } from '../../../schema/alert.js';
import { DAY, formatDuration, HOUR, MINUTE } from '../../../schema/duration.js';
import { SCHEMA_VERSION } from '../../../schema/row.js';
import type { SiemSettings } from '../../../schema/site.js';
import { HUNT_NAMES, HUNTS, type HuntName } from '../../hunts.js';
import { descriptionOf, OWNER, titleOf } from '../../labels.js';
import { SILENCE_CHECK, silenceRun } from '../../silence-check.js';
import { ALERT_KEY, scheduleOf, type Cadence, type Run, type Throttle } from '../../schedule.js';
import { prose, type Stanza } from './conf.js';
import { huntSearch, silenceSearch } from './hunts.js';
import { scheduledSearch } from './scheduled-search.js';

type Settings = Stanza['settings'];
type Notice = Pick<Rule, 'title' | 'description' | 'severity' | 'rollout'>;

/** Begins the name of every saved search. */
export const NAME_PREFIX = `${OWNER} - `;

/** Of `alert.severity`. Level 1, "debug", is left for rules in shadow. */
const LEVELS: Readonly<Record<Severity, string>> = {
  informational: '2',
  low: '2',
  medium: '3',
  high: '4',
  critical: '5',
};

/** A search by arrival still needs a range of event times. It ends ahead, for machines whose clocks are wrong. */
const ANY_EVENT_TIME = { 'dispatch.earliest_time': '-90d', 'dispatch.latest_time': '+2d' };

/** As in savedsearches.conf: one or two for each rule, the check that rows arrive, and the hunts. */
export function savedSearches(rules: readonly Rule[], siem: SiemSettings): Stanza[] {
  const scheduled = rules.flatMap((rule) => {
    const { runs, throttle } = scheduleOf(rule, siem);
    return runs.map((run) => ruleSearch(rule, run, throttle, siem));
  });
  return [...scheduled, silenceCheck(siem), ...HUNT_NAMES.map((name) => hunt(name, siem))];
}

export function huntName(name: HuntName): string {
  return `${NAME_PREFIX}hunt - ${name}`;
}

function ruleSearch(rule: Rule, run: Run, throttle: Throttle, siem: SiemSettings): Stanza {
  const annotations = {
    mitre_attack: rule.attack,
    mitre_atlas: rule.atlas,
    owasp: rule.owasp,
    [OWNER]: [rule.id, `version ${rule.version}`, `schema ${SCHEMA_VERSION}`, rule.rollout],
  };
  const description = [descriptionOf(rule), ...rule.triage.map((step, index) => `(${index + 1}) ${step}`)].join(' ');
  return {
    name: `${NAME_PREFIX}${rule.id}${run.kind === 'catch-up' ? ' - catch-up' : ''}`,
    settings: {
      ...notify({ ...rule, title: titleOf(rule, run), description }),
      'action.correlationsearch.annotations': JSON.stringify(annotations),
      ...scheduled(run),
      ...(run.kind === 'arrival' ? arrivedWithin(run.lookBack) : happenedWithin(run.lookBack)),
      ...throttled(ALERT_KEY, throttle.duration),
      // The catch-up search sees again what the regular one has raised.
      ...(run.kind !== 'arrival' && { 'alert.suppress.group_name': `${OWNER}.${rule.id}` }),
      search: scheduledSearch(rule, run, throttle, siem),
    },
  };
}

function silenceCheck(siem: SiemSettings): Stanza {
  return {
    name: NAME_PREFIX + SILENCE_CHECK.id,
    settings: {
      ...notify({ ...SILENCE_CHECK, severity: 'medium', rollout: 'live' }),
      ...scheduled(silenceRun(siem)),
      ...happenedWithin(SILENCE_CHECK.agentSilence),
      ...throttled('problem', SILENCE_CHECK.throttle),
      search: silenceSearch(siem),
    },
  };
}

function hunt(name: HuntName, siem: SiemSettings): Stanza {
  const range = happenedWithin((name === 'quiet-hosts' ? 30 : 7) * DAY);
  return {
    name: huntName(name),
    settings: { description: HUNTS[name].about, ...range, search: huntSearch(name, siem) },
  };
}

function notify({ title, description, severity, rollout }: Notice): Settings {
  const isLive = rollout === 'live';
  return {
    description: prose(description),
    disabled: rollout === 'off' ? '1' : '0',
    'alert.track': '1',
    'alert.expires': '7d',
    'alert.severity': isLive ? LEVELS[severity] : '1',
    'action.correlationsearch.enabled': '1',
    'action.correlationsearch.label': prose(title),
    'action.notable': isLive ? '1' : '0',
    'action.notable.param.rule_title': prose(title),
    'action.notable.param.rule_description': prose(description),
    'action.notable.param.security_domain': 'endpoint',
    'action.notable.param.severity': severity,
  };
}

function scheduled(cadence: Cadence): Settings {
  return {
    enableSched: '1',
    cron_schedule: cronOf(cadence),
    // A run that cannot start on time is neither skipped nor partial: it is made later, as of the time it was due.
    realtime_schedule: '0',
    defer_scheduled_searchable_idxc: '1',
    counttype: 'number of events',
    relation: 'greater than',
    quantity: '0',
  };
}

function cronOf({ interval, phase }: Cadence): string {
  const offset = Math.floor((interval * phase) / MINUTE);
  const every = (first: number, step: number, end: number): string =>
    step < end ? `${first}-${end - 1}/${step}` : String(first);
  if (interval < HOUR) return `${every(offset, interval / MINUTE, 60)} * * * *`;
  return `${offset % 60} ${every(Math.floor(offset / 60), interval / HOUR, 24)} * * *`;
}

function happenedWithin(span: number): Settings {
  return { 'dispatch.earliest_time': `-${formatDuration(span)}`, 'dispatch.latest_time': 'now' };
}

function arrivedWithin(span: number): Settings {
  return { ...ANY_EVENT_TIME, 'dispatch.index_earliest': `-${formatDuration(span)}`, 'dispatch.index_latest': 'now' };
}

function throttled(field: string, duration: number): Settings {
  return {
    'alert.digest_mode': '0',
    'alert.suppress': '1',
    'alert.suppress.fields': field,
    'alert.suppress.period': formatDuration(duration),
  };
}
