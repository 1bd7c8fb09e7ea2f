import type { estypes } from '@elastic/elasticsearch';
import { kibanaRules } from '../../compilers/esql/bundle/kibana-rules.js';
import { indexTemplate, ingestPipeline, storageName } from '../../compilers/esql/bundle/storage.js';
import { OWNER } from '../../compilers/labels.js';
import type { Rule } from '../../language/rule.js';
import { storedName, type SiemSettings } from '../../schema/site.js';
import type { Collection, Deployed, Installation, Write } from '../collection.js';
import { connectionTo, type RemoteOptions } from '../connection.js';
import { absentOn } from '../failure.js';
import { HttpClient } from '../http.js';
import { connectToElasticsearch, type Elasticsearch } from './client.js';
import { between } from './documents.js';
import { kibanaCollection } from './kibana.js';

interface Described {
  readonly _meta?: estypes.Metadata;
}

export function elasticInstallation(rules: readonly Rule[], siem: SiemSettings, options: RemoteOptions): Installation {
  const elasticsearch = connectToElasticsearch(options);
  const kibana = new HttpClient(connectionTo('kibana', options));
  return {
    collections: [
      pipelineCollection(elasticsearch, siem),
      templateCollection(elasticsearch, siem),
      kibanaCollection(kibana, kibanaRules(rules, siem)),
    ],
    storedVersions: (since) => storedVersions(elasticsearch, siem, since),
  };
}

function pipelineCollection({ client }: Elasticsearch, siem: SiemSettings): Collection {
  const id = storageName(siem);
  const pipeline = ingestPipeline(siem);
  return {
    kind: 'ingest pipeline',
    wanted: [{ id, settings: withoutMeta(pipeline) }],
    list: async () => describe(id, (await client.ingest.getPipeline({ id }).catch(absentOn(404)))?.[id]),
    async write(write) {
      await client.ingest.putPipeline({ id, ...stamped(pipeline, write) });
    },
  };
}

export function templateCollection({ client }: Elasticsearch, siem: SiemSettings): Collection {
  const name = storageName(siem);
  const { index } = siem.elastic;
  const bundled = indexTemplate(siem);
  // Elasticsearch fills in this default, which would otherwise read as an edit.
  const lifecycle = { ...bundled.template.lifecycle, enabled: true };
  const template = { ...bundled, template: { ...bundled.template, lifecycle } };
  return {
    kind: 'index template',
    wanted: [{ id: name, settings: withoutMeta(template) }],
    async list() {
      const found = await client.indices.getIndexTemplate({ name }).catch(absentOn(404));
      return describe(name, found?.index_templates[0]?.index_template);
    },
    async write(write) {
      // A template reaches only future indices, and until then a rule that names a new field would fail.
      if (await client.indices.exists({ index }))
        await client.indices.putMapping({ index, ...template.template.mappings });
      await client.indices.putIndexTemplate({ name, ...stamped(template, write) });
    },
  };
}

function withoutMeta(object: Described): Record<string, unknown> {
  return Object.fromEntries(Object.entries(object).filter(([name]) => name !== '_meta'));
}

/** A site adds its own settings by composing the template of others. */
function stamped<Body extends Described>(body: Body, { stamp, deployed }: Write): Body {
  const components = deployed?.settings.composed_of;
  return {
    ...body,
    ...(components !== undefined && { composed_of: components }),
    _meta: { ...body._meta, fingerprint: stamp },
  };
}

function describe(id: string, held: Described | undefined): Deployed[] {
  if (!held) return [];
  return [
    { id, settings: withoutMeta(held), isOurs: held._meta?.managed_by === OWNER, stamp: held._meta?.fingerprint },
  ];
}

async function storedVersions(
  { client }: Elasticsearch,
  { elastic, fields }: SiemSettings,
  since: number,
): Promise<number[]> {
  const { aggregations } = await client.search<never, { versions: { buckets: { key: number }[] } }>({
    index: elastic.index,
    ignore_unavailable: true,
    allow_partial_search_results: false,
    size: 0,
    query: between('@timestamp', since, Infinity),
    aggregations: { versions: { terms: { field: storedName('schema.version', fields) } } },
  });
  return aggregations?.versions.buckets.map(({ key }) => key) ?? [];
}
