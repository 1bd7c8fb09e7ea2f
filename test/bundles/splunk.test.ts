import { gunzipSync } from 'node:zlib';
import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { parseTar } from 'nanotar';
import { HUNT_NAMES } from '../../compilers/hunts.js';
import { SILENCE_CHECK } from '../../compilers/silence-check.js';
import { splunkApp } from '../../compilers/spl/bundle/app.js';
import { rowProps } from '../../compilers/spl/bundle/rows.js';
import { huntName, savedSearches } from '../../compilers/spl/bundle/saved-searches.js';
import type { Rule } from '../../language/rule.js';
import { DEFAULT_SIEM } from '../../schema/site.js';
import { rowAt, ruleOf, START } from '../differential/case.js';
import { packRules } from '../differential/pack-cases.js';
import { eventOf } from '../spl/run.js';
import { AWKWARD_RULE, AWKWARD_TEXT } from './awkward-rule.js';
import { HUNT_RESULTS, HUNTED_ROWS, SILENCE_CASES, SITE_FIELDS, stored } from './extras-cases.js';
import { DETECTIONS } from './scenarios.js';
import { dispatch } from './splunk-scheduler.js';

const settingsOf = (overrides: Partial<Rule>) =>
  savedSearches([ruleOf(DETECTIONS.match, overrides)], DEFAULT_SIEM)[0]!.settings;

function filesOf(rules: readonly Rule[], siem = DEFAULT_SIEM) {
  const entries = parseTar(new Uint8Array(gunzipSync(splunkApp(rules, siem).content)));
  return Object.fromEntries(entries.map(({ name, text }) => [name, text]));
}

afterEach(() => void jest.useRealTimers());

describe('the app', () => {
  test('has the same bytes at another time', () => {
    const { content } = splunkApp([AWKWARD_RULE], DEFAULT_SIEM);
    jest.useFakeTimers({ now: START });
    expect(splunkApp([AWKWARD_RULE], DEFAULT_SIEM).content).toEqual(content);
  });

  test("names the site's index only in the macro, and changes its version with it", () => {
    const files = filesOf([AWKWARD_RULE], { ...DEFAULT_SIEM, splunk: { index: 'agents', sourcetype: 'acme:row' } });
    expect(files['hookrules/default/macros.conf']).toContain('definition = index="agents" sourcetype="acme:row"');
    expect(files['hookrules/default/props.conf']).toMatch(/^\[acme:row\]\nTRUNCATE = 0\n/);
    expect(files['hookrules/default/savedsearches.conf']).not.toContain('index=');
    expect(files['hookrules/default/app.conf']).not.toEqual(filesOf([AWKWARD_RULE])['hookrules/default/app.conf']);
  });

  test('has every saved search that its dashboard refers to', () => {
    const view = filesOf([])['hookrules/default/data/ui/views/overview.xml']!;
    const names = [...view.matchAll(/ref="(.*?)"/g)].map(([, name]) => name);
    expect(names).toHaveLength(3);
    expect(savedSearches([], DEFAULT_SIEM).map(({ name }) => name)).toEqual(expect.arrayContaining(names));
  });

  test("takes a row's time from its own field, whatever a command says", () => {
    const line = JSON.stringify({ 'action.command': ',"@timestamp":"1999', ...rowAt(START, 'a') });
    const [, rest] = line.split(new RegExp(rowProps(DEFAULT_SIEM).settings.TIME_PREFIX!));
    expect(rest).toMatch(/^2026-09-24T09:00:00.000Z/);
  });
});

describe("a rule's search", () => {
  test.each([
    ['live', { disabled: '0', 'action.notable': '1', 'alert.severity': '4' }],
    ['shadow', { disabled: '0', 'action.notable': '0', 'alert.severity': '1', 'alert.track': '1' }],
    ['off', { disabled: '1', 'action.notable': '0' }],
  ] as const)('in rollout %s', (rollout, settings) => {
    expect(settingsOf({ rollout, severity: 'high' })).toMatchObject(settings);
  });

  test('is annotated for Enterprise Security', () => {
    const annotations = settingsOf({ attack: ['T1552.001', 'T9999'] })['action.correlationsearch.annotations']!;
    expect(JSON.parse(annotations)).toMatchObject({ mitre_attack: ['T1552.001', 'T9999'] });
  });

  test('keeps text as text, and groups by fields of any type or none', () => {
    const [search] = savedSearches([AWKWARD_RULE], DEFAULT_SIEM);
    const words = Object.entries(search!.settings).filter(([key]) => key !== 'search');
    expect(words.filter(([, value]) => /[$\r\n]|\\$/.test(value))).toEqual([]);
    const fields = { 'file.path': AWKWARD_TEXT, 'file.in_workspace': true, 'destination.port': 1 };
    const events = ['a', 'b', 'c'].map((action) => eventOf(rowAt(START - 1000, action, fields)));
    expect(dispatch(search!, events, START)).toMatchObject([{ 'file.path': AWKWARD_TEXT }]);
  });

  test("is one that the interpreter can run, for each of the pack's rules", () => {
    const searches = savedSearches(packRules(), DEFAULT_SIEM).filter(({ name }) => !name.endsWith(SILENCE_CHECK.id));
    expect(searches.flatMap((search) => dispatch(search, [], START))).toEqual([]);
  });
});

describe.each([{}, SITE_FIELDS])('with the field names %j', (fields) => {
  const run = (name: string, rows: typeof HUNTED_ROWS) => {
    const search = savedSearches([], { ...DEFAULT_SIEM, fields }).find((search) => search.name === name)!;
    return dispatch(
      search,
      rows.map((row) => eventOf(row, stored(row, fields))),
      START,
    );
  };

  test.each(HUNT_NAMES)('the hunt %s', (name) => {
    expect(run(huntName(name), HUNTED_ROWS)).toMatchObject([...HUNT_RESULTS[name]]);
  });

  test.each(SILENCE_CASES)('the check, on $name', ({ rows, problems }) => {
    expect(run('hookrules - rows-stopped', rows).map(({ problem }) => problem)).toEqual(problems);
  });
});
