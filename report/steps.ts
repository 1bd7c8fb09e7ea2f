// Up to four hook events report one call, and not all of them carry its id. This joins their rows.

import type { Row } from '../schema/row.js';
import type { Step } from '../schema/timeline.js';

/** How many identical calls without an id may be under way at once and still be told apart. */
const MOST_PARALLEL = 8;

/** The rows of one record. */
interface Report {
  readonly first: Row;
  readonly rows: readonly Row[];
  readonly result?: Row;
}

type Call = [Report, ...Report[]];

/** The steps in time order. Records of one time keep the order in which they were given. */
export function joinSteps(rows: readonly Row[]): Step[] {
  const calls: Call[] = [];
  const numbered = new Map<string, Call>();
  const recent = new Map<string, Call[]>();
  for (const report of reportsOf(rows)) {
    const { 'action.id': action, tool_use_id: id } = report.first;
    const alike = recent.get(action) ?? [];
    let call = id === undefined ? undefined : numbered.get(action + id);
    call ??= alike.findLast((candidate) => candidate.every((earlier) => canFollow(earlier, report)));
    if (call) call.push(report);
    else {
      calls.push((call = [report]));
      recent.set(action, [...alike, call].slice(-MOST_PARALLEL));
    }
    if (id !== undefined) numbered.set(action + id, call);
  }
  return calls.map((call) =>
    stepOf(
      call[0].first,
      call.flatMap((report) => report.rows),
    ),
  );
}

function reportsOf(rows: readonly Row[]): Report[] {
  const byRecord = Map.groupBy(rows, (row) =>
    JSON.stringify([row['action.id'], row.tool_use_id, row.hook_event_name, row['@timestamp']]),
  );
  return [...byRecord.values()]
    .map((own) => ({
      first: own[0] as Row,
      rows: own,
      result: own.findLast((row) => row['event.action'] === 'result'),
    }))
    .sort((a, b) => Date.parse(a.first['@timestamp']) - Date.parse(b.first['@timestamp']));
}

/** Whether two records of one action can be of one call. If not, the later is a retry, which must not be hidden. */
function canFollow(earlier: Report, later: Report): boolean {
  const [a, b] = [earlier.first, later.first];
  if (a.hook_event_name === b.hook_event_name || (a.tool_use_id && b.tool_use_id)) return false;
  if (earlier.result && later.result && isDenial(earlier.result) !== isDenial(later.result)) return false;
  // After a call has ended, only another word on its ending can come.
  return !earlier.result || later.result !== undefined || a['@timestamp'] === b['@timestamp'];
}

function isDenial(result: Row): boolean {
  return result.failure_type === 'permission_denied';
}

export function stepOf(first: Row, rows: readonly Row[]): Step {
  const effects = new Map<string, Row>();
  let result: Row | undefined;
  for (const row of rows) {
    const key = `${row['event.sequence']} ${row['event.action']}`;
    // The earliest report wins, as later ones may have lost the directory. A failure wins over any other ending.
    if (row['event.action'] === 'result') result = row.failure_type ? completed(row, result) : completed(result, row);
    else if (row['event.action'] !== 'content') effects.set(key, completed(effects.get(key), row));
  }
  const ordered = [...effects.values()].sort((a, b) => a['event.sequence'] - b['event.sequence']);
  return { first, effects: ordered, result, rows };
}

/** A row with the fields that only another report of it has. Most gain none, and are then not copied. */
function completed(row: Row | undefined, other: Row | undefined): Row {
  if (!row || !other) return (row ?? other) as Row;
  return Object.keys(other).every((field) => field in row) ? row : { ...other, ...row };
}
