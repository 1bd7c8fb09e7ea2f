import type { TestResult } from '../schema/results.js';
import { formatDiagnostic } from './diagnostics.js';
import { distinctRows, formatRow } from './rows.js';
import { plural, type Paint } from './text.js';

const MOST_ROWS = 30;

/** Expected against actual, with the rows. A `>` marks an alert's evidence. */
export function formatFailure({ diagnostics, rows, evidence }: TestResult, paint: Paint): string {
  const distinct = distinctRows(rows);
  const lines = distinct
    .filter((row, index) => index < MOST_ROWS || evidence.includes(row['event.id']))
    .map((row) => `  ${evidence.includes(row['event.id']) ? paint('red', '>') : ' '} ${formatRow(row)}\n`);
  const rest = distinct.length > lines.length ? `    and ${plural(distinct.length - lines.length, 'more row')}\n` : '';
  return `${diagnostics.map((diagnostic) => formatDiagnostic(diagnostic, paint)).join('')}${lines.join('')}${rest}\n`;
}

export function formatTestTotals(results: readonly TestResult[]): string {
  const failed = results.filter((result) => !result.passed).length;
  const rules = new Set(results.map((result) => result.rule_id)).size;
  return `${plural(results.length, 'test')} of ${plural(rules, 'rule')}: ${results.length - failed} passed, ${failed} failed.\n`;
}
