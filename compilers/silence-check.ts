// The check that rows still arrive. Each target writes its own query for it.

import { DAY, HOUR } from '../schema/duration.js';
import type { SiemSettings } from '../schema/site.js';
import { cadenceOf, type Cadence } from './schedule.js';

export const SILENCE_CHECK = {
  id: 'rows-stopped',
  title: 'Rows have stopped arriving',
  description:
    'No rule can alert while no rows arrive. If heartbeats stopped too, look at `hookrules ship` and its credentials. ' +
    'If only the agents are silent, look at their hooks: some agents read their hook settings only when they start.',
  problems: { shipping: 'Heartbeats and rows have stopped', agents: 'No agent activity for 4 days' },
  /** Longer than a long weekend. */
  agentSilence: 4 * DAY,
  throttle: DAY,
} as const;

export interface SilenceRun extends Cadence {
  /** For how long no row at all may arrive, at a site that sends heartbeats. */
  readonly shippingSilence: number;
}

export function silenceRun({ lateness }: SiemSettings): SilenceRun {
  return { ...cadenceOf(SILENCE_CHECK.id, HOUR / 2), shippingSilence: Math.max(HOUR, 2 * lateness) };
}
