// How Elasticsearch stores rows.

import { formatDuration } from '../../../schema/duration.js';
import { SCHEMA_VERSION } from '../../../schema/row.js';
import { storedName, type SiemSettings } from '../../../schema/site.js';
import { OWNER } from '../../labels.js';
import { rowMappings, type Mappings } from '../mappings.js';

/** When Elasticsearch stored a row. The pipeline sets it. */
export const ARRIVAL = 'event.ingested';

/** Above the built-in `logs` template (100) and Fleet's (200). */
const TEMPLATE_PRIORITY = 500;

const META = { managed_by: OWNER, schema_version: SCHEMA_VERSION } as const;

export interface IndexTemplate {
  readonly index_patterns: string[];
  readonly priority: number;
  readonly data_stream: Record<string, never>;
  readonly template: {
    readonly settings: { readonly index: { readonly final_pipeline: string } };
    readonly mappings: Mappings;
    readonly lifecycle: { readonly data_retention: string };
  };
  readonly _meta: typeof META;
}

type Processor =
  | { readonly dot_expander: { readonly field: string } }
  | { readonly set: { readonly field: string; readonly value?: string; readonly copy_from?: string } };

export interface IngestPipeline {
  readonly description: string;
  readonly processors: Processor[];
  readonly _meta: typeof META;
}

/** Of both the template and the pipeline. It has the index in it, so that one cluster can hold several sites. */
export function storageName({ elastic }: SiemSettings): string {
  return `${OWNER}-${elastic.index}`;
}

export function indexTemplate(siem: SiemSettings): IndexTemplate {
  const { dynamic, properties } = rowMappings(siem);
  return {
    index_patterns: [siem.elastic.index],
    priority: TEMPLATE_PRIORITY,
    data_stream: {},
    template: {
      // A final pipeline runs whichever other one a sender asks for.
      settings: { index: { final_pipeline: storageName(siem) } },
      mappings: { dynamic, properties: { ...properties, '@timestamp': { type: 'date' }, [ARRIVAL]: { type: 'date' } } },
      lifecycle: { data_retention: formatDuration(siem.elastic.retention) },
    },
    _meta: META,
  };
}

export function ingestPipeline({ fields }: SiemSettings): IngestPipeline {
  const storedTime = fields['@timestamp'];
  return {
    description: 'Stores each hookrules row once, and notes when it arrived.',
    processors: [
      // To a processor, a dot in a name means an object.
      { dot_expander: { field: '*' } },
      { set: { field: '_id', copy_from: storedName('event.id', fields) } },
      { set: { field: ARRIVAL, value: '{{{_ingest.timestamp}}}' } },
      // A data stream and Kibana's time filter both need this name.
      ...(storedTime ? [{ set: { field: '@timestamp', copy_from: storedTime } }] : []),
    ],
    _meta: META,
  };
}
