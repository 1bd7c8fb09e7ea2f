import type { RemoteOptions } from '../../deploy/connection.js';
import type { RuleSet } from '../../language/load.js';
import { suggest } from '../../language/suggest.js';
import { withoutContent } from '../../normalize/content.js';
import { finishAll } from '../../normalize/normalizer.js';
import { JobError, type Diagnostic } from '../../schema/diagnostic.js';
import type { Draft } from '../../schema/draft.js';
import type { Row } from '../../schema/row.js';
import type { Timeline } from '../../schema/timeline.js';
import { rulesToScan, scan, type ScanOptions } from '../scan.js';
import { conversationRows, scanCluster } from '../siem.js';
import { accountOf } from './account.js';

const MOST_SUGGESTED = 5;

export type TimelineOptions = Omit<ScanOptions, 'until'>;

/** One conversation in files, folders or `-`, with the alerts that a scan of all those logs gives. */
export async function timeline(
  ruleSet: RuleSet,
  conversation: string,
  paths: readonly string[],
  options: TimelineOptions = {},
): Promise<Timeline> {
  const rows: Row[] = [];
  const lastSeen = new Map<string, string>();
  const note = (draft: Draft): void => {
    const { conversation_id: id, '@timestamp': time = '' } = draft.shared;
    if (id === conversation) finishAll([draft], rows);
    else if (id !== undefined && rows.length === 0 && time > (lastSeen.get(id) ?? '')) lastSeen.set(id, time);
  };
  const { alerts, diagnostics } = await scan(ruleSet, paths, {
    ...options,
    onDraft: note,
  });
  const shown = options.content ? rows : rows.map(withoutContent);
  if (rows.length > 0) return { ...accountOf(conversation, shown, alerts), diagnostics };
  const latestFirst = [...lastSeen].sort(([, a], [, b]) => Date.parse(b) - Date.parse(a)).map(([id]) => id);
  throw unknownConversation(conversation, 'the logs', latestFirst, diagnostics);
}

/** One conversation in the site's Elasticsearch index, with the alerts that a scan on the cluster gives. */
export async function clusterTimeline(
  ruleSet: RuleSet,
  conversation: string,
  options: Omit<TimelineOptions, 'onProgress'> & RemoteOptions = {},
): Promise<Timeline> {
  const batches: Row[][] = [];
  for await (const batch of conversationRows(ruleSet, conversation, options)) batches.push(batch);
  const rows = batches.flat();
  const [first, last] = [rows[0], rows.at(-1)];
  if (!first || !last) {
    const { latestConversations } = await import('./latest-conversations.js');
    throw unknownConversation(conversation, ruleSet.siem.elastic.index, await latestConversations(ruleSet, options));
  }
  // The last row can be evidence for an alert that another conversation completes, up to a window later.
  const windows = rulesToScan(ruleSet, options).map(({ detection }) => ('within' in detection ? detection.within : 0));
  const since = new Date(Math.max(Date.parse(first['@timestamp']), options.since?.getTime() ?? 0));
  const until = new Date(Date.parse(last['@timestamp']) + Math.max(0, ...windows));
  const { alerts, diagnostics } = await scanCluster(ruleSet, { ...options, since, until });
  return { ...accountOf(conversation, rows, alerts), diagnostics };
}

function unknownConversation(
  conversation: string,
  where: string,
  latestFirst: readonly string[],
  diagnostics: readonly Diagnostic[] = [],
): JobError {
  const latest = latestFirst.slice(0, MOST_SUGGESTED).join(', ');
  const remedy = suggest(conversation, latestFirst, latest ? `The latest are: ${latest}.` : 'There is none at all.');
  const problem = diagnostics.find(({ level }) => level === 'error');
  const unread = problem ? `\nNot all of ${problem.file} could be read: ${problem.message}` : '';
  return new JobError(`No conversation "${conversation}" is in ${where}. ${remedy}${unread}`);
}
