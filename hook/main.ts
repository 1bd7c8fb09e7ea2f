// One run of the hook, and the entry point of its bundle. Enforcement loads only for a site, to keep observing quick.

import { fstatSync, writeSync } from 'node:fs';
import { readPayload } from './input.js';
import { observe } from './observe.js';
import { DEFAULT_MAX_SIZE, MEGABYTE, parseOptions, spoolOf, type HookOptions } from './options.js';
import { originOf, type Origin } from './origin.js';
import type { Outcome } from './outcome.js';
import { asProblem, HookProblem, problemRow } from './problem.js';
import { Spool } from './spool.js';

export { rehearse } from './rehearsal.js';

const STDOUT = 1;
const STDERR = 2;

/** Never throws, and always answers. `pack` is the folder of this package. */
export async function main(args: string[], pack: string): Promise<void> {
  let outcome: Outcome | undefined;
  try {
    const options = parseOptions(args);
    if (fstatSync(0).isCharacterDevice()) throw new Error('It takes a payload from a pipe. Try --help.');
    const origin = originOf(options.agent);
    outcome = options.site ? await govern(options.site, pack, origin, options) : watch(origin, options);
    const mistakes = options.mistake ? [new HookProblem('wrong-arguments', options.mistake)] : [];
    record(outcome.records, [...mistakes, ...outcome.problems], origin, options);
  } catch (error) {
    say(STDERR, `hookrules hook: Nothing was recorded. ${(error as Error).message}`);
  }
  say(STDOUT, JSON.stringify(outcome?.reply ?? {}));
  // All is written, and an orderly end would only take the heap apart.
  process.exit(outcome?.exitCode ?? 0);
}

function watch(origin: Origin, options: HookOptions): Outcome {
  try {
    return observe(readPayload(), origin, options);
  } catch (error) {
    return { records: [], problems: [asProblem(error)] };
  }
}

async function govern(site: string, pack: string, origin: Origin, options: HookOptions): Promise<Outcome> {
  const { enforce, enforceUnread, loadPolicy } = await import('./enforce.js');
  const policy = await loadPolicy(site, pack);
  try {
    return enforce(readPayload(), origin, policy, options);
  } catch (error) {
    return enforceUnread(asProblem(error), policy, options);
  }
}

function record(records: readonly object[], problems: HookProblem[], origin: Origin, options: HookOptions): void {
  for (const { message } of problems) say(STDERR, `hookrules hook: ${message}`);
  const trace = (problem: HookProblem): object => problemRow(problem, origin);
  const spool = new Spool(spoolOf(options), (options.maxSize ?? DEFAULT_MAX_SIZE) * MEGABYTE, trace);
  spool.append([...records, ...problems.map(trace)]);
}

function say(descriptor: number, line: string): void {
  try {
    writeSync(descriptor, `${line}\n`);
  } catch {
    // The agent has stopped listening.
  }
}
