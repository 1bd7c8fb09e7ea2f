// A step of the build: keeps the pack's files parsed. language/prebuilt.ts reads them.

import { rmSync, writeFileSync } from 'node:fs';
import { readRuleFolder } from '../../dist/language/files.js';
import { loadRules } from '../../dist/language/load.js';
import { prebuiltKey, prebuiltPath } from '../../dist/language/prebuilt.js';
import { Problems } from '../../dist/language/yaml/problems.js';

const entryOf = (kind, { origin, value, position }) => [prebuiltKey(kind, origin.source), { value, position }];

rmSync(prebuiltPath(), { force: true });
// What is kept is spared some checks, so it must pass them all here. A pack that is being edited only loads slowly.
if (loadRules({ directory: false }).diagnostics.length === 0) {
  const { rules, definitions } = readRuleFolder('.', 'pack', new Problems());
  const entries = [
    ...rules.map(({ root }) => entryOf('rule', root)),
    ...definitions.map((root) => entryOf('lists', root)),
  ];
  writeFileSync(prebuiltPath(), JSON.stringify(Object.fromEntries(entries)));
}
