import { describe, expect, test } from '@jest/globals';
import { loadRule, loadSite, ruleText } from '../support/rules.js';

const RULE = 'rules/discovery/sample.yaml';
const READS = 'match: { event.action: read }';
const found = ({ diagnostics }: ReturnType<typeof loadSite>) =>
  diagnostics.map(({ line, column, code, remedy }) => `${line}:${column} ${code} ${remedy}`);

describe('a fault has a place, a code and a remedy', () => {
  test.each([
    ['an unknown key', `${READS}\nserverity: low`, '7:1 unknown-key Did you mean "severity"?'],
    ['an unknown field', 'match: { file.pth: a }', '6:10 unknown-field Did you mean "file.path"?'],
    ['a field of the prototype', 'match: { __proto__: a }', '6:10 unknown-field'],
    ['a value that the field never has', 'match: { event.action: raed }', '6:24 impossible-value Did you mean "read"?'],
    ['a part of no value', 'match: { event.action|contains: zz }', '6:33 impossible-value'],
    [
      'a home directory spelled out',
      'match: { file.path: /Users/dev/.ssh }',
      '6:21 impossible-value The home directory',
    ],
    ['a backslash in a path', 'match: { file.path|contains: .ssh\\id }', '6:30 impossible-value Paths have forward'],
    ['an empty value', 'match: { file.path: "" }', '6:21 impossible-value Use "file.path|exists: false".'],
    ['a number operator on text', 'match: { file.path|gt: 3 }', '6:10 wrong-operator'],
    ['a mistyped operator', 'match: { file.path|endwith: a }', '6:10 wrong-operator Did you mean "endswith"?'],
    ['text for a number', 'match: { destination.port: ssh }', '6:28 wrong-type'],
    ['a repeated key', 'match:\n  file.path: a\n  file.path: b', '8:3 duplicate-key'],
    ['an unknown list', 'match: { file.path: { list: keys } }', '6:29 unknown-list'],
    ['an unknown condition', 'match: { is: upload }', '6:14 unknown-condition'],
    ['lookahead', 'match: { file.path|re: a(?=b) }', '6:24 unportable-pattern Use a second test'],
    [
      'groups nested without end',
      `match: { file.path|re: '${'('.repeat(3000)}a${')'.repeat(3000)}' }`,
      '6:24 unportable-pattern',
    ],
    ['a folder in a file name', 'match: { file.name: .ssh/config }', '6:21 impossible-value Give the name without'],
    ['a map for a name', 'match: { is: { a: b } }', '6:14 wrong-type'],
    ['a map under any', 'match: { any: { file.path: a, file.name: b } }', '6:15 wrong-type'],
    ['an empty condition', 'match: {}', '6:8 wrong-type'],
    ['no logic', '', '1:1 missing-key Add one of: match'],
    [
      'a span with no unit',
      `threshold: { by: user.id, within: 10, count: 2, ${READS} }`,
      '6:35 wrong-type Write it like 10m.',
    ],
    [
      'an unknown group key',
      `first_seen: { by: [mcp.sever], history: 1d, ${READS} }`,
      '6:20 unknown-field Did you mean "mcp.server"?',
    ],
    ['broken YAML', 'match:\n\tfile.path: a', '7:1 yaml-syntax'],
  ])('%s', (_, logic, expected) => {
    const ruleSet = loadRule(logic);
    expect(found(ruleSet)).toEqual([expect.stringContaining(expected)]);
    expect(ruleSet.rules).toEqual([]);
  });
});

test('every problem is reported at once, and costs no other rule', () => {
  const ruleSet = loadSite({
    [RULE]: ruleText('colour: red\nmatch: { file.pth: a, event.action: raed }', 'discovery.other', 'tests: []'),
    'rules/discovery/sound.yaml': ruleText(READS, 'discovery.sound'),
  });
  const codes = ['id-mismatch', 'unknown-key', 'unknown-field', 'impossible-value', 'missing-test', 'missing-test'];
  expect(ruleSet.diagnostics.map(({ code }) => code)).toEqual(codes);
  expect(ruleSet.rules.map(({ id }) => id)).toEqual(['discovery.sound']);
});

