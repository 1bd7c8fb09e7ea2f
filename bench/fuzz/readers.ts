import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { createNormalizer, finishAll } from '../../dist/normalize/normalizer.js';
import { DraftReader } from '../../dist/normalize/input/read.js';
import { FIELD_NAMES } from '../../dist/schema/fields.js';
import type { Row } from '../../dist/schema/row.js';
import type { Fuzzer } from './fuzzer.js';

const FIELDS = new Set<string>(FIELD_NAMES);
const LAST_LINE = '{"logged_at":1790000000,"event":{"hook_event_name":"stop","conversation_id":"last line"}}\n';

function read(...parts: Uint8Array[]): Row[] {
  const reader = new DraftReader(createNormalizer({ content: true }), () => undefined);
  const rows: Row[] = [];
  for (const [index, bytes] of parts.entries()) {
    reader.read([{ file: 'log', bytes, isLast: index === parts.length - 1 }], (draft) => finishAll([draft], rows));
  }
  return rows;
}

const lines = globSync('testdata/**/*.jsonl')
  .sort()
  .flatMap((file) => readFileSync(file, 'utf8').trim().split('\n'));
const rows = lines.flatMap((line) => read(Buffer.from(line)).slice(-1));
const pretty = lines.map((line) => JSON.stringify([JSON.parse(line)], null, 2));

export const fuzzer: Fuzzer = {
  seeds: [...lines, ...rows.map((row) => JSON.stringify(row)), ...pretty],
  tokens:
    String.raw`{ } [ ] " \ , : null true 0 1e30 "" [] {} [null] [[]] [{}] "__proto__" "constructor" "\ud800" "[" "{}"
    {"__proto__":{}} {"toString":1} [{"toString":1}] _source _raw result event hits`.split(/\s+/),
  check(text) {
    const bytes = Buffer.from(`${text}\n${LAST_LINE}`);
    const whole = read(bytes);
    if (whole.at(-1)?.conversation_id !== 'last line') throw new Error('The next line was lost.');
    for (const [name, value] of whole.flatMap((row) => Object.entries(row))) {
      const isScalar = ['string', 'boolean'].includes(typeof value) || Number.isFinite(value);
      if (!FIELDS.has(name) || !isScalar) throw new Error(`A row has a bad ${name}.`);
    }
    const middle = text.length >> 1;
    if (JSON.stringify(read(bytes.subarray(0, middle), bytes.subarray(middle))) !== JSON.stringify(whole)) {
      throw new Error('The rows depend on where a chunk ends.');
    }
  },
};
