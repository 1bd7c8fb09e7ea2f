import type { RemoteOptions } from '../../deploy/connection.js';
import type { Settings } from '../../language/lower/settings.js';
import type { Report } from './source.js';

export type ShipSettings = Pick<Settings, 'programs' | 'siem'>;

export type ShipFrom =
  /** Files, folders, or `-` for standard input. */
  | { readonly kind: 'files'; readonly paths: readonly string[] }
  /** Raw hook logs in Elasticsearch. `arrivalField` is by default `event.ingested`. */
  | { readonly kind: 'index'; readonly index: string; readonly arrivalField?: string }
  /** Raw hook logs that a Splunk search selects. */
  | { readonly kind: 'search'; readonly search: string };

/** Spans are milliseconds. */
export interface ShipOptions extends RemoteOptions {
  readonly onDiagnostic: Report;
  /** Also sends prompt, output and file text. */
  readonly content?: boolean;
  readonly follow?: boolean;
  readonly pollInterval?: number;
  /** The folder for the checkpoint and the rejected rows. By default, one for this source and destination. */
  readonly state?: string;
  /** The time of arrival at which the first run over an index or a search begins. */
  readonly since?: Date;
  /** How long a SIEM may take to make a record searchable. */
  readonly settle?: number;
}
