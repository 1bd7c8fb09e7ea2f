import { FIELD_NAMES, type FieldName } from '../schema/fields.js';
import type { Row } from '../schema/row.js';
import { inert, shorten } from './text.js';

/** The fields that say what a row acted on, most telling first. */
const SUBJECTS: readonly FieldName[] = [
  'file.path',
  'file.pattern',
  'audit.type',
  'audit.action',
  'audit.target',
  'setting.name',
  'hook.name',
  'hook.outcome',
  'package.name',
  'mcp.server',
  'mcp.tool',
  'failure_type',
];

const FALLBACKS: readonly FieldName[] = [
  'process.name',
  'tool.name',
  'subagent.type',
  'hook_event_name',
  'ai_agent.model',
];

/** Ids, and what is the same on nearly every row of a test. */
const BACKGROUND =
  /^@|^schema\.|^(event|action|user)\.id$|_id$|^(user|host|workspace|ai_agent|content)\.|^(hook_event_name|event\.(action|sequence)|tool\.name|file\.name|action\.command|process\.working_directory)$/;
const SHOWN: readonly FieldName[] = FIELD_NAMES.filter((field) => !BACKGROUND.test(field));

/** What a row acted on, in a few words. Not yet escaped for any medium. */
export function subjectOf(row: Row): string {
  const subjects = SUBJECTS.flatMap((field) => row[field] ?? []);
  const destination = row['destination.domain'];
  const direction = subjects.length === 0 ? '' : row['event.action'] === 'fetch' ? 'from ' : 'to ';
  const words = [...subjects, ...(destination ? [direction + destination] : [])];
  return words.length > 0 ? words.join(' ') : String(FALLBACKS.map((field) => row[field]).find(Boolean) ?? '');
}

/** The command or text behind a row, where it has one. Not yet escaped for any medium. */
export function sourceOf(row: Row): string | undefined {
  if (row['event.provider'] === 'git') return `commit ${row.generation_id}`;
  if (row['audit.value'] !== undefined) {
    return [row['audit.previous'], row['audit.value']].filter(Boolean).join(' -> ');
  }
  return (
    row['process.command_line'] ??
    row['action.command'] ??
    row['mcp.arguments'] ??
    row['content.text'] ??
    row['action.target']
  );
}

export function timeOf(row: Pick<Row, '@timestamp' | 'event.untimed'>): string {
  return row['event.untimed'] ? 'no time' : `${row['@timestamp'].slice(0, 19).replace('T', ' ')}Z`;
}

/** A row as a rule's author needs it: its action, and the fields that say what it did. */
export function formatRow(row: Row): string {
  const facts = SHOWN.flatMap((field) => (row[field] === undefined ? [] : `${field}=${JSON.stringify(row[field])}`));
  return `${row['event.action'].padEnd(9)} ${inert(facts.map((fact) => shorten(fact, 160)).join(' '))}`;
}

/** Each row once, though several hook events report it. */
export function distinctRows(rows: readonly Row[]): Row[] {
  return [...new Map(rows.map((row) => [row['event.id'], row])).values()];
}
