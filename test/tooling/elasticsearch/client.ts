import type { Client } from '@elastic/elasticsearch';
import { connectToElasticsearch as connect } from '../../../deploy/elastic/client.js';

/** The URL of the node that the engine tests share. */
export function elasticsearchUrl(): string {
  const url = process.env.HOOKRULES_TEST_ELASTICSEARCH;
  if (!url) throw new Error('This test needs Elasticsearch. Run it with `npm run test:engines`.');
  return url;
}

/** The product's client, which waits out the 429 of a node whose heap is full of garbage. Test files run side by side, so each uses index names of its own. */
export function connectToElasticsearch(): Client {
  return connect({ elasticsearch: elasticsearchUrl(), environment: {}, timeout: 600_000 }).client;
}
