import type { RemoteOptions } from '../../deploy/connection.js';
import { connectToElasticsearch } from '../../deploy/elastic/client.js';
import { storedName } from '../../schema/site.js';
import type { RuleSet } from '../../language/load.js';

const MOST_CONVERSATIONS = 1000;

/** The ids of the conversations in the site's index that were active last, the latest first. */
export async function latestConversations({ siem }: RuleSet, options: RemoteOptions): Promise<string[]> {
  const { client } = connectToElasticsearch(options);
  const { aggregations } = await client.search<never, { latest?: { buckets: { key: string }[] } }>({
    index: siem.elastic.index,
    size: 0,
    aggs: {
      latest: {
        terms: { field: storedName('conversation_id', siem.fields), size: MOST_CONVERSATIONS, order: { time: 'desc' } },
        aggs: { time: { max: { field: storedName('@timestamp', siem.fields) } } },
      },
    },
  });
  return aggregations?.latest?.buckets.map(({ key }) => key) ?? [];
}
