import type { ClauseVerdict, Explanation, StepExplanation } from '../schema/results.js';
import { distinctRows, formatRow } from './rows.js';
import { inert, plural, shorten, type Paint } from './text.js';

export function formatExplanation(
  { rule_id, rowCount, rows, steps, alertCount, reason }: Explanation,
  paint: Paint,
): string {
  // A long log's first rows say nothing about the rule.
  const listed =
    rowCount === rows.length
      ? distinctRows(rows).map((row) => `  ${formatRow(row)}`)
      : [`  ${plural(rowCount, 'row')}`];
  const outcome = alertCount > 0 ? `${plural(alertCount, 'alert')}.` : `no alert. ${reason}`;
  return [
    paint('bold', 'Rows'),
    ...listed,
    ...steps.flatMap((step) => formatStep(step, paint)),
    '',
    `${paint('bold', rule_id)}: ${outcome}`,
    '',
  ].join('\n');
}

function formatStep({ name, matchCount, examples }: StepExplanation, paint: Paint): string[] {
  const heading = matchCount > 0 ? `${name} held` : `${name} failed${examples.length > 0 ? '; the nearest' : ''}`;
  const shown = examples.flatMap(({ row, verdict }) => [
    `  ${formatRow(row)}`,
    ...formatVerdicts([verdict], 2, true, paint),
  ]);
  return ['', paint('bold', heading), ...shown];
}

/** `inAll` says that the verdicts are joined by AND, so that a bare `all` among them needs no line of its own. */
function formatVerdicts(verdicts: readonly ClauseVerdict[], depth: number, inAll: boolean, paint: Paint): string[] {
  return verdicts.flatMap(({ label, held, actual, parts }) => {
    if (label === 'all' && inAll) return formatVerdicts(parts, depth, true, paint);
    const mark = held ? paint('green', 'yes') : paint('red', 'no ');
    const value = actual === undefined ? '' : paint('dim', `  (${inert(shorten(actual, 100))})`);
    const isConjunction = label === 'all' || (label.startsWith('is:') && parts.length === 1);
    return [
      `${'  '.repeat(depth)}${mark} ${inert(shorten(label, 120))}${value}`,
      ...formatVerdicts(parts, depth + 2, isConjunction, paint),
    ];
  });
}
