import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { inert } from '../report/text.js';
import { JobError } from '../schema/diagnostic.js';
import { withPlace } from '../schema/failed-write.js';

/** In the order of `--help`. Only the command that runs is loaded. */
const COMMANDS: Readonly<Record<string, () => Promise<{ register(program: Command): void }>>> = {
  validate: () => import('./validate.js'),
  test: () => import('./test.js'),
  scan: () => import('./scan.js'),
  timeline: () => import('./timeline.js'),
  normalize: () => import('./normalize.js'),
  compile: () => import('./compile.js'),
  init: () => import('./init.js'),
  new: () => import('./new.js'),
  convert: () => import('./convert.js'),
  record: () => import('./record.js'),
  explain: () => import('./explain.js'),
  diff: () => import('./diff.js'),
  coverage: () => import('./coverage.js'),
  deploy: () => import('./deploy.js'),
  ship: () => import('./ship.js'),
  verify: () => import('./verify.js'),
  hook: () => import('./hook.js'),
};

async function run(): Promise<void> {
  const { version } = createRequire(import.meta.url)('hookrules/package.json') as { version: string };
  const program = new Command('hookrules')
    .description('Detection rules as code for AI coding agents.')
    .version(version)
    .showHelpAfterError('Add --help for the usage.')
    .exitOverride();
  const entries = Object.entries(COMMANDS);
  const named = entries.filter(([name]) => name === process.argv[2]);
  for (const [, load] of named.length > 0 ? named : entries) (await load()).register(program);
  await program.parseAsync();
}

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
    return;
  }
  // A system error, such as a full disk, explains itself. Anything else is our fault, and its trace helps to mend it.
  const isExpected = error instanceof JobError || (error instanceof Error && 'syscall' in error);
  const text = isExpected ? error.message : String((error instanceof Error && error.stack) || error);
  process.stderr.write(`hookrules: ${text.split('\n').map(inert).join('\n')}\n`);
  process.exitCode = 2;
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, as `head` has, is no failure.
  if (error.code !== 'EPIPE') fail(withPlace(error, 'standard output'));
  process.exit();
});
// Where messages cannot be written, the data and the exit status still can.
process.stderr.on('error', () => undefined);

run().catch(fail);
