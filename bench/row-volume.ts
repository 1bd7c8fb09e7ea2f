// What a SIEM stores for each tool call: rows and bytes, by tool.
//
//   npm run -s script -- bench/row-volume.ts CALLS.jsonl

import { createNormalizer } from '../normalize/normalizer.js';
import { readCalls, recordsOf } from './ordinary-work.js';

const path = process.argv[2];
if (path === undefined) throw new Error('Usage: row-volume.ts CALLS.jsonl');

const normalizer = createNormalizer();
const totals = new Map<string, { calls: number; written: number; stored: number; bytes: number }>();

readCalls(path).forEach((call, index) => {
  const written = recordsOf(call, index).flatMap((record) => normalizer.normalize(record));
  // Elasticsearch keeps one row for each `event.id`.
  const stored = [...new Map(written.map((row) => [row['event.id'], row])).values()];
  for (const tool of ['all', call.tool]) {
    const total = totals.getOrInsert(tool, { calls: 0, written: 0, stored: 0, bytes: 0 });
    total.calls++;
    total.written += written.length;
    total.stored += stored.length;
    for (const row of stored) total.bytes += Buffer.byteLength(JSON.stringify(row)) + 1;
  }
});

console.table(
  [...totals].map(([tool, { calls, written, stored, bytes }]) => ({
    tool,
    calls,
    'rows written': Number((written / calls).toFixed(1)),
    'distinct rows': Number((stored / calls).toFixed(1)),
    'their bytes': Math.round(bytes / calls),
  })),
);
