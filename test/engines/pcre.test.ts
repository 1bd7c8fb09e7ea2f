import { describe, expect, test } from '@jest/globals';
import { PCRE_LIMITS } from '../../compilers/spl/regex/pcre.js';
import { readsFolded, regexesOf, textAlternatives } from '../../compilers/spl/text.js';
import { textMatcher } from '../../language/pattern/match.js';
import { parseRegex } from '../../language/pattern/regex.js';
import { foldCase, textPattern } from '../../language/pattern/text.js';
import { conditionsOf, fieldTestsOf, isTextual } from '../../language/traverse.js';
import type { RegexTest, TextTest } from '../../language/tree.js';
import type { Case } from '../differential/case.js';
import { packCases } from '../differential/pack-cases.js';
import { randomCases } from '../differential/random-cases.js';
import { Random } from '../differential/random.js';
import { longValue, samplePieces } from '../tooling/pcre/long-values.js';
import { runPcre2 } from '../tooling/pcre/pcre2.js';

interface Probe {
  readonly test: TextTest | RegexTest;
  readonly values: readonly string[];
}

const field = 'process.command_line';
const regex = (source: string): RegexTest => ({ kind: 'regex', field, source, pattern: parseRegex(source, false) });
const glob = (...values: string[]): TextTest => ({ kind: 'text', field, operator: 'glob', values, cased: false });
const isBounded = (test: Probe['test']) => regexesOf(test).every(({ withinLimits }) => withinLimits);

/** Each test of the cases once, with the rows' values, matches of its own, and long near misses. */
function probesOf(cases: readonly Case[]): Probe[] {
  const probes = new Map<string, { test: Probe['test']; values: string[] }>();
  for (const { detection, rows } of cases) {
    for (const test of conditionsOf(detection).flatMap(fieldTestsOf).filter(isTextual)) {
      const probe = probes.get(JSON.stringify(test)) ?? { test, values: madeValues(test) };
      probe.values.push(...rows.flatMap((row) => row[test.field]?.toString() ?? []));
      probes.set(JSON.stringify(test), probe);
    }
  }
  return [...probes.values()];
}

function madeValues(test: Probe['test'], count = 6): string[] {
  const random = new Random(1);
  const pattern = test.kind === 'regex' ? test.pattern : textPattern(test);
  const make = () => [samplePieces(pattern, random).join(''), longValue(pattern, random)];
  return random.many(count, count, make).flat().filter(Boolean);
}

/** Where PCRE2, under Splunk's limits, answers otherwise than the engine. */
async function problemsOf(probes: readonly Probe[], modifiers: readonly string[] = []): Promise<string[]> {
  const trials = probes.flatMap((probe) => {
    const subjects = [...new Set(probe.values)].map((value) => (readsFolded(probe.test) ? foldCase(value) : value));
    return regexesOf(probe.test).map(({ source }) => ({ probe, pattern: source, subjects }));
  });
  const answers = await runPcre2(trials, { matchLimit: PCRE_LIMITS.match, depthLimit: PCRE_LIMITS.depth, modifiers });
  return probes.flatMap((probe) => {
    const own = answers.filter((_, index) => trials[index]!.probe === probe);
    const matches = textMatcher(probe.test);
    const compared = textAlternatives(probe.test).length > own.length;
    return [...new Set(probe.values)].flatMap((value, index) => {
      const given = own.map((answer) => answer[index]);
      const answer = given.find((one) => typeof one === 'string') ?? given.includes(true);
      // Plain values are left to `=`, so a pattern need not match them.
      if (answer === matches(value) || (compared && answer === false && isPlainValue(probe.test, value))) return [];
      return [`${textAlternatives(probe.test).join(' OR ')} on ${JSON.stringify(value.slice(0, 40))}: ${answer}`];
    });
  });
}

function isPlainValue(test: Probe['test'], value: string): boolean {
  if (test.kind !== 'text') return false;
  const equal = test.values.filter((listed) => listed === (test.cased ? value : foldCase(value)));
  return regexesOf({ ...test, values: equal }).length === 0;
}

