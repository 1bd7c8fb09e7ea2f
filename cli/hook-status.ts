import { LAYOUTS } from '../hook/install/layouts.js';
import type { HookStatus, StatusOptions } from '../hook/install/status.js';
import { MEGABYTE, spoolOf } from '../hook/options.js';

/** Not yet escaped for the terminal. */
export function describeStatus(
  { installations, spools }: HookStatus,
  flags: StatusOptions,
): { lines: string[]; isWorking: boolean } {
  const lines = installations.length === 0 ? ['The hook is not installed. "hookrules hook install" adds it.'] : [];
  let isWorking = installations.length > 0;
  for (const { agent, scope, file, options, faults } of installations) {
    const spool = spools.find(({ folder }) => folder === spoolOf(flags.spool ? flags : options));
    const silence = spool?.latest[agent] ? [] : [`No events have arrived. ${LAYOUTS[agent].afterInstall}`];
    lines.push(`${agent}, ${scope}: ${file}, ${options.site ? `enforcing ${options.site}` : 'observing'}`);
    lines.push(...[...faults, ...silence].map((fault) => `  ${fault}`));
    isWorking &&= faults.length + silence.length === 0;
  }
  for (const { folder, bytes, latest, problems } of spools) {
    lines.push(`spool ${folder}: ${bytes === 0 ? 'no events' : `${(bytes / MEGABYTE).toFixed(2)} MB`}`);
    lines.push(...Object.entries(latest).map(([agent, time]) => `  ${agent}: last event at ${time}`));
    lines.push(
      ...problems.map((row) => `  ${row['collector.problem']} at ${row['@timestamp']}: ${row['collector.detail']}`),
    );
  }
  return { lines, isWorking };
}
