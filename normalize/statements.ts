// What the statements handed to a database do, without the names and values in them.

import { joinWords } from '../schema/row.js';

/** Quoted text and comments. One that is never closed runs to the end, so that no start is tried twice. */
const NOT_CODE = /'[^']*'?|"[^"]*"?|--[^\n]*|\/\*.*?(?:\*\/|$)/gs;
const OF_A_KIND = /^(?:drop|create|alter) (?:database|schema|keyspace|table|index|view|user|role)\b/;
const PLAIN = /^(?:select|insert|truncate|grant|revoke|flushall|flushdb)\b/;
const OF_ROWS = /^(?:delete|update)\b/;
/** MongoDB's shell has methods in place of statements. */
const METHODS: readonly (readonly [RegExp, string])[] = [
  [/\.dropdatabase\(/, 'drop database'],
  [/\.drop\(/, 'drop table'],
  [/\.(?:deletemany|remove)\( ?\{ ?\} ?\)/, 'delete all'],
];

/** The functions of DuckDB and SQLite that read a file of this machine. */
const READS_FILE =
  /\b(?:read_(?:text|blob|csv|json|ndjson)(?:_auto)?|readfile) ?\( ?'([^':]{1,1024}|[a-z]:[^']{1,1024})'/gi;

export function filesReadBy(script: string): string[] {
  return Array.from(script.matchAll(READS_FILE), ([, path = '']) => path);
}

/** The value of `database.statements` for a script. */
export function describeStatements(script: string): string | undefined {
  const statements = script.replace(NOT_CODE, ' ').toLowerCase().split(';');
  const verbs = statements.flatMap((statement) => verbOf(statement.replace(/\s+/g, ' ').trim()) ?? []);
  return joinWords([...new Set(verbs)]);
}

function verbOf(statement: string): string | undefined {
  const ofRows = OF_ROWS.exec(statement)?.[0];
  if (ofRows !== undefined) return /\b(?:where|limit)\b/.test(statement) ? ofRows : `${ofRows} all`;
  const verb = OF_A_KIND.exec(statement) ?? PLAIN.exec(statement);
  return verb?.[0] ?? METHODS.find(([method]) => method.test(statement))?.[1];
}
