import { existsSync } from 'node:fs';
import { isAbsolute, join, normalize } from 'node:path';
import { DURATION_PATTERN } from '../../schema/duration.js';
import { parseInstant } from '../../schema/instant.js';
import { CALL_FORMS, type TestDocument } from '../../schema/rule-document.js';
import type { RuleTest } from '../rule.js';
import { allValid, type YamlNode } from '../yaml/node.js';

const EVENT_FORMS = [...CALL_FORMS, 'payload'];

/** `logicFor` gives what a test runs, since a test may add to lists. Fixtures are sought in each folder in turn. */
export function lowerTests(
  tests: YamlNode,
  fixtureFolders: readonly string[],
  logicFor: (test: YamlNode) => Pick<RuleTest, 'detection' | 'clauses' | 'owner'> | undefined,
): RuleTest[] | undefined {
  const lowerTest = (node: YamlNode): RuleTest | undefined => {
    const logic = logicFor(node);
    const named = node.at('fixture');
    const fixture = named.text === undefined ? {} : findFixture(named, named.text, fixtureFolders);
    const checks = [hasOneInput(node), ...node.at('events').items().map(isEvent), hasReadableSince(node.at('since'))];
    if (!logic || !fixture || !allValid(checks)) return undefined;
    return { document: node.value as TestDocument, ...logic, place: node.place, ...fixture };
  };
  return allValid(
    tests
      .items()
      .filter((node) => node.isMap)
      .map(lowerTest),
  );
}

/** A rule that is never shown to fire, or never shown to stay quiet, has not been tested. */
export function testsBothWays(tests: YamlNode): true | undefined {
  if (!Array.isArray(tests.value)) return undefined;
  const counts = tests.items().map((test) => test.at('alerts').value);
  const lacks = (which: string, alerts: number): undefined =>
    tests.key.error('missing-test', `The rule has no ${which} test.`, `Add one with "alerts: ${alerts}".`);
  const alerting = counts.some((count) => typeof count === 'number' && count > 0) || lacks('alerting', 1);
  const quiet = counts.includes(0) || lacks('quiet', 0);
  return alerting && quiet;
}

function formsIn(node: YamlNode, forms: readonly string[]): string[] {
  return forms.filter((form) => node.has(form));
}

function hasOneInput(test: YamlNode): true | undefined {
  const [first, second] = formsIn(test, ['fixture', 'events']);
  const other = second ?? formsIn(test, EVENT_FORMS)[0];
  if (first && other)
    return test.error('test-input', `The test has both "${first}" and "${other}".`, 'Keep one of them.');
  return first !== undefined || isEvent(test);
}

function isEvent(event: YamlNode): true | undefined {
  if (formsIn(event, EVENT_FORMS).length > 0) return true;
  return event.error('test-input', 'There is no event here.', `Add a fixture, or one of: ${EVENT_FORMS.join(', ')}.`);
}

function hasReadableSince(since: YamlNode): true | undefined {
  const { text } = since;
  if (text === undefined || new RegExp(DURATION_PATTERN).test(text) || parseInstant(text) !== undefined) return true;
  return since.error('wrong-form', `"since" cannot be "${text}".`, 'Write it like 2d or 2026-09-24T09:00:00Z.');
}

function findFixture(node: YamlNode, name: string, folders: readonly string[]): { fixture: string } | undefined {
  // A rule from a pull request must not make CI print files from elsewhere.
  if (isAbsolute(name) || normalize(name).startsWith('..')) {
    return node.error('missing-fixture', `The fixture "${name}" lies outside testdata/.`, 'Move it there.');
  }
  const fixture = folders.map((folder) => join(folder, name.replace(/^testdata\//, ''))).find(existsSync);
  return fixture
    ? { fixture }
    : node.error('missing-fixture', `There is no fixture "${name}".`, 'Give its path below testdata/.');
}
