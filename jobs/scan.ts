import type { Evaluator } from '../engine/evaluate.js';
import { Scanner } from '../engine/scanner.js';
import type { RuleSet } from '../language/load.js';
import type { Rule } from '../language/rule.js';
import { selectRules } from '../language/select.js';
import { withoutContent } from '../normalize/content.js';
import { isAtLeast, type Severity } from '../schema/alert.js';
import type { Diagnostic } from '../schema/diagnostic.js';
import type { Draft } from '../schema/draft.js';
import type { ScanResult } from '../schema/results.js';
import type { Row } from '../schema/row.js';
import { readCommitRows } from './git/rows.js';
import type { Input } from './normalize.js';
import { readInParallel } from './parallel/read-in-parallel.js';
import { Sifter } from './parallel/sifter.js';
import { withoutTranscriptTwins } from './transcript-twins.js';

type Batches = AsyncIterable<readonly Row[]> | Iterable<readonly Row[]>;

export interface ScanOptions {
  /** Ids, families or patterns with `*`. By default, every rule. */
  readonly rules?: readonly string[];
  /** Leaves out rules of a lower severity. */
  readonly severity?: Severity;
  /** Earlier events are history only. */
  readonly since?: Date;
  /** Leaves out later alerts. */
  readonly until?: Date;
  /** Keeps prompt, output and file text in the evidence. Rules read it either way. */
  readonly content?: boolean;
  readonly onProgress?: (bytesRead: number, totalBytes?: number) => void;
}

interface DraftWatcher {
  /** Sees the draft of every event in the logs, in order. All the work then stays on this thread. */
  readonly onDraft?: (draft: Draft) => void;
}

/** Runs the rules over logs or commits. */
export function scan(ruleSet: RuleSet, input: Input, options: ScanOptions & DraftWatcher = {}): Promise<ScanResult> {
  return runRules(ruleSet, options, async (evaluator, rules) => {
    const diagnostics: Diagnostic[] = [];
    const { content: showsContent = false, onProgress, onDraft } = options;
    const normalize = { content: showsContent || rules.some((rule) => rule.needsContent), programs: ruleSet.programs };
    const reading = { onDiagnostic: (diagnostic: Diagnostic) => diagnostics.push(diagnostic), onProgress };
    if ('range' in input) {
      return { rowCount: await addRows(readCommitRows(input, { ...normalize, ...reading }), evaluator), diagnostics };
    }
    const sifter = new Sifter({ kind: 'sift', sieve: evaluator.plan, normalize, showsContent }, onDraft);
    let rowCount = 0;
    for await (const sifted of readInParallel(input, sifter, { ...reading, staysOnThread: onDraft !== undefined })) {
      evaluator.absorb(sifted.found, sifter.remake);
      rowCount += sifted.rowCount;
    }
    return { rowCount, diagnostics };
  });
}

/** Runs the rules over rows that are already normalized, in batches and in any order. */
export function scanRows(ruleSet: RuleSet, batches: Batches, options: ScanOptions = {}): Promise<ScanResult> {
  return runRules(ruleSet, options, async (evaluator) => ({
    rowCount: await addRows(batches, evaluator),
    diagnostics: [],
  }));
}

async function addRows(batches: Batches, evaluator: Evaluator): Promise<number> {
  let rowCount = 0;
  for await (const batch of batches) {
    rowCount += batch.length;
    for (const row of batch) evaluator.add(row);
  }
  return rowCount;
}

async function runRules(
  ruleSet: RuleSet,
  options: ScanOptions,
  feed: (evaluator: Evaluator, rules: readonly Rule[]) => Promise<Pick<ScanResult, 'rowCount' | 'diagnostics'>>,
): Promise<ScanResult> {
  const rules = rulesToScan(ruleSet, options);
  const scanner = new Scanner(rules, { since: options.since?.getTime(), until: options.until?.getTime() });
  const input = await feed(scanner.evaluator, rules);
  const { alerts: found, suppressions } = scanner.finish();
  const alerts = withoutTranscriptTwins(found);
  const shown = options.content
    ? alerts
    : alerts.map((alert) => ({ ...alert, events: alert.events.map(withoutContent) }));
  return { alerts: shown, suppressions, ruleCount: rules.length, ...input };
}

export function rulesToScan(ruleSet: RuleSet, { rules: selectors, severity = 'informational' }: ScanOptions): Rule[] {
  return selectRules(ruleSet, selectors).filter((rule) => isAtLeast(rule.severity, severity));
}
