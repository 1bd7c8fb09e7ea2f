import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, describe, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { readRows } from '../../normalize/input/read.js';
import { MAX_RECORD_LENGTH, RecordSplitter } from '../../normalize/input/splitter.js';
import { JobError, type Diagnostic } from '../../schema/diagnostic.js';
import type { Row } from '../../schema/row.js';
import { cursor, normalize, TIME } from './payloads.js';

const scratch = mkdtempSync(join(tmpdir(), 'hookrules-input-'));
afterAll(() => rmSync(scratch, { recursive: true }));

function folderOf(files: Record<string, string | Buffer>) {
  const folder = mkdtempSync(join(scratch, 'case-'));
  for (const [name, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), data);
  }
  return folder;
}

async function read(path: string) {
  const rows: Row[] = [];
  const diagnostics: Diagnostic[] = [];
  for await (const batch of readRows([path], { onDiagnostic: (found) => diagnostics.push(found) })) rows.push(...batch);
  return { rows, diagnostics, problems: diagnostics.map(({ line, code }) => `${line ?? '-'} ${code}`) };
}

const readData = (data: string | Buffer) => read(join(folderOf({ log: data }), 'log'));
const records = ['a', 'é "}{\\', 'c'].map((file_path) => cursor('beforeReadFile', { file_path, attachments: [{}] }));
const rowsOf = (...indexes: number[]) => indexes.flatMap((index) => normalize(records[index]));
const [A, B, C] = records.map((record) => JSON.stringify(record)) as [string, string, string];
const pretty = records.map((record) => JSON.stringify(record, null, 2));
const LINES = `${A}\n${B}\n${C}\n`;
const BOM = '\uFEFF';

const FORMS: [string, string][] = [
  ['JSON Lines', LINES],
  ['CRLF, blank lines and no last line end', `\r\n${A}\r\n \r\n\t${B} \r\n${C}`],
  ['byte-order marks, twice and mid-file', `${BOM}${BOM}${A}\n${BOM}${B}\nï»¿${C}\n`],
  ['a byte-order mark inside the envelope', LINES.replaceAll('"event":', `"event":${BOM}${BOM}`)],
  ['a line break after the payload', LINES.replaceAll('}}\n', '}\n}\n')],
  ['a line break before the payload', LINES.replaceAll('"event":', '"event":\n')],
  ['records run together', A + B + C],
  ['an array on one line', JSON.stringify(records)],
  ['an array of lines', `[\n${A},\n${B},\n${C}\n]\n`],
  ['a pretty array', JSON.stringify(records, null, 4)],
  ['an array as PowerShell indents it', JSON.stringify(records, null, '\t').replaceAll('\n', '\r\n')],
  ['pretty objects', pretty.join('\n')],
];

test.each<[string, string | Buffer]>([
  ...FORMS,
  ['gzip in two members', Buffer.concat([gzipSync(`${A}\n`), gzipSync(`${B}\n${C}`)])],
])('reads %s', async (_, data) => {
  expect(await readData(data)).toMatchObject({ rows: rowsOf(0, 1, 2), problems: [] });
});

const DAMAGE: [string, string, number][] = [
  ['cut inside a string', `${A}\n${B.slice(0, 20)}\n${C}\n`, 2],
  ['cut between values', `${A}\n{"a":[1,\n${C}\n`, 2],
  ['cut before the payload', `${A}\n{"event":\n${C}\n`, 2],
  ['an envelope without a payload', `${A}\n{"event":}\n${C}\n`, 2],
  ['a quote lost to a code page', `${A}\n{"hook_event_name":"Stop","last_assistant_message":"瀹屾垚?}\n${C}\n`, 2],
  ['plain text', `${A}\n[INFO] started\n${C}\n`, 2],
  ['the first line', `}\n${A}\n${C}\n`, 1],
  ['the last line', `${A}\n${C}\n${B.slice(0, 30)}`, 3],
  ['an item of an array', `[${A},{"a":nope},${C}]`, 1],
  ['a pretty object cut short', [pretty[0], pretty[1]!.slice(0, 150), pretty[2]].join('\n'), 16],
  ['a pretty object without a quote', [pretty[0], pretty[1]!.replace('"c1"', '"c1'), pretty[2]].join('\n'), 16],
  ['an item of a pretty array', JSON.stringify(records, null, 2).replace('"é', 'é'), 17],
];

