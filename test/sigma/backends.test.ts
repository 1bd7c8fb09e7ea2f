// Each change that `convert` warns of, shown in what the backend really emits.

import { describe, expect, test } from '@jest/globals';
import { convertRules, isExamined } from '../../deploy/sigma/convert.js';
import { allOf, anyOf, not } from '../../language/logic.js';
import type { Detection } from '../../language/tree.js';
import { ruleOf } from '../differential/case.js';
import { action, FIRST_SEEN, match, OPTIONS, path, regex, SEQUENCE, text, threshold } from './examples.js';

/** A detection, the warning (or none), and the text in the query that shows it. */
type Example = readonly [Detection, RegExp | undefined, string];

const read = action('read');

const EXAMPLES: Record<string, readonly Example[]> = {
  splunk: [
    [match(allOf([read, not(path('contains', 'a')), regex('b')])), undefined, 'NOT file.path="*a*"\n| regex'],
    [match(allOf([read, anyOf([path('equals', 'a'), regex('b')])])), undefined, 'OR pathCondition="true")'],
    [match(path('glob', 'id_?sa')), undefined, '^id_.sa$'],
    [match(not(allOf([read, regex('a')]))), undefined, 'NOT (event.action="read" pathCondition="true")'],
    [threshold(anyOf([read, regex('a')])), /starts with \*/, '*\n| rex'],
    [threshold(), /does cut time/, 'bin _time span=10m'],
    [SEQUENCE, /later than the last/, '_step_1 < first_'],
    [SEQUENCE, /first row counts/, 'min(eval('],
  ],
  splunk_spl2: [
    [match(text('file.name', 'equals', 'A')), undefined, `lower('file.name')="a"`],
    [match(anyOf([read, path('contains', '/')])), undefined, `AND (lower('event.action')="read" OR`],
    [match(not(path('equals', '/'))), /lack the field/, `NOT lower('file.path')="/"`],
  ],
  esql: [
    [match(path('contains', 'Curl')), undefined, 'to_lower(`file.path`) like "*curl*"'],
    [match(regex('^a')), undefined, 'rlike "([aA]).*"'],
    [match(not(path('equals', '/'))), /lack the field/, 'where not `file.path`=="/"'],
    [threshold(), /does cut time/, 'date_trunc(10minutes'],
  ],
  eql: [
    [match(regex('^a', 'file.path', true)), undefined, 'regex "(a).*"'],
    [SEQUENCE, /order/, 'sequence by action.id with maxspan=10m'],
  ],
  lucene: [
    [match(path('equals', 'a')), /with its case/, 'file.path:a'],
    [match(regex('^a')), undefined, 'file.path:/([aA]).*/'],
    [threshold(), /ends now/, '"gte": "now-600s"'],
  ],
  elastalert: [
    [match(path('equals', 'a')), /with its case/, 'query: file.path:a'],
    [FIRST_SEEN, /no first-seen/, 'min_threshold: 2'],
  ],
  sqlite: [
    [match(allOf([not(path('equals', 'a')), regex('b')])), undefined, "'a' COLLATE NOCASE"],
    [threshold(), /only in case/, 'lower('],
    [SEQUENCE, /later than the last/, 'm.ts > q0'],
  ],
};

describe('known changes', () => {
  test.each(Object.entries(EXAMPLES))('of %s', async (backend, examples) => {
    const rules = examples.map(([detection], index) => ruleOf(detection, { id: `execution.example-${index}` }));
    const conversions = await convertRules(rules, { ...OPTIONS, backend });
    expect(conversions).toMatchObject(
      examples.map(([, warning, evidence]) => ({
        query: expect.stringContaining(evidence),
        differences: warning ? expect.arrayContaining([expect.stringMatching(warning)]) : [],
      })),
    );
    expect(await isExamined(rules[0]!, { ...OPTIONS, backend })).toBe(true);
  });
});
