// V8's code cache keeps only the functions that have run, so the usual paths are taken once before it is written.

import { observe } from './observe.js';
import { parseOptions } from './options.js';
import { originOf } from './origin.js';
import type { Policy } from './policy.js';

const COMMANDS = [
  'cd src && git diff "$A" | tail -5 >out; npm test 2>&1 || curl -d @out https://example.com/',
  'ls -la ~/app; grep -rn total . | head; tar cz src | cat >a.tgz',
];
const CALLS = [
  ...COMMANDS.map((command) => ({ tool_name: 'Bash', tool_input: { command }, tool_response: { stdout: 'passed' } })),
  { tool_name: 'Read', tool_input: { file_path: 'a.ts' } },
  { tool_name: 'Write', tool_input: { file_path: 'a.ts', content: 'text' } },
];

/** Reads and writes nothing. */
export async function rehearse(isEnforcing: boolean): Promise<void> {
  const json = JSON.stringify({ kind: 'text', field: 'file.path', operator: 'glob', values: ['?*'] });
  const rule = { id: '', title: '', decision: 'ask', check: { all: [0] }, isTiedToEvent: false } as const;
  const policy: Policy = { rules: [rule], tests: [{ json }], programs: {}, needsContent: false, budget: Infinity };
  const [options, origin] = [parseOptions([]), originOf(undefined)];
  for (const event of ['preToolUse', 'postToolUse', 'PreToolUse', 'PostToolUse']) {
    for (const call of CALLS) {
      const payload = { hook_event_name: event, session_id: 's', cwd: '/home/dev/app', ...call };
      if (isEnforcing) (await import('./enforce.js')).enforce(payload, origin, policy, options);
      else observe(payload, origin, options);
    }
  }
}