/** Nested choices and repeats over three letters, where nearly everything overlaps. */
function tangle(random: Random, depth: number): string {
  const atom = () =>
    depth > 0 && random.percent(35)
      ? `(${random.many(1, 3, () => tangle(random, depth - 1)).join('|')})`
      : random.pick(['a', 'b', 'c', '[ab]', '[^a]', '.']);
  const count = () => random.pick(['', '', '', '', '?', '*', '+', '{2}', '{1,3}']);
  return random.many(depth === 2 ? 1 : 0, 3, () => (random.percent(12) ? '.*' : atom() + count())).join('');
}

function tangledProbe(seed: number): Probe {
  const random = new Random(seed);
  const [start, end] = [random.pick(['', '^', '^', '(^|c)']), random.pick(['', '$', '$', '(c|$)'])];
  const test = regex(start + tangle(random, 2) + end);
  const short = random.many(30, 30, () => random.many(1, 7, () => random.pick(['a', 'b', 'c'])).join(''));
  return { test, values: [...short, ...(isBounded(test) ? madeValues(test, 1) : [])] };
}

const BOUNDED = [
  ...[glob('*a*b*c*d'), glob('*ab*a?b*', 'x*y*z', '*.pem')],
  glob(...Array.from({ length: 3000 }, (_, index) => `*/folder-${index}/key.pem`)),
  ...['a.*b.*c.*d', '(^|/)\\.env(\\.|$)', '^(ab|cd)+$', '\\s+x\\s+.*y', '^[^/]+/[^/]+/x$', 'a.{0,40}b'].map(regex),
  ...['^([a-z]+\\.)+$', '(curl|wget|nc) .*\\|\\s*(ba)?sh', '^(a|ab)c.*d$'].map(regex),
];

// Splunk does not document whether it sets these.
describe.each([[[]], [['utf']], [['utf', 'jit']]])('PCRE2 with the modifiers %j', (modifiers) => {
  test('agrees on every pattern of the pack, and none can reach the limits', async () => {
    const probes = probesOf(await packCases());
    expect(probes).not.toHaveLength(0);
    expect(probes.filter((probe) => !isBounded(probe.test)).flatMap((probe) => textAlternatives(probe.test))).toEqual(
      [],
    );
    expect(await problemsOf(probes, modifiers)).toEqual([]);
  });

  test('agrees on every random pattern that is said to stay within the limits', async () => {
    const probes = probesOf(randomCases()).filter((probe) => isBounded(probe.test));
    expect(probes.length).toBeGreaterThan(100);
    expect(await problemsOf(probes, modifiers)).toEqual([]);
  });

  test('stays within the limits on patterns that backtrack when written plainly', async () => {
    expect(BOUNDED.filter((test) => !isBounded(test))).toEqual([]);
    const probes = BOUNDED.map((test) => ({ test, values: madeValues(test, 8) }));
    expect(await problemsOf(probes, modifiers)).toEqual([]);
  });
});

test('rewriting a tangled pattern keeps its meaning, and the bound on its work holds', async () => {
  const probes = Array.from({ length: Number(process.env.HOOKRULES_CASES ?? 100) }, (_, seed) => tangledProbe(seed));
  const warned = probes.filter((probe) => !isBounded(probe.test));
  expect(await problemsOf(probes.filter((probe) => isBounded(probe.test)))).toEqual([]);
  expect((await problemsOf(warned)).filter((problem) => !problem.endsWith('limit exceeded'))).toEqual([]);
});

test.each([
  ['^(a|ab)*c$', `${'a'.repeat(8190)}c`, 'depth limit'],
  ['^a.*b[a-d]*c[a-e]+f$', `a${'bc'.repeat(4000)}!f`, 'match limit'],
])('the compiler warns of %s, which does reach a limit', async (source, value, error) => {
  expect(isBounded(regex(source))).toBe(false);
  expect(await problemsOf([{ test: regex(source), values: [value] }])).toEqual([expect.stringContaining(error)]);
});