test.each(DAMAGE)('damage costs no other record: %s', async (_, data, line) => {
  expect(await readData(data)).toMatchObject({ rows: rowsOf(0, 2), problems: [`${line} invalid-json`] });
});

test('where the text is cut into chunks changes nothing', () => {
  const texts = [...FORMS, ...DAMAGE].map(([, text]) => text);
  fc.assert(
    fc.property(fc.constantFrom(...texts), fc.integer({ min: 1, max: 300 }), (text, size) => {
      const splitter = new RecordSplitter();
      const chunks = text.match(new RegExp(`[^]{1,${size}}`, 'g'))!;
      expect([...chunks.flatMap((chunk) => splitter.push(chunk)), ...splitter.push('', true)]).toEqual(
        new RecordSplitter().push(text, true),
      );
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('a record past the limit is refused, and the next is read', () => {
  const splitter = new RecordSplitter();
  const chunks = ['{"a":"', ...Array<string>(65).fill('x'.repeat(MAX_RECORD_LENGTH / 64)), '"}\n{}\n'];
  expect(chunks.flatMap((chunk) => splitter.push(chunk))).toEqual([
    { line: 1, problem: 'too-long' },
    { line: 2, record: {}, json: '{}' },
  ]);
});

test('a file larger than a chunk is read whole', async () => {
  const { rows, problems } = await readData(`${LINES.repeat(1000)}{"a":1}\n`);
  expect(rows).toEqual(
    Array(1000)
      .fill(rowsOf(0, 1, 2))
      .flat(),
  );
  expect(problems).toEqual(['3001 unrecognised-record']);
});

test.each([
  ['UTF-16', Buffer.from(BOM + LINES, 'utf16le'), '1 not-utf8'],
  ['UTF-16 without a mark', Buffer.from(LINES, 'utf16le'), '1 not-utf8'],
  ['an empty file', '', '- empty-file'],
  ['CSV', 'time,command\n1,ls\n2,pwd\n', '1 invalid-json'],
  ['JSON of another kind', '{"a":1}\n{"a":2}\n', '1 unrecognised-record'],
])('%s gets one message', async (_, data, problem) => {
  expect(await readData(data)).toMatchObject({ rows: [], problems: [problem] });
});

test('of a gzip file that is cut short, what is there is read', async () => {
  expect(await readData(gzipSync(LINES).subarray(0, -6))).toMatchObject({
    rows: rowsOf(0, 1, 2),
    problems: ['- unreadable-file'],
  });
});

describe('folders', () => {
  test('are read in the order of their names, at any depth and once', async () => {
    const folder = folderOf({ '2/.b/x.jsonl.gz': gzipSync(B), '3.log.1': C, '1.json': A, 'notes.md': '# Notes' });
    symlinkSync(folder, join(folder, 'loop'));
    expect(await read(folder)).toMatchObject({ rows: rowsOf(0, 1, 2), problems: ['- skipped-files'] });
  });

  test('warn once of untimed records', async () => {
    const bare = JSON.stringify(records[0]!.event);
    const { rows, problems } = await read(folderOf({ '1.json': bare, '2.json': A, '3.json': bare }));
    expect(rows.map((row) => Date.parse(row['@timestamp']))).toEqual([0, Date.parse(TIME), 1]);
    expect(problems).toEqual(['1 untimed-records']);
  });

  test('that are missing fail the job', async () => {
    await expect(read(join(scratch, 'missing'))).rejects.toThrow(JobError);
  });
});
