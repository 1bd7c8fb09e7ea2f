// The app's pages, in Simple XML. They hold no text from rules or settings: that reaches them only as search results.

import { HUNTS, type HuntName } from '../../hunts.js';
import { OWNER } from '../../labels.js';
import { ROWS } from './rows.js';
import { huntName } from './saved-searches.js';

export const NAVIGATION = `<nav>
  <view name="overview" default="true"/>
  <view name="alerts"/>
  <view name="reports"/>
  <view name="search"/>
</nav>
`;

function panel(kind: 'chart' | 'table', title: string, search: string): string {
  return `    <panel>
      <title>${title}</title>
      <${kind}>
        ${search}
      </${kind}>
    </panel>`;
}

function lastWeek(query: string): string {
  return `<search><query>${query}</query><earliest>-7d</earliest><latest>now</latest></search>`;
}

function huntPanel(name: HuntName): string {
  return panel('table', HUNTS[name].title, `<search ref="${huntName(name)}"/>`);
}

const ROWS_BY_HOUR = `| tstats count AS rows WHERE ${ROWS} BY _time span=1h`;
const ALERTS_BY_RULE =
  `index=_audit action=alert_fired ss_app=${OWNER} | eval rollout=if(severity=1, "shadow", "live") ` +
  '| stats count AS alerts BY ss_name, rollout | sort 0 -alerts';

export const OVERVIEW = `<dashboard version="1.1">
  <label>Overview</label>
  <description>What AI coding agents did in the last 7 days.</description>
  <row>
${panel('chart', 'Rows by hour', lastWeek(ROWS_BY_HOUR))}
${panel('table', 'Alerts by rule', lastWeek(ALERTS_BY_RULE))}
  </row>
  <row>
${huntPanel('tool-use')}
${huntPanel('mcp-inventory')}
  </row>
  <row>
${huntPanel('quiet-hosts')}
  </row>
</dashboard>
`;
