// When a SIEM runs a rule, and over which rows. Spans are milliseconds. docs/schedules.md gives the reasoning.

import { hash } from 'node:crypto';
import type { Rule } from '../language/rule.js';
import type { Detection } from '../language/tree.js';
import { DAY, HOUR, MINUTE } from '../schema/duration.js';
import type { FieldName } from '../schema/fields.js';
import type { SiemSettings } from '../schema/site.js';

/** How late a run may start, and still cover all that arrived since the one before. */
const START_DELAY = 10 * MINUTE;

/** How late a row may be for a catch-up run: a laptop that was shut over a weekend. */
const CATCH_UP_LATENESS = 3 * DAY;

/** How far beyond its history a `first_seen` rule looks for proof that the index holds all of it. */
export const WARM_UP_MARGIN = 14 * DAY;

/** The intervals that cron spaces evenly. */
const INTERVALS = [
  ...[1, 2, 3, 4, 5, 6, 10, 12, 15, 20, 30].map((minutes) => minutes * MINUTE),
  ...[1, 2, 3, 4, 6, 8, 12, 24].map((hours) => hours * HOUR),
];

export interface Cadence {
  readonly interval: number;
  /** Where in each interval it runs, from 0 to below 1. */
  readonly phase: number;
}

export interface Run extends Cadence {
  /** `arrival` selects rows by when the SIEM stored them, and the others by their own time. */
  readonly kind: 'arrival' | 'regular' | 'catch-up';
  /** Rows this recent can complete the rule. */
  readonly period: number;
  /** Rows this recent are read. */
  readonly lookBack: number;
  /** A row that settles an alert arrived at most this long before the first run that can raise it. */
  readonly arrivals: number;
}

/** A group alerts once in each slot: the spans of that length since 1970, by the result's own time. */
interface GroupKey {
  readonly by: readonly FieldName[];
  readonly slot: number;
}

/** Results with one key are one alert. */
export interface Throttle {
  /** Without it, the key is `action.id`. */
  readonly group?: GroupKey;
  /** For how long a key is remembered: until no run can return it again. */
  readonly duration: number;
}

export interface Schedule {
  readonly runs: readonly Run[];
  readonly throttle: Throttle;
}

/** The column that holds a result's throttle key. */
export const ALERT_KEY = 'alert_key';

export function scheduleOf({ id, detection }: Pick<Rule, 'id' | 'detection'>, siem: SiemSettings): Schedule {
  if (detection.kind === 'match') {
    const cadence = cadenceOf(id, siem.interval);
    const period = cadence.interval + START_DELAY;
    return {
      runs: [{ kind: 'arrival', ...cadence, period, lookBack: period, arrivals: period }],
      throttle: { duration: period + DAY },
    };
  }
  const reach = detection.kind === 'first_seen' ? detection.history : detection.within;
  const wait = detection.kind === 'absence' ? detection.within + detection.lateness : 0;
  const runOf = (kind: Run['kind'], interval: number, lateness: number): Run => {
    const cadence = cadenceOf(id, interval);
    const period = Math.max(lateness, wait) + cadence.interval + START_DELAY;
    return { kind, ...cadence, period, lookBack: period + reach, arrivals: wait + cadence.interval + START_DELAY };
  };
  // Reading days of rows every few minutes would cost more than all the other rules together.
  const regular = runOf('regular', Math.max(siem.interval, reach > DAY ? HOUR : 0), siem.lateness);
  const catchUp = runOf('catch-up', DAY, Math.max(siem.lateness, CATCH_UP_LATENESS));
  const group = groupKeyOf(detection);
  return { runs: [regular, catchUp], throttle: { group, duration: catchUp.period + (group?.slot ?? 0) + START_DELAY } };
}

/** The period of a query that is run by hand. Only `first_seen` needs one: without it, every key would be new. */
export function unscheduledPeriod({ kind }: Detection, siem: SiemSettings): { ago: number } | undefined {
  return kind === 'first_seen' ? { ago: siem.interval + siem.lateness } : undefined;
}

/** At most `interval` apart, at a phase that depends on `name` alone: adding a rule moves no other. */
export function cadenceOf(name: string, interval: number): Cadence {
  return {
    interval: INTERVALS.findLast((even) => even <= interval) ?? MINUTE,
    phase: hash('sha256', name, 'buffer').readUInt32BE() / 2 ** 32,
  };
}

function groupKeyOf(detection: Detection): GroupKey | undefined {
  switch (detection.kind) {
    case 'match':
    case 'sequence':
      return undefined;
    case 'threshold':
    case 'absence':
      return { by: detection.by, slot: Math.max(detection.within, HOUR) };
    case 'first_seen':
      return { by: detection.by, slot: Math.max(detection.history, MINUTE) };
  }
}