test("a copied file does not take the original's id", () => {
  const ruleSet = loadSite({ [RULE]: ruleText(READS), 'rules/discovery/a-copy.yaml': ruleText(READS) });
  expect(ruleSet.diagnostics.map(({ code }) => code)).toContain('duplicate-id');
  expect(ruleSet.rules.map(({ place }) => place.file)).toEqual([expect.stringContaining('sample.yaml')]);
});

test.each([
  ['a byte-order mark', (text: string) => `\ufeff${text}`],
  ['CRLF', (text: string) => text.replaceAll('\n', '\r\n')],
  ['document markers and blank lines', (text: string) => `---\n\n${text}\n\n---\n`],
  ['trailing spaces', (text: string) => text.replaceAll('\n', '  \n')],
])('a rule saved with %s means the same', (_, save) => {
  const ruleSet = loadSite({ [RULE]: save(ruleText(READS)) });
  expect(ruleSet.diagnostics).toEqual([]);
  expect(ruleSet.rules[0]?.detection).toEqual(loadRule(READS).rules[0]?.detection);
});

test.each([
  ['UTF-16', Buffer.from(`\ufeff${ruleText(READS)}`, 'utf16le'), 'not-utf8'],
  ['an alias that holds itself', 'a: &a [*a]', 'too-large'],
  [
    'aliases that multiply',
    `a0: &a0 [x]\n${Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join('\n')}`,
    'too-large',
  ],
])('%s is refused', (_, content, code) => {
  expect(loadSite({ [RULE]: content }).diagnostics.map((diagnostic) => diagnostic.code)).toEqual([code]);
});

test('named conditions that multiply or use themselves are refused', () => {
  const doubling = Array.from({ length: 40 }, (_, n) => `  c${n + 1}: { is: [c${n}, c${n}] }`).join('\n');
  const codes = (site: string) =>
    loadRule('match: { is: c40 }', `conditions:\n${site}`).diagnostics.map(({ code }) => code);
  expect(codes(`  c0: { file.path: a }\n${doubling}`)).toEqual(['too-large']);
  expect(codes('  c40: { is: c40 }')).toEqual(['circular-condition']);
});

test('a fixture must lie in testdata/', () => {
  const tests =
    'tests:\n  - { name: a, fixture: ../hookrules.yaml, alerts: 1 }\n  - { name: b, fixture: none.jsonl, alerts: 0 }';
  expect(found(loadSite({ [RULE]: ruleText(READS, undefined, tests) }))).toEqual([
    '8:25 missing-fixture Move it there.',
    '9:25 missing-fixture Give its path below testdata/.',
  ]);
});

test.each([
  ['file.name: "*.pem"', true],
  ['file.name|endswith: "*.pem"', true],
  ['file.path|startswith: "~/.ssh/*"', true],
  ['file.path|contains: "*secret*"', true],
  ['file.name|glob: "*.{pem,key}"', true],
  ['file.name|glob: "key[0-9]"', true],
  ['file.name: "*"', false],
  ['process.command_line|contains: "rm *"', false],
  ['process.command_line|endswith: "/*"', false],
  ['file.path|glob: "*/[slug]/*"', false],
])('what only looks like a wildcard in %s gets a warning: %s', (condition, isWarned) => {
  const codes = loadRule(`match: { ${condition} }`).diagnostics.map(({ level, code }) => `${level} ${code}`);
  expect(codes).toEqual(isWarned ? ['warning literal-wildcard'] : []);
});

test('a value that is merged in keeps its spelling', () => {
  const merged = loadRule('match: { any: [&a { process.subcommand: 3.10, file.path: ~ }, { <<: *a, file.name: b }] }');
  const written = loadRule(`match: { any: [
    { process.subcommand: '3.10', file.path: '~' }, { process.subcommand: '3.10', file.path: '~', file.name: b }] }`);
  expect(merged.diagnostics).toEqual([]);
  expect(merged.rules[0]?.detection).toEqual(written.rules[0]?.detection);
});

test.each([
  ['a retention in minutes', { 'hookrules.yaml': 'siem: { elastic: { retention: 3m } }' }, 'out-of-range'],
  ['a second site file', { 'hookrules.yml': 'lists: {}' }, 'second-site-file'],
])('%s is reported', (_, files, code) => {
  expect(loadSite(files).diagnostics).toMatchObject([{ code }]);
});
