import type { Alert } from '../../schema/alert.js';
import type { ScanResult } from '../../schema/results.js';
import { formatDiagnostic } from '../diagnostics.js';
import { foldAlerts, whoOf, type Entry } from '../fold.js';
import { subjectOf } from '../rows.js';
import { viewStep } from '../step-view.js';
import { joinSteps } from '../steps.js';
import { formatSuppression, formatTotal } from '../summary.js';
import { inert, plural, shorten } from '../text.js';
import { contextOf } from '../timeline-view.js';
import { element, type Content } from './markup.js';
import { dataBlock, page, serialize } from './page.js';
import { masthead } from './parts.js';
import type { RuleGuide, TriageEntry } from './triage-data.js';

/** Many small blocks, since no string can be longer than about 500 MB. */
const ENTRIES_PER_BLOCK = 500;
const LONGEST_SUBJECT = 200;
const TITLE = 'Alert triage';

/** The alerts of a scan as one page. `rules` holds at least those that alerted. */
export function formatTriagePage(result: ScanResult, rules: readonly RuleGuide[]): Iterable<string> {
  return page(TITLE, bodyOf(result, rules), result.alerts.length > 0 ? 'triage.js' : undefined);
}

function* bodyOf(result: ScanResult, rules: readonly RuleGuide[]): Generator<string> {
  const { alerts, diagnostics, suppressions } = result;
  const problems = diagnostics.map((diagnostic) => formatDiagnostic(diagnostic).trim());
  yield* serialize(
    element('main', {}, [
      masthead(TITLE, formatTotal(result)),
      aside(`${plural(problems.length, 'problem')} with the logs: alerts may be missing`, problems),
      aside(`${plural(suppressions.length, 'exception')} of the site`, suppressions.map(formatSuppression)),
      alerts.length === 0
        ? element('p', { class: 'card empty' }, 'No alerts.')
        : element('noscript', {}, 'This page needs JavaScript to show its alerts.'),
    ]),
  );
  const alerted = new Set(alerts.map(({ rule_id }) => rule_id));
  yield dataBlock('rules', rules.filter(({ id }) => alerted.has(id)).map(inertGuide));
  // A rule's group can span users, whom the page counts and filters apart.
  const entries = [...Map.groupBy(alerts, whoOf).values()].flatMap(foldAlerts);
  for (let start = 0; start < entries.length; start += ENTRIES_PER_BLOCK) {
    yield dataBlock('entries', entries.slice(start, start + ENTRIES_PER_BLOCK).map(triageEntry));
  }
}

function aside(summary: string, lines: readonly string[]): Content {
  const items = lines.map((line) => element('li', {}, line));
  const parts = [element('summary', {}, summary), element('ul', {}, items)];
  return lines.length > 0 && element('details', { class: 'caveat' }, parts);
}

function inertGuide({ id, title, severity, description, falsePositives, triage }: RuleGuide): RuleGuide {
  const prose = (text: string): string => inert(text.trim().replace(/\s+/g, ' '));
  return {
    id,
    severity,
    title: prose(title),
    description: prose(description),
    falsePositives: falsePositives.map(prose),
    triage: triage.map(prose),
  };
}

function triageEntry({ first, alerts, events }: Entry): TriageEntry {
  const last = first.events.at(-1);
  return {
    rule: first.rule_id,
    user: inert(whoOf(first)),
    times: alerts.map(instantOf),
    subject: last ? inert(shorten(subjectOf(last), LONGEST_SUBJECT)) : '',
    facts: contextOf(events, [['Conversation', 'conversation_id']]),
    conversation: first.conversation_id && inert(first.conversation_id),
    steps: joinSteps(events).map(viewStep),
  };
}

function instantOf({ '@timestamp': time, events }: Alert): number | null {
  return events.some((row) => row['@timestamp'] === time && row['event.untimed']) ? null : Date.parse(time);
}
