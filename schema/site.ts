import { DAY, MINUTE } from './duration.js';
import type { FieldName } from './fields.js';

export const SIEMS = ['elastic', 'splunk'] as const;
export type Siem = (typeof SIEMS)[number];

/** `off` is not scheduled, `shadow` records alerts and notifies no one, `live` notifies. */
export const ROLLOUTS = ['off', 'shadow', 'live'] as const;
export type Rollout = (typeof ROLLOUTS)[number];

/** The `siem` section of `hookrules.yaml`, with defaults filled in and spans in milliseconds. */
export interface SiemSettings {
  readonly elastic: {
    /** The data stream that rows are written to and queried from. */
    readonly index: string;
    readonly retention: number;
  };
  readonly splunk: { readonly index: string; readonly sourcetype: string };
  /** The site's own names for fields, as stored in its SIEM. */
  readonly fields: Readonly<Partial<Record<FieldName, string>>>;
  /** How often scheduled rules run. */
  readonly interval: number;
  /** How long after its own time a row may arrive. */
  readonly lateness: number;
}

export function storedName(field: FieldName, names: SiemSettings['fields']): string {
  return names[field] ?? field;
}

export const DEFAULT_SIEM: SiemSettings = {
  elastic: { index: 'logs-hookrules.rows-default', retention: 90 * DAY },
  splunk: { index: 'hookrules', sourcetype: 'hookrules:row' },
  fields: {},
  interval: 5 * MINUTE,
  lateness: 15 * MINUTE,
};

/** The `hook` section of `hookrules.yaml`, with defaults filled in and spans in milliseconds. */
export interface HookSettings {
  /** The `match` rules that the hook enforces, by id. */
  readonly enforce: Readonly<Record<string, 'deny' | 'ask'>>;
  /** What an enforcing hook answers when it fails or runs out of time. */
  readonly onFailure: 'open' | 'closed';
  readonly budget: number;
}

export const DEFAULT_HOOK: HookSettings = { enforce: {}, onFailure: 'open', budget: 2000 };
