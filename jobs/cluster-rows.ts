// Reads rows back from the site's index.

import type { estypes } from '@elastic/elasticsearch';
import type { RemoteOptions } from '../deploy/connection.js';
import { connectToElasticsearch, type Elasticsearch } from '../deploy/elastic/client.js';
import { searchDocuments } from '../deploy/elastic/documents.js';
import { fromStored } from '../deploy/stored-names.js';
import type { RuleSet } from '../language/load.js';
import { createNormalizer } from '../normalize/normalizer.js';
import { RecordError } from '../normalize/record-error.js';
import { JobError } from '../schema/diagnostic.js';
import type { Row } from '../schema/row.js';
import { storedName, type SiemSettings } from '../schema/site.js';
import type { ScanOptions } from './scan.js';

/** The stored rows of one conversation, oldest first, in batches. */
export async function* conversationRows(
  { siem }: Pick<RuleSet, 'siem'>,
  conversation: string,
  options: RemoteOptions & Pick<ScanOptions, 'content'> = {},
): AsyncGenerator<Row[]> {
  const query = { term: { [storedName('conversation_id', siem.fields)]: conversation } };
  yield* storedRows(connectToElasticsearch(options), siem, [query], options.content === true);
}

/** The rows of each query in turn, in batches. */
export async function* storedRows(
  elasticsearch: Elasticsearch,
  { elastic, fields }: SiemSettings,
  queries: readonly estypes.QueryDslQueryContainer[],
  content: boolean,
): AsyncGenerator<Row[]> {
  const normalizer = createNormalizer({ content });
  for (const query of queries) {
    for await (const hits of searchDocuments(elasticsearch, elastic.index, query, storedName('@timestamp', fields))) {
      yield hits.flatMap(({ index, id, source }) => {
        try {
          return normalizer.normalize(fromStored(source, fields));
        } catch (error) {
          throw error instanceof RecordError ? new JobError(`${index}/${id}: ${error.message} ${error.remedy}`) : error;
        }
      });
    }
  }
}
