import type { AlertChange, RuleChange, RuleDiff } from '../schema/rule-diff.js';
import { formatPlace } from './diagnostics.js';
import { sourceOf, subjectOf } from './rows.js';
import { inert, plural, shorten } from './text.js';

const MOST_ALERTS_OF_A_RULE = 10;
/** A comment on GitHub holds 65,536 characters, and the lists come first. */
const ROOM_FOR_QUERIES = 40_000;

/** Markdown for a pull request. Text from rules and logs stands only in code spans and blocks, where it cannot act. */
export function formatRuleDiff({ base, upgrade, rules, alerts, diagnostics }: RuleDiff): string {
  const count = (change: string): number => alerts.filter((one) => one.change === change).length;
  const summary =
    rules.length + alerts.length === 0
      ? 'No rule behaves differently.'
      : `${plural(rules.length, 'rule')} changed; ${plural(count('gained'), 'alert')} gained and ${count('lost')} lost.`;
  const upgraded = upgrade ? ` The pack goes from ${code(upgrade.from)} to ${code(upgrade.to)}.` : '';
  const errors = diagnostics.filter(({ level }) => level === 'error');
  return [
    `## Rule changes since ${base.slice(0, 10)}\n\n${summary}${upgraded}\n`,
    section(
      'To mend',
      errors.map((found) => `- ${code(`${formatPlace(found)}: ${found.message} ${found.remedy ?? ''}`)}`),
    ),
    section('Rules', rules.map(formatRuleChange)),
    section(
      'Tuning that the upgrade affects',
      rules.flatMap(({ rule_id, affectedTuning }) =>
        affectedTuning.map((tuning) => `- ${code(rule_id)}: ${code(tuning)}`),
      ),
    ),
    section('Alerts lost', formatAlerts(alerts.filter(({ change }) => change === 'lost'))),
    section('Alerts gained', formatAlerts(alerts.filter(({ change }) => change === 'gained'))),
    section('Compiled queries', formatQueries(rules)),
  ].join('');
}

function section(heading: string, lines: readonly string[]): string {
  return lines.length === 0 ? '' : `\n### ${heading}\n\n${lines.join('\n')}\n`;
}

function formatRuleChange({ rule_id, title, change, causes, before, after }: RuleChange): string {
  const movement = (key: 'version' | 'severity'): string[] =>
    before && after && before[key] !== after[key] ? [`${key} ${before[key]} → ${after[key]}`] : [];
  const details = [...causes.filter((cause) => cause !== 'severity'), ...movement('version'), ...movement('severity')];
  const fallback = change === 'changed' ? 'SIEM settings' : (after ?? before)?.severity;
  return `- **${change}** ${code(rule_id)} (${details.join(', ') || fallback}): ${code(title)}`;
}

function formatAlerts(changes: readonly AlertChange[]): string[] {
  return [...Map.groupBy(changes, ({ alert }) => alert.rule_id)].flatMap(([id, ofRule]) => {
    const examples = ofRule
      .slice(0, MOST_ALERTS_OF_A_RULE)
      .flatMap(({ source, alert }) =>
        alert.events
          .slice(-1)
          .map((row) => `  - ${code(sourceOf(row) ?? `${row['event.action']} ${subjectOf(row)}`)} in ${code(source)}`),
      );
    const rest = ofRule.length - examples.length;
    return [`- ${code(id)}: ${ofRule.length}`, ...examples, ...(rest > 0 ? [`  - and ${rest} more`] : [])];
  });
}

function formatQueries(rules: readonly RuleChange[]): string[] {
  let room = ROOM_FOR_QUERIES;
  const blocks = rules.flatMap(({ rule_id, queries }) =>
    queries.map(({ target, patch }) => {
      const text = patch.split('\n').map(inert).join('\n');
      const fence = fenceFor(text, 3);
      return `<details><summary>${rule_id}: ${target}</summary>\n\n${fence}diff\n${text}\n${fence}\n\n</details>`;
    }),
  );
  const shown = blocks.filter((block) => (room -= block.length) >= 0);
  return shown.length === blocks.length
    ? shown
    : [...shown, `\n${blocks.length - shown.length} more are in \`--format json\`.`];
}

function code(text: string): string {
  const shown = inert(shorten(text.trim(), 300));
  const fence = fenceFor(shown, 1);
  return fence.length === 1 ? `\`${shown}\`` : `${fence} ${shown} ${fence}`;
}

/** Longer than any run of backticks in the text, so that the text cannot close it. */
function fenceFor(text: string, least: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length + 1), least));
}
