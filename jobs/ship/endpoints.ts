// Opens the source and the destination. Each loads its client only when it is the one in use.

import type { RemoteOptions } from '../../deploy/connection.js';
import type { Sink } from '../../deploy/sink.js';
import type { Siem, SiemSettings } from '../../schema/site.js';
import { fileSource } from './file-source.js';
import type { ShipFrom, ShipOptions } from './options.js';
import type { Source } from './source.js';

const SETTLE = 60_000;

export async function openSource(
  from: ShipFrom,
  options: ShipOptions,
  isOwn: (path: string) => boolean,
): Promise<Source> {
  const arrivals = { since: options.since?.getTime(), settle: options.settle ?? SETTLE };
  switch (from.kind) {
    case 'files':
      return fileSource(from.paths, options.onDiagnostic, isOwn);
    case 'index': {
      const { indexSource } = await import('./index-source.js');
      return indexSource(from.index, from.arrivalField ?? 'event.ingested', arrivals, options);
    }
    case 'search': {
      const { searchSource } = await import('./search-source.js');
      return searchSource(from.search, arrivals, options);
    }
  }
}

export async function openSink(to: Siem, siem: SiemSettings, options: RemoteOptions): Promise<Sink> {
  switch (to) {
    case 'elastic':
      return (await import('../../deploy/elastic/bulk.js')).openBulkSink(options, siem);
    case 'splunk':
      return new (await import('../../deploy/splunk/hec.js')).HecSink(options, siem);
  }
}
