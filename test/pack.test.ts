import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import { findUntestedConditions } from '../jobs/mutate.js';
import { testRules } from '../jobs/test.js';
import { loadRules } from '../language/load.js';
import { FAMILIES } from '../schema/rule-document.js';
import { techniqueName } from '../schema/techniques.js';

const pack = loadRules({ directory: false });
const results = await testRules(pack);
const schema = (name: string) =>
  new Ajv({ strict: false }).compile(JSON.parse(readFileSync(`schema/${name}.schema.json`, 'utf8')));

test('the pack is valid, with no warning', () => {
  expect(pack.diagnostics).toEqual([]);
});

test('every rule passes its tests', () => {
  expect(results.flatMap(({ diagnostics }) => diagnostics)).toEqual([]);
});

test('no condition could be removed or negated unnoticed', async () => {
  expect(await findUntestedConditions(pack)).toEqual([]);
});

test("every rule fits the editors' schema, and every row of a test the event schema", () => {
  const [fitsRule, fitsEvent] = [schema('rule'), schema('event')];
  expect(pack.rules.filter(({ document }) => !fitsRule(document)).map(({ id }) => id)).toEqual([]);
  expect(results.flatMap(({ rows }) => rows).filter((row) => !fitsEvent(row))).toEqual([]);
});

test('every rule is documented, mapped and tested by several routes', () => {
  const gaps = pack.rules.flatMap(({ id, description, falsePositives, triage, attack, atlas, owasp, tests }) => {
    const counts = tests.map(({ document }) => document.alerts);
    const checks = {
      'a known family': FAMILIES.some((family) => id.startsWith(`${family}.`)),
      'its blind spots': /blind/.test(description),
      'false positives': falsePositives.length > 0,
      'triage steps': triage.length > 0,
      'an OWASP id, and an ATT&CK or ATLAS id': owasp.length > 0 && attack.length + atlas.length > 0,
      'only ids of the pinned table': [...attack, ...atlas, ...owasp].every(techniqueName),
      'three alerting tests': counts.filter((count) => count > 0).length >= 3,
      'three near-misses': counts.filter((count) => count === 0).length >= 3,
    };
    return Object.entries(checks).flatMap(([need, met]) => (met ? [] : `${id} lacks ${need}`));
  });
  expect(gaps).toEqual([]);
});
