import type { Row } from '../schema/row.js';
import type { Step } from '../schema/timeline.js';
import { distinct } from './distinct.js';
import { sourceOf, subjectOf, timeOf } from './rows.js';
import { inert, inertLines, plural } from './text.js';
import type { StepView } from './views.js';

const HOOKS = 'hooks';

export function viewStep(step: Step): StepView {
  const { first, effects, result } = step;
  const rows = result ? [...effects, result] : effects;
  const command = commandOf(rows);
  // The command already names its programs.
  const shown = effects.filter((row) => row['event.action'] !== 'exec' || row['file.path'] || command === undefined);
  // An alert's evidence can be a call's ending alone.
  const told = effects.length === 0 && command === undefined ? rows : shown;
  return {
    time: timeOf(first),
    command: command && inertLines(command),
    effects: told.map((row) => ({ action: row['event.action'], subject: inert(describe(row)) })),
    outcome: result && outcomeOf(result),
    passages: [
      ...passage('change', ['audit', 'git'].includes(providerOf(first)) ? sourceOf(first) : undefined),
      ...passage('arguments', rows.find((row) => row['mcp.arguments'])?.['mcp.arguments']),
      ...rows.flatMap((row) => passage(row['event.action'] === 'result' ? 'output' : 'text', row['content.text'])),
    ],
    notes: notesOf(step).map(inert),
  };
}

export function providerOf(row: Row): string {
  return row['event.provider'] ?? HOOKS;
}

/** Evidence may lack the row that holds the whole command line. It then shows the statements that it has. */
function commandOf(rows: readonly Row[]): string | undefined {
  const whole = rows.find((row) => row['action.command'] !== undefined)?.['action.command'];
  const parts = distinct(rows.map((row) => row['process.command_line']));
  return whole ?? (parts.join('\n') || undefined);
}

function describe(row: Row): string {
  const { 'event.action': action, 'content.size': size } = row;
  if (action === 'result') return row['action.target'] ?? row['tool.name'] ?? '';
  return (action === 'prompt' || action === 'response') && size ? plural(size, 'character') : subjectOf(row);
}

function outcomeOf(result: Row): StepView['outcome'] {
  const { failure_type: failure, 'event.outcome': outcome, 'process.exit_code': code } = result;
  if (failure === 'permission_denied') return { kind: 'denied', label: 'denied' };
  if (failure === 'timeout') return { kind: 'failed', label: 'timed out' };
  if (outcome === 'failure') return { kind: 'failed', label: code ? `failed with exit code ${code}` : 'failed' };
  return outcome && { kind: 'succeeded', label: 'succeeded' };
}

function passage(label: string, text: string | undefined): StepView['passages'] {
  return text === undefined ? [] : [{ label, text: inertLines(text.trimEnd()) }];
}

function notesOf({ first, rows }: Step): string[] {
  const { 'subagent.id': subagent, 'subagent.type': type = subagent, hook_event_name: event } = first;
  const isAboutSubagent = first['event.action'] === 'subagent';
  const providers = distinct(rows.map(providerOf)).sort();
  return [
    ...(providers.some((provider) => provider !== HOOKS) ? [`from ${providers.join(' and ')}`] : []),
    ...(isAboutSubagent && event ? [event] : []),
    ...(!isAboutSubagent && subagent ? [`by subagent ${type}`] : []),
    ...(rows.some((row) => row['action.cut']) ? ['cut short'] : []),
    ...(rows.some((row) => row['action.unparsed']) ? ['effects may be incomplete'] : []),
  ];
}
