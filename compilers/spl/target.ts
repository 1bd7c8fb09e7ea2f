import { fieldTestsIn, isTextual } from '../../language/traverse.js';
import type { Detection } from '../../language/tree.js';
import { unscheduledPeriod } from '../schedule.js';
import type { Target } from '../target.js';
import { splunkApp } from './bundle/app.js';
import { splQuery } from './query.js';
import { regexesOf } from './text.js';

export const spl: Target = {
  extension: 'spl',
  compileRule(rule, { siem }) {
    const since = unscheduledPeriod(rule.detection, siem);
    return { text: `${splQuery(rule, { siem, since })}\n`, differences: costlyPatterns(rule.detection) };
  },
  bundle: (rules, { siem }) => [splunkApp(rules, siem)],
};

function costlyPatterns(detection: Detection): string[] {
  const tests = fieldTestsIn(detection).filter(isTextual);
  const messages = tests
    .filter((test) => regexesOf(test).some((regex) => !regex.withinLimits))
    .map(
      (test) =>
        `On a long ${test.field}, ${test.kind === 'regex' ? `/${test.source}/` : 'the pattern'} can be very slow, ` +
        "or reach Splunk's limits on backtracking and count as not matching. Split it into simpler tests, or bound its repeats.",
    );
  return [...new Set(messages)];
}
