// How Splunk stores rows, and how searches name them.

import { storedName, type SiemSettings } from '../../../schema/site.js';
import { OWNER } from '../../labels.js';
import { baseSearch } from '../query.js';
import type { Stanza } from './conf.js';

const MACRO = `${OWNER}_rows`;

/** Selects every row. */
export const ROWS = `\`${MACRO}\``;

export function rowsMacro(siem: SiemSettings): Stanza {
  return { name: MACRO, settings: { definition: baseSearch(siem), iseval: '0' } };
}

export function rowProps({ splunk, fields }: SiemSettings): Stanza {
  const timeField = storedName('@timestamp', fields).replaceAll('.', '\\.');
  return {
    name: splunk.sourcetype,
    settings: {
      // By default a row past 10,000 bytes is cut, and is then no longer JSON.
      TRUNCATE: '0',
      SHOULD_LINEMERGE: 'false',
      LINE_BREAKER: '([\\r\\n]+)',
      EVENT_BREAKER_ENABLE: 'true',
      EVENT_BREAKER: '([\\r\\n]+)',
      TIME_PREFIX: `[{,]"${timeField}":"`,
      TIME_FORMAT: '%Y-%m-%dT%H:%M:%S.%3NZ',
      MAX_TIMESTAMP_LOOKAHEAD: '24',
      TZ: 'UTC',
      KV_MODE: 'json',
    },
  };
}
