// The cluster runs each rule's query. The engine then reads the few rows around each result, so that an alert has the
// same evidence, in the same form, as in a local scan.

import type { estypes } from '@elastic/elasticsearch';
import type { RemoteOptions } from '../deploy/connection.js';
import { queryAlerts } from '../deploy/elastic/alerts.js';
import { connectToElasticsearch, type Elasticsearch } from '../deploy/elastic/client.js';
import { between } from '../deploy/elastic/documents.js';
import { completingQueries, evidenceQueries } from '../deploy/elastic/evidence.js';
import { identityOf, type QueryAlert } from '../deploy/query-alert.js';
import { predicateOf } from '../engine/predicate.js';
import { byTime } from '../schema/alert.js';
import type { RuleSet } from '../language/load.js';
import type { Rule } from '../language/rule.js';
import type { Condition, Detection } from '../language/tree.js';
import { JobError, type Diagnostic } from '../schema/diagnostic.js';
import type { ScanResult } from '../schema/results.js';
import { storedName, type SiemSettings } from '../schema/site.js';
import { storedRows } from './cluster-rows.js';
import { rulesToScan, scanRows, type ScanOptions } from './scan.js';

export type ClusterScanOptions = Omit<ScanOptions, 'onProgress'> & RemoteOptions;
type Query = estypes.QueryDslQueryContainer;

/** Runs the rules on the cluster, over the rows in the site's index. */
export async function scanCluster(ruleSet: RuleSet, options: ClusterScanOptions = {}): Promise<ScanResult> {
  const { siem } = ruleSet;
  const rules = rulesToScan(ruleSet, options);
  const elasticsearch = connectToElasticsearch(options);
  const rowCount = await countRows(elasticsearch, siem, options);
  const results: ScanResult[] = [];
  for (const rule of rules) {
    try {
      results.push(await scanRule(elasticsearch, ruleSet, rule, options));
    } catch (error) {
      throw error instanceof JobError ? new JobError(`${rule.id}: ${error.message}`) : error;
    }
  }
  return {
    alerts: results.flatMap(({ alerts }) => alerts).sort(byTime),
    suppressions: results.flatMap(({ suppressions }) => suppressions),
    diagnostics: await missingContent(elasticsearch, siem, rules),
    rowCount,
    ruleCount: rules.length,
  };
}

async function scanRule(
  elasticsearch: Elasticsearch,
  ruleSet: RuleSet,
  rule: Rule,
  { since, until, content }: ScanOptions,
): Promise<ScanResult> {
  const { siem } = ruleSet;
  const period = { since: since?.getTime(), until: until?.getTime() };
  const run = (detection: Detection): Promise<QueryAlert[]> =>
    queryAlerts(
      elasticsearch,
      { id: rule.id, detection },
      { siem, ...period, filter: rowsRead(detection, period, siem) },
    );
  const found = await run(rule.detection);
  // As in a local scan, a rule also runs without its exceptions, to show what they hide.
  const unexcepted = rule.exceptions.length > 0 ? await run(rule.unexcepted) : [];

  const completions = await completionsOf(elasticsearch, siem, rule.unexcepted, [...found, ...unexcepted]);

  // One action's rows can be logged at different times, so in rare cases a chain reaches beyond its span.
  for (const anyTime of [false, true]) {
    const queries = evidenceQueries(rule.detection, completions, siem, anyTime);
    const rows = storedRows(elasticsearch, siem, queries, true);
    const result = await scanRows({ ...ruleSet, rules: [rule] }, rows, { since, until, content });
    const confirmed = new Set(result.alerts.map((alert) => identityOf(rule.detection, { ...alert, ...alert.group })));
    if (found.every(({ fields }) => confirmed.has(identityOf(rule.detection, fields)))) return result;
  }
  throw new JobError('The stored rows do not bear out one of its alerts. Run "hookrules verify elastic".');
}

/** An action can complete a rule in several groups at one time. The query names any of them, and the engine must see all. */
async function completionsOf(
  elasticsearch: Elasticsearch,
  siem: SiemSettings,
  detection: Detection,
  alerts: readonly QueryAlert[],
): Promise<readonly QueryAlert[]> {
  // Of an absence only the action's own rows are read, so a further group would always seem unanswered.
  if (detection.kind !== 'sequence' && detection.kind !== 'threshold') return alerts;
  const condition = detection.kind === 'sequence' ? (detection.steps.at(-1) as Condition) : detection.condition;
  const completes = predicateOf(condition, Date.now());
  const keyOf = ({ fields, time }: QueryAlert): string =>
    JSON.stringify([time, fields['action.id'], ...detection.by.map((field) => fields[field] ?? '')]);
  const completions = new Map(alerts.map((alert) => [keyOf(alert), alert]));
  for await (const rows of storedRows(elasticsearch, siem, completingQueries(alerts, siem), true)) {
    for (const row of rows.filter((each) => completes(each))) {
      const rival = { fields: row, time: Date.parse(row['@timestamp']) };
      completions.set(keyOf(rival), rival);
    }
  }
  return [...completions.values()];
}

/** The rows that can bear on the period's alerts. A key is new only if no row at all came before. */
function rowsRead(
  detection: Detection,
  { since = -Infinity, until = Infinity }: { since?: number; until?: number },
  { fields }: SiemSettings,
): Query {
  const reach = detection.kind === 'match' ? 0 : detection.kind === 'first_seen' ? Infinity : detection.within;
  return between(storedName('@timestamp', fields), since - reach, until + reach);
}

async function countRows(
  { client, connection }: Elasticsearch,
  { elastic: { index }, fields }: SiemSettings,
  { since, until }: ScanOptions,
): Promise<number> {
  const filter = between(storedName('@timestamp', fields), since?.getTime() ?? -Infinity, until?.getTime() ?? Infinity);
  const must_not = { term: { [storedName('event.action', fields)]: 'heartbeat' } };
  const { count, _shards } = await client.count({ index, query: { bool: { filter, must_not } } });
  if (_shards.failed > 0) throw new JobError(`${connection.label} can read only a part of ${index}.`);
  return count;
}

async function missingContent(
  { client }: Elasticsearch,
  { elastic: { index }, fields }: SiemSettings,
  rules: readonly Rule[],
): Promise<Diagnostic[]> {
  const ids = rules.filter((rule) => rule.needsContent).map((rule) => rule.id);
  const query = { exists: { field: storedName('content.text', fields) } };
  if (ids.length === 0 || (await client.count({ index, query, terminate_after: 1 })).count > 0) return [];
  const message = `The rows hold no content, which these rules read: ${ids.join(', ')}.`;
  return [{ file: index, level: 'warning', code: 'no-content', message, remedy: 'Ship with --content to use them.' }];
}
