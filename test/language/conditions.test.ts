import { expect, test } from '@jest/globals';
import { ConditionIndex } from '../../engine/condition-index.js';
import { conditionsOf } from '../../language/traverse.js';
import type { RowFields } from '../../schema/row.js';
import { loadRule } from '../support/rules.js';

function holds(condition: string, row: RowFields) {
  const { rules, diagnostics } = loadRule(`match: { ${condition} }`);
  expect(diagnostics).toEqual([]);
  return (
    new ConditionIndex(conditionsOf(rules[0]!.detection), 0, 0).match({ 'event.action': 'exec', ...row }).length > 0
  );
}

test.each([
  ['file.path: [a, B]', 'b', 'ab'],
  ['file.path|cased: A', 'A', 'a'],
  ['file.path: é', 'é', 'É'],
  ['file.path: k', 'K', '\u212a'],
  ['file.path: ~', '~', 'null'],
  ['file.path: 3.10', '3.10', '3.1'],
  ['file.path|contains: .Aws/', '~/.AWS/x', '~/.aws'],
  ['file.path|contains|all: [a, b]', 'ba', 'aa'],
  ['file.path|startswith: ab', 'abc', 'cab'],
  ['file.path|endswith: ab', 'cab', 'abc'],
  ['file.path|glob: "*/.ssh/*"', '~/a/.ssh/b/c', '~/.ssh'],
  ['file.path|glob: "ab*ba"', 'abba', 'aba'],
  ['file.path|glob: id_?sa', 'id_😀sa', 'id_ecdsa'],
  ["file.path|glob: 'a\\*'", 'a*', 'ab'],
  ['file.path|re: "^curl "', 'CURL x', 'x curl y'],
  ["file.path|re: '(^|/)\\.env($|\\.)'", 'a/.env', 'a/.envrc'],
  ["file.path|re: 'key\\s*(=|is\\s+)(a+b|c)z*'", 'my KEY  is aab', '=c key'],
  ['file.path|re: a.b$', 'a\nb', 'a.b\n'],
  ['file.path|re: "^[^a]$"', 'b', 'A'],
  ["file.path|re|cased: '^\\d{2,3}\\-X|y'", '12-X', '12-x'],
])('%s', (condition, matching, other) => {
  expect(holds(condition, { 'file.path': matching })).toBe(true);
  expect(holds(condition, { 'file.path': other })).toBe(false);
  expect(holds(condition, {})).toBe(false);
  expect(holds(`not: { ${condition} }`, {})).toBe(true);
});

test.each([
  ['process.options: -f', '|-r|-f|', '|-force|'],
  ['process.options|startswith: --net', '|-a|--net=host|', '|-a=--net|'],
  ['process.options|endswith: =host', '|--net=host|-a|', '|--net=hosts|'],
  ['process.options|glob: "-v=*:/x"', '|-a|-v=/:/x|', '|-v=/a|-w=b:/x|'],
])('%s applies to each word', (condition, matching, other) => {
  expect(holds(condition, { 'process.options': matching })).toBe(true);
  expect(holds(condition, { 'process.options': other })).toBe(false);
});

test.each<[string, RowFields, RowFields]>([
  ['destination.port|gte: 22', { 'destination.port': 22 }, { 'destination.port': 21 }],
  ['file.in_workspace: false', { 'file.in_workspace': false }, {}],
  ['file.path|exists: false', {}, { 'file.path': 'a' }],
  ['any: [{ file.path: a }, { file.name: b }]', { 'file.name': 'b' }, { 'file.name': 'a' }],
  ['not: [{ file.path: a }, { file.name: b }]', { 'file.name': 'a' }, { 'file.name': 'b' }],
  ['not: { file.path: a, file.name: b }', { 'file.name': 'b' }, { 'file.path': 'a', 'file.name': 'b' }],
])('%s', (condition, matching, other) => {
  expect([holds(condition, matching), holds(condition, other)]).toEqual([true, false]);
});

test.each([
  '\\bcurl',
  '(a)\\1',
  '(?i)a',
  'a^b',
  '(^a)+',
  '\\p{L}',
  '\\Aa',
  '[[:alpha:]]',
  'a{2000}',
  'a(',
  '[^\\s\\S]',
])('the pattern %s is refused', (pattern) => {
  expect(loadRule(`match: { file.path|re: '${pattern}' }`).diagnostics).toMatchObject([{ code: 'unportable-pattern' }]);
});
