// What the queries look like. test/engines/ executes them.

import { describe, expect, test } from '@jest/globals';
import { rowMappings } from '../../compilers/esql/mappings.js';
import { esql } from '../../compilers/esql/target.js';
import { spl } from '../../compilers/spl/target.js';
import { FIELD_NAMES } from '../../schema/fields.js';
import { loadRule } from '../support/rules.js';

function compile(logic: string, site = '') {
  const { rules, siem, diagnostics } = loadRule(logic, site);
  expect(diagnostics).toEqual([]);
  return esql.compileRule(rules[0]!, { siem, now: 0 }).text;
}

test('conditions stand in one column, with their operators to the left', () => {
  const text = compile(`match:
  event.action: read
  file.path|glob: [~/.ssh/id_*, '*/.aws/credentials', ~/.netrc]
  not: { file.in_workspace: true }`);
  expect(text).toContain(`
| WHERE event.action == "read"
    AND (   lower.file.path == "~/.netrc"
         OR lower.file.path LIKE "~/.ssh/id_*"
         OR lower.file.path LIKE "*/.aws/credentials")
    AND NOT COALESCE(file.in_workspace == true, false)
`);
  expect(text).toMatch(/\n\| LIMIT 10000\n$/);
});

// prettier-ignore
test.each([
  ['a pattern is written once, in lower case', "mcp.tool|re: '^Get_\\d+\\.x'", 'lower.mcp.tool RLIKE """get_[0-9]+\\.x.*"""'],
  ['options share their open ends', "mcp.tool|re: 'ab|cd'", 'RLIKE ".*(ab|cd).*"'],
  ["Lucene's optional operators are escaped", "mcp.tool|re: '^a@b~$'", 'RLIKE """a\\@b\\~"""'],
  ['a value that is not ASCII spells out both cases', 'mcp.tool: café', 'COALESCE(mcp.tool RLIKE "[Cc][Aa][Ff]é", false)'],
  ['a quote and a line break stay in the literal', 'mcp.tool: "a\\"\\n| b"', 'lower.mcp.tool == "a\\"\\n| b"'],
  ['a star in a value is no wildcard', "mcp.tool|contains: 'a*b'", 'LIKE """*a\\*b*"""'],
])('%s', (_, condition, expected) => {
  expect(compile(`match:\n  ${condition}`)).toContain(expected);
});

test("a query reads the site's index and fields", () => {
  const site = 'siem: { elastic: { index: logs-agents-prod }, fields: { mcp.tool: agent.tool } }';
  expect(compile('match: { mcp.tool: a }', site)).toContain(
    'FROM logs-agents-prod\n| RENAME `agent.tool` AS mcp.tool\n',
  );
});

test('an alert shows the names that its rule tests, but no content', () => {
  const text = compile('match: { process.name: a, content.text|contains: b }');
  expect(text).toContain('process.name = VALUES(process.name)');
  expect(text).not.toContain('VALUES(content.text)');
});

test('an alert has the same columns as in SPL', () => {
  const { rules, siem } = loadRule('match: { process.name: a }');
  const [query, search] = [esql, spl].map((target) => target.compileRule(rules[0]!, { siem, now: 0 }).text);
  const columnsIn = (text = '', command: RegExp) =>
    command
      .exec(text)?.[1]
      ?.match(/[\w@.]+/g)
      ?.sort();
  const columns = columnsIn(query, /\| KEEP ([^|]*)/);
  expect(columns).toEqual(expect.arrayContaining(['event.action', 'mcp.server', 'process.name']));
  expect(columnsIn(search?.replace('"_time"', '@timestamp'), /\| table([^|]*)/)).toEqual(columns);
});

test("mappings hold every field, under the site's names and with no limit on length", () => {
  const { properties } = rowMappings({ fields: { 'file.path': 'path' } });
  expect(Object.keys(properties)).toEqual(FIELD_NAMES.map((field) => (field === 'file.path' ? 'path' : field)));
  expect(properties.path).toEqual({ type: 'keyword' });
});

describe('validation', () => {
  test.each([
    ['a long counted gap', "process.command_line|re: 'curl.{0,40}http'", ['unportable-pattern']],
    ['a long run of ?', `file.path|glob: '*a${'?'.repeat(20)}b*'`, ['unportable-pattern']],
    ['a long, repetitive part', `file.path|contains: ${'a'.repeat(600)}`, ['unportable-pattern']],
    ['an open gap', "process.command_line|re: 'curl.*http'", []],
    ['a token', "process.command_line|re: 'ghp_[a-z0-9]{36}'", []],
    ['a few ?', "file.path|glob: '*/id_???'", []],
  ])('of %s', (_, condition, codes) => {
    expect(loadRule(`match:\n  ${condition}`).diagnostics.map(({ code }) => code)).toEqual(codes);
  });
});
