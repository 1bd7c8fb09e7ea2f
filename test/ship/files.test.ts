import { appendFileSync, copyFileSync, readFileSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { FileLedger } from '../../jobs/ship/file-ledger.js';
import { START } from '../../jobs/ship/file-reader.js';
import { jsonLines } from '../support/cli.js';
import { scratchFolder } from '../support/scratch.js';
import { eventually, numbers, shipping, steps } from './support.js';

const pretty = (log: string) =>
  jsonLines(log)
    .map((record) => `${JSON.stringify(record, null, 2)}\n`)
    .join('');

describe.each(['the folder', 'the file'])('with %s named', (named) => {
  test.each<[string, (log: string) => void]>([
    ['growth', (log) => appendFileSync(log, steps(10, 30))],
    [
      'rotation by renaming, after lines that were not yet read',
      (log) => {
        appendFileSync(log, steps(10, 20));
        renameSync(log, `${log}.1`);
        writeFileSync(log, steps(20, 30));
      },
    ],
    [
      'rotation with no new file yet',
      (log) => {
        appendFileSync(log, steps(10, 30));
        renameSync(log, `${log}-20260924`);
      },
    ],
    [
      'rotation by copying and truncating',
      (log) => {
        appendFileSync(log, steps(10, 15));
        copyFileSync(log, `${log}.1`);
        writeFileSync(log, steps(15, 30));
      },
    ],
    [
      'rotation with compression',
      (log) => {
        writeFileSync(`${log}.1.gz`, gzipSync(readFileSync(log, 'utf8') + steps(10, 20)));
        rmSync(log);
        writeFileSync(log, steps(20, 30));
      },
    ],
    ['truncation and growth past the old size', (log) => writeFileSync(log, steps(10, 30))],
  ])('%s loses and repeats nothing', async (_, change) => {
    const { run, at, folder, shipped, diagnostics } = await shipping('splunk', { 'a.jsonl': steps(0, 10) });
    const from = { kind: 'files', paths: [named === 'the file' ? at('a.jsonl') : folder] } as const;
    await run({}, from);
    change(at('a.jsonl'));
    await run({}, from);
    expect((await run({}, from)).stored).toBe(0);
    expect([shipped(), diagnostics]).toEqual([numbers(0, 30), []]);
  });
});

test('a missing path is an error at first, and a warning once it has been shipped', async () => {
  const { run, at, diagnostics } = await shipping('splunk');
  const from = { kind: 'files', paths: [at('a.jsonl')] } as const;
  await expect(run({}, from)).rejects.toThrow('Cannot read');
  writeFileSync(at('a.jsonl'), steps(0, 1));
  await run({}, from);
  rmSync(at('a.jsonl'));
  await run({}, from);
  expect(diagnostics).toMatchObject([{ code: 'missing-file' }]);
});

test('a state folder inside the folder of logs is not shipped', async () => {
  const { run, at, diagnostics } = await shipping('splunk', { 'a.jsonl': steps(0, 1) });
  for (let pass = 0; pass < 2; pass++) await run({ state: at('state') });
  expect(diagnostics).toEqual([]);
});

test('copies that were rotated out before a named file was first shipped are left alone', async () => {
  const { run, at, shipped } = await shipping('splunk', { 'a.jsonl': steps(0, 2), 'a.jsonl.1': steps(8, 9) });
  utimesSync(at('a.jsonl.1'), 1000, 1000);
  for (let pass = 0; pass < 2; pass++) await run({}, { kind: 'files', paths: [at('a.jsonl')] });
  expect(shipped()).toEqual([0, 1]);
});

test.each([
  ['JSON Lines', steps(0, 3)],
  ['lines with a byte-order mark and CRLF', `\uFEFF${steps(0, 3).replaceAll('\n', '\r\n')}`],
  ['letters of several bytes', steps(0, 3).replaceAll('project', '計画🙂')],
  ['pretty-printed objects', pretty(steps(0, 3))],
  ['an array', JSON.stringify(jsonLines(steps(0, 3)))],
])('%s that arrive a few bytes at a time are read whole', async (_, log) => {
  const { run, at, shipped, rows, diagnostics } = await shipping('elastic', { 'a.json': '' });
  const bytes = Buffer.from(log);
  for (let start = 0; start < bytes.length; start += 37) {
    appendFileSync(at('a.json'), bytes.subarray(start, start + 37));
    await run();
  }
  expect(shipped()).toEqual([0, 1, 2]);
  expect(JSON.stringify(rows())).not.toContain('\uFFFD');
  expect(new Set(diagnostics.map(({ code }) => code))).toEqual(new Set(['unfinished-record']));
});

test('a record longer than a chunk is read, and a bad line is reported once by its number', async () => {
  const long = steps(1, 2).replace('"command"', `"output":"${'x'.repeat(700_000)}","command"`);
  const { run, at, shipped, diagnostics } = await shipping('splunk', { 'a.jsonl': steps(0, 1) + long });
  await run();
  appendFileSync(at('a.jsonl'), `{"broken\n{"other":1}\n${steps(2, 3)}`);
  await run();
  appendFileSync(at('a.jsonl'), steps(3, 4));
  await run();
  expect(shipped()).toEqual([0, 1, 2, 3]);
  expect(diagnostics.map(({ line, code }) => `${line} ${code}`)).toEqual(['3 invalid-json', '4 unrecognised-record']);
});

test('a file that cannot be read yet costs no other, and is tried again', async () => {
  const whole = gzipSync(steps(0, 5));
  const { run, at, shipped, diagnostics } = await shipping('splunk', {
    'a.gz': whole.subarray(0, 20),
    'b.jsonl': steps(5, 6),
  });
  await run();
  expect([shipped(), diagnostics[0]?.code]).toEqual([[5], 'unreadable-file']);
  appendFileSync(at('a.gz'), whole.subarray(20));
  await run();
  expect(shipped()).toEqual(numbers(0, 6));
});

test('in a spool that the checkpoint has forgotten, files and folders with old times are still found', async () => {
  const spool = Object.fromEntries(
    numbers(0, 1000).map((number) => [`${number}.json`, steps(number, number + 1).trim()]),
  );
  const uploaded = scratchFolder({ 'laptop/a.json': steps(1000, 1001), 'b.json': steps(1001, 1002) });
  await sleep(20);
  const { run, at, shipped, checkpoint } = await shipping('splunk', spool);
  await sleep(2100);
  await run();
  expect(Object.keys(JSON.parse(checkpoint()).position.files).length).toBeLessThanOrEqual(400);
  for (const name of ['laptop', 'b.json']) renameSync(join(uploaded, name), at(name));
  await run();
  expect(shipped()).toEqual(numbers(0, 1002));
});

describe('the ledger', () => {
  const fileAt = (changed: number) => ({
    path: '',
    identity: `1:${changed}`,
    size: 1,
    changed,
    written: 0,
    folder: 'f',
  });

  test('stays small over 100,000 files, and knows each as done', () => {
    const files = numbers(0, 100_000).map(fileAt);
    const ledger = new FileLedger(undefined, 200_000);
    for (const file of files) ledger.note(file.identity, START, { size: 1, changed: file.changed, folder: 'f' });
    ledger.close(files);
    const saved = JSON.stringify(ledger.position());
    expect(saved.length).toBeLessThan(50_000);
    const next = new FileLedger(JSON.parse(saved), 200_000);
    expect([...files, fileAt(100_000)].filter((file) => !next.isDone(file))).toEqual([fileAt(100_000)]);
  });

  test('does not take new files for done after the clock was set back', () => {
    expect(new FileLedger({ doneBefore: { f: 9000 }, files: {} }, 5000).isDone(fileAt(4000))).toBe(false);
  });
});

test('follow ships what is added, sends a heartbeat and outlasts an outage', async () => {
  const { run, at, shipped, rows, splunk } = await shipping('splunk', { 'a.jsonl': steps(0, 2) });
  const stop = new AbortController();
  const running = run({ follow: true, pollInterval: 10, retries: undefined, signal: stop.signal });
  await eventually(() => rows().some((row) => row['event.action'] === 'heartbeat'));
  splunk.failNext(/./, ...numbers(0, 7).map(() => ({ status: 503 })));
  writeFileSync(at('b.jsonl'), steps(2, 4));
  await eventually(() => shipped().length >= 4);
  stop.abort();
  await running;
  expect(shipped()).toEqual(numbers(0, 4));
});
