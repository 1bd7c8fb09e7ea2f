import type { Timeline } from '../../schema/timeline.js';
import { viewTimeline } from '../timeline-view.js';
import type { TimelineView } from '../views.js';
import { element, type Content, type Markup } from './markup.js';
import { page, serialize } from './page.js';
import { badge, factList, masthead, stepItem } from './parts.js';

/** One conversation as a page without a script, so that it prints and can go with a ticket. */
export function formatTimelinePage(timeline: Timeline): Iterable<string> {
  const { title, totals, facts, caveats, turns, advice, leads } = viewTimeline(timeline);
  const main = element('main', { class: 'narrow' }, [
    masthead(title, totals),
    factList(facts),
    ...caveats.map((caveat) => element('p', { class: 'caveat' }, caveat)),
    timeline.alerts.length > 0 && alertIndex(turns),
    ...turns.map(turnSection),
    section('Confirm elsewhere', [element('p', { class: 'muted' }, advice), ...leads.flatMap(leadTable)]),
  ]);
  return page(title, serialize(main));
}

function section(title: string, children: readonly Content[]): Markup {
  return element('section', { class: 'card' }, [element('h2', {}, title), ...children]);
}

function anchor(turn: number, step: number): string {
  return `step-${turn + 1}-${step + 1}`;
}

function alertIndex(turns: TimelineView['turns']): Markup {
  const items = turns.flatMap(({ steps }, turn) =>
    steps.flatMap(({ time, alerts = [] }, step) =>
      alerts.map(({ severity, title }) =>
        element('li', {}, [
          badge(severity),
          element('a', { href: `#${anchor(turn, step)}` }, title),
          element('span', { class: 'muted' }, time),
        ]),
      ),
    ),
  );
  return section('Alerts', [element('ol', { class: 'index' }, items)]);
}

function turnSection({ title, steps }: TimelineView['turns'][number], turn: number): Markup {
  function* items(): Generator<Markup> {
    for (const [index, step] of steps.entries()) {
      const item = stepItem(step);
      yield { ...item, attributes: { ...item.attributes, id: anchor(turn, index) } };
    }
  }
  return section(title, [element('ol', { class: 'steps' }, items())]);
}

function leadTable({ title, items }: TimelineView['leads'][number]): Markup[] {
  const heading = element('h3', {}, title);
  if (items.length === 0) return [heading, element('p', { class: 'muted' }, 'None.')];
  const columns = ['Look for', 'Attempted', 'When'].map((label) => element('th', { scope: 'col' }, label));
  const rows = items.map(({ name, actions, times }) =>
    element('tr', {}, [element('th', { scope: 'row' }, name), element('td', {}, actions), element('td', {}, times)]),
  );
  const head = element('thead', {}, [element('tr', {}, columns)]);
  return [heading, element('table', { 'aria-label': title }, [head, element('tbody', {}, rows)])];
}
