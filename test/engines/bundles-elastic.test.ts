import { randomUUID } from 'node:crypto';
import { afterAll, describe, expect, test } from '@jest/globals';
import { huntQuery } from '../../compilers/esql/bundle/hunts.js';
import { kibanaRules } from '../../compilers/esql/bundle/kibana-rules.js';
import { roles } from '../../compilers/esql/bundle/roles.js';
import { indexTemplate } from '../../compilers/esql/bundle/storage.js';
import { HUNT_NAMES } from '../../compilers/hunts.js';
import { MINUTE } from '../../schema/duration.js';
import { FIELD_NAMES, fieldSpec } from '../../schema/fields.js';
import { MAX_VALUE_LENGTH, type Row } from '../../schema/row.js';
import { DEFAULT_SIEM } from '../../schema/site.js';
import { AWKWARD_RULE, AWKWARD_TEXT } from '../bundles/awkward-rule.js';
import { HUNT_RESULTS, HUNTED_ROWS, SILENCE_CASES, SITE_FIELDS } from '../bundles/extras-cases.js';
import { deliver, DETECTIONS } from '../bundles/scenarios.js';
import { rowAt, ruleOf, START, timeOf } from '../differential/case.js';
import { packRules } from '../differential/pack-cases.js';
import { connectToElasticsearch } from '../tooling/elasticsearch/client.js';
import { execute, withCluster } from './kibana-scheduler.js';

const client = connectToElasticsearch();
afterAll(() => client.close());

const onTime = (rows: readonly Row[]) => rows.map((row) => ({ row, arrives: timeOf(row) }));

describe('the index template', () => {
  test('is one that Elasticsearch takes', async () => {
    const name = `logs-${randomUUID()}`;
    const body = indexTemplate({ ...DEFAULT_SIEM, elastic: { ...DEFAULT_SIEM.elastic, index: name } });
    const { template } = await client.transport.request<{ template: object }>({
      method: 'POST',
      path: '/_index_template/_simulate',
      body,
    });
    expect(template).toMatchObject({ lifecycle: { data_retention: '90d' }, mappings: { dynamic: 'false' } });
  });

  test('indexes the longest value that a row can hold', async () => {
    const command = '€'.repeat(MAX_VALUE_LENGTH);
    const { results } = await withCluster(
      client,
      onTime([rowAt(START, 'a', { 'action.command': command })]),
      ({ siem, query }) => query(`FROM ${siem.elastic.index} | KEEP action.command | LIMIT 1`, START),
    );
    expect(results).toEqual([{ 'action.command': command }]);
  });
});

describe("Kibana rules' queries", () => {
  test("run for the whole pack, and give no column of commands or content that an analyst's role leaves open", async () => {
    const rules = [...packRules(), AWKWARD_RULE, ...Object.values(DETECTIONS).map((detection) => ruleOf(detection))];
    const columns = await withCluster(client, [], async (cluster) => {
      const names = [];
      for (const rule of kibanaRules(rules, cluster.siem)) names.push(...(await execute(cluster, rule, START)).columns);
      return [...new Set(names)];
    });
    const hidden = columns.filter((column) =>
      FIELD_NAMES.some((field) => fieldSpec(field).privacy && column.endsWith(field)),
    );
    const { indices } = roles(DEFAULT_SIEM).hookrules_analyst as {
      indices: { field_security: { except: string[] } }[];
    };
    const excepted = (column: string) =>
      indices[1]!.field_security.except.some((name) =>
        name[0] === '*' ? column.endsWith(name.slice(1)) : column === name,
      );
    expect(hidden).toEqual(expect.arrayContaining(['step1.process.command_line', 'counted.process.command_line']));
    expect(hidden.filter((column) => !excepted(column))).toEqual([]);
  });

  test('keep text as text, and suppress by a key that shows no value', async () => {
    const fields = { 'file.path': AWKWARD_TEXT, 'file.in_workspace': true, 'process.command_line': 'private' };
    const rows = ['a', 'b', 'c'].map((action) => rowAt(START, action, fields));
    const { results } = await withCluster(client, onTime(rows), (cluster) =>
      execute(cluster, kibanaRules([AWKWARD_RULE], cluster.siem)[0]!, START),
    );
    expect(results).toMatchObject([{ 'file.path': AWKWARD_TEXT, alert_key: expect.stringMatching(/^[0-9a-f]{64}$/) }]);
  });

  test("read the site's own field names", async () => {
    const steps = [
      [-4000, 'heartbeat'],
      [-40, 'send'],
      [-3, 'read'],
      [-2, 'send'],
      [-1, 'send'],
    ] as const;
    const rows = steps.map(([minutes, action]) => deliver(minutes * MINUTE, action, 'c1'));
    await withCluster(
      client,
      rows,
      async (cluster) => {
        for (const detection of Object.values(DETECTIONS)) {
          const { results } = await execute(cluster, kibanaRules([ruleOf(detection)], cluster.siem)[0]!, START);
          expect(results[0]).toMatchObject({ conversation_id: 'c1' });
        }
      },
      SITE_FIELDS,
    );
  });
});

describe.each([{}, SITE_FIELDS])('with the field names %j', (fields) => {
  test.each(HUNT_NAMES)('the hunt %s', async (name) => {
    const { results } = await withCluster(
      client,
      onTime(HUNTED_ROWS),
      ({ siem, query }) => query(huntQuery(name, siem), START),
      fields,
    );
    const asText = results.map((result) =>
      Object.fromEntries(Object.entries(result).map(([column, value]) => [column.replaceAll('.', '_'), String(value)])),
    );
    expect(asText).toMatchObject([...HUNT_RESULTS[name]]);
  });

  test.each(SILENCE_CASES)('the check, on $name', async ({ rows, problems }) => {
    const { results } = await withCluster(
      client,
      onTime(rows),
      (cluster) => execute(cluster, kibanaRules([], cluster.siem)[0]!, START),
      fields,
    );
    expect(results.map(({ problem }) => problem)).toEqual(problems);
  });
});
