import type { SiemSettings } from '../../../schema/site.js';
import { OWNER } from '../../labels.js';

const HOMES = ['/Users/*', '/home/*', '/root', 'C:/Users/*'];

/** The default of 1,024 would leave a file of one short row unread. Every row is longer than this. */
const FINGERPRINT_BYTES = 192;

/**
 * The part of `elastic-agent.yml` that sends the hook's spool. Undefined where Elastic Agent cannot store rows as the
 * site does: it writes only to `logs-DATASET-NAMESPACE`, and the spool has the schema's field names.
 */
export function agentInput({ elastic, fields }: SiemSettings): object | undefined {
  const [, dataset, namespace] = /^logs-([^-]+)-([^-]+)$/.exec(elastic.index) ?? [];
  if (dataset === undefined || Object.keys(fields).length > 0) return undefined;
  const stream = {
    id: `${OWNER}-spool`,
    data_stream: { type: 'logs', dataset },
    paths: HOMES.map((home) => `${home}/.hookrules/spool/*.jsonl`),
    parsers: [{ ndjson: { target: '', overwrite_keys: true, expand_keys: true, add_error_key: true } }],
    'prospector.scanner.fingerprint': { enabled: true, length: FINGERPRINT_BYTES },
    'file_identity.fingerprint': null,
    // These two keep Elastic Agent from replacing the row's own `host.name`.
    tags: ['forwarded'],
    'publisher_pipeline.disable_host': true,
  };
  return { inputs: [{ id: OWNER, type: 'filestream', data_stream: { namespace }, streams: [stream] }] };
}
