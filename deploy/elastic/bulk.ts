import { JobError } from '../../schema/diagnostic.js';
import type { Row } from '../../schema/row.js';
import { storedName, type SiemSettings } from '../../schema/site.js';
import type { RemoteOptions } from '../connection.js';
import { absentOn, quoted, refusal, retrying } from '../failure.js';
import type { Rejection, Sink } from '../sink.js';
import { toStored } from '../stored-names.js';
import { connectToElasticsearch, describeCause, type Elasticsearch } from './client.js';

/** Failures that come as a 400 for each row although no row is at fault. */
const INDEX_FAULT = /^(?:index_closed|invalid_index_name|validation)_exception|pipeline with id .* does not exist/;
const IN_FAILURE_STORE = "Elasticsearch could not index it, and put it in the data stream's failure store.";

interface Failure extends Rejection {
  readonly status: number;
}

export async function openBulkSink(options: RemoteOptions, siem: SiemSettings): Promise<Sink> {
  const elasticsearch = connectToElasticsearch(options);
  await requireMappings(elasticsearch, siem);
  const { connection } = elasticsearch;
  return {
    name: `${connection.url}/${siem.elastic.index}`,
    async send(rows) {
      const rejections: Rejection[] = [];
      let pending = rows;
      await retrying(connection, async () => {
        const failures = await create(elasticsearch, siem, pending);
        for (const { row, reason } of failures.filter(isRowsFault)) rejections.push({ row, reason });
        const others = failures.filter((failure) => !isRowsFault(failure));
        pending = others.map(({ row }) => row);
        if (others[0]) throw refusal(connection, others[0].status, others[0].reason);
      });
      return rejections;
    },
  };
}

function isRowsFault({ status, reason }: Failure): boolean {
  return status === 400 && !INDEX_FAULT.test(reason);
}

async function create(
  { client, connection }: Elasticsearch,
  { elastic, fields }: SiemSettings,
  rows: readonly Row[],
): Promise<Failure[]> {
  const byId = new Map(rows.map((row) => [row['event.id'], row]));
  const failures: Failure[] = [];
  const fail = (id: unknown, status: number, reason: string): void => {
    failures.push({ row: byId.get(id as string) as Row, status, reason: quoted(connection, reason) });
  };
  await client.helpers.bulk<Row>({
    datasource: [...rows],
    onDocument: (row) => [{ create: { _index: elastic.index, _id: row['event.id'] } }, toStored(row, fields)],
    // The helper would retry only a 429, and at a fixed interval.
    retries: 0,
    onDrop({ status, error, operation }) {
      // A conflict means that the row is stored already.
      if (status === 409) return;
      fail((operation as { create: { _id: string } }).create._id, status, error ? describeCause(error) : 'busy');
    },
    onSuccess({ result }) {
      if (result.create?.failure_store === 'used') fail(result.create._id, 400, IN_FAILURE_STORE);
    },
  });
  return failures;
}

/**
 * A first row would create the index with guessed mappings, under which rules fail on unknown columns and miss long
 * values. A key that may only write cannot look, and is let through.
 */
async function requireMappings({ client }: Elasticsearch, { elastic, fields }: SiemSettings): Promise<void> {
  const { index } = elastic;
  const isReady = async (): Promise<boolean> => {
    if (await client.indices.exists({ index })) return true;
    const simulated = await client.indices.simulateIndexTemplate({ name: index });
    const [top = ''] = storedName('action.id', fields).split('.');
    return simulated.template?.mappings.properties?.[top] !== undefined;
  };
  if ((await isReady().catch(absentOn(403))) === false) {
    throw new JobError(`No index template maps the rows of ${index}. Run "hookrules deploy elastic --apply" first.`);
  }
}
