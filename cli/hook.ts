import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Change, InstallOptions } from '../hook/install/install.js';
import { LAYOUTS, SCOPES, type Target } from '../hook/install/layouts.js';
import type { StatusOptions } from '../hook/install/status.js';
import { DEFAULT_MAX_SIZE, parseSize } from '../hook/options.js';
import { inert } from '../report/text.js';
import { AGENTS } from '../schema/fields.js';
import { describeStatus } from './hook-status.js';
import { contentOption } from './options.js';
import { print } from './output.js';

interface ChangeFlags extends Target {
  readonly dryRun?: boolean;
}

/** `hookrules.cts` runs the hook itself. Here it has only its help. */
export function register(program: Command): void {
  const hook = program.command('hook').description('record one hook payload from standard input, and answer the agent');
  program.enablePositionalOptions();
  addHookOptions(hook.enablePositionalOptions())
    .addOption(agentOption('the agent in whose configuration the hook stands'))
    .option('--fail-closed', "block if the site's own on_failure cannot be read")
    .option('--defer', "Cursor's shell and MCP events are registered too, and may decide");

  addHookOptions(addChangeOptions(hook.command('install').description("add the hook to an agent's configuration")))
    .option('--command <command>', 'how the agent starts hookrules (default: absolute paths)')
    .action(async (flags: ChangeFlags & InstallOptions) => {
      const { planInstall, speedUpHook } = await import('../hook/install/install.js');
      const isChanged = await carryOut(planInstall(flags, flags), flags, 'The hook is already installed.');
      if (flags.dryRun) return;
      if (!(await speedUpHook())) process.stderr.write('The package is read-only, so the hook will start slower.\n');
      if (isChanged) process.stderr.write(`${LAYOUTS[flags.agent].afterInstall} Then run "hookrules hook status".\n`);
    });

  addChangeOptions(hook.command('uninstall').description("take the hook out of an agent's configuration")).action(
    async (flags: ChangeFlags) => {
      const { planUninstall } = await import('../hook/install/install.js');
      const isChanged = await carryOut(planUninstall(flags), flags, 'The hook is not installed there.');
      if (isChanged) process.stderr.write('Restart the agent. The spool was kept.\n');
    },
  );

  hook
    .command('status')
    .description('say where the hook is installed and whether events arrive')
    .addOption(agentOption('only this agent'))
    .addOption(new Option('--scope <scope>', 'only this configuration').choices(SCOPES))
    .addOption(rootOption())
    .option('--spool <dir>', 'the spool to look at (default: those of the installed hooks)')
    .action(async (flags: StatusOptions) => {
      const { hookStatus } = await import('../hook/install/status.js');
      const { lines, isWorking } = describeStatus(await hookStatus(flags), flags);
      if (!isWorking) process.exitCode = 1;
      await print(lines.map((line) => `${inert(line)}\n`));
    });
}

function agentOption(description: string): Option {
  return new Option('--agent <agent>', description).choices(AGENTS);
}

function rootOption(): Option {
  return new Option('--root <dir>', 'stands for the project, the home folder or /, by scope');
}

function addChangeOptions(command: Command): Command {
  return command
    .addOption(agentOption('whose configuration').makeOptionMandatory())
    .addOption(new Option('--scope <scope>', 'which configuration').choices(SCOPES).default('user'))
    .addOption(rootOption())
    .option('--dry-run', 'show the changes, and make none');
}

function addHookOptions(command: Command): Command {
  const size = (text: string): number => {
    const megabytes = parseSize(text);
    if (megabytes === undefined) throw new InvalidArgumentError('Give a whole number of megabytes.');
    return megabytes;
  };
  return command
    .option('--spool <dir>', 'where events go (default: ~/.hookrules/spool, or ~/.hookrules/raw with --raw)')
    .option('--max-size <megabytes>', `the spool's cap (default: ${DEFAULT_MAX_SIZE})`, size)
    .option('--raw', 'keep whole payloads, secrets included, in place of rows')
    .addOption(contentOption())
    .option('--site <dir>', "enforce the rules that this folder's hookrules.yaml lists");
}

/** Says whether any file was changed. */
async function carryOut(changes: readonly Change[], { dryRun }: ChangeFlags, otherwise: string): Promise<boolean> {
  if (changes.length === 0) {
    await print([`${otherwise}\n`]);
  } else if (dryRun) {
    const { createPatch } = await import('diff');
    const patches = changes.map(({ file, before = '', after = '' }) => createPatch(file, before, after));
    await print(patches.flatMap((patch) => patch.split(/\r?\n/).slice(2, -1)).map((line) => `${inert(line)}\n`));
  } else {
    (await import('../hook/install/install.js')).applyChanges(changes);
    const verb = ({ before, after }: Change): string =>
      after === undefined ? 'removed' : before === undefined ? 'created' : 'changed';
    await print(changes.map((change) => `${verb(change)} ${inert(change.file)}\n`));
  }
  return changes.length > 0 && !dryRun;
}
