// Reads one log from where an earlier reading stopped.

import { hash } from 'node:crypto';
import { RecordReader, type LogRecord } from '../../normalize/input/records.js';
import type { LogBytes } from './log-bytes.js';
import type { Report } from './source.js';

/** A place between two records. Offsets count bytes after decompression. */
export interface Bookmark {
  readonly offset: number;
  /** The line breaks before it. */
  readonly lines: number;
  /** A digest of the bytes just before it, which shows whether a file is still the one that was read. */
  readonly tail: string;
}

export interface Stretch {
  readonly records: readonly LogRecord[];
  readonly bytes: number;
  /** All that comes before it is in this stretch or an earlier one. */
  readonly bookmark: Bookmark;
}

const SAMPLE_SIZE = 1024;
const NOTHING: Buffer = Buffer.alloc(0);
const LINE_FEED = 0x0a;
const UNFINISHED = 'The file ends in a half-written record, which is shipped once it is whole.';

export const START: Bookmark = { offset: 0, lines: 0, tail: digest(NOTHING) };

/** A digest of the file's first bytes, by which a copy is known. Undefined while it has too few. */
export async function headOf(log: LogBytes): Promise<string | undefined> {
  const head = await log.slice(0, SAMPLE_SIZE);
  return head.length === SAMPLE_SIZE ? digest(head) : undefined;
}

/** Reads on from the bookmark if the file still holds what was read before it, and else from the start. */
export async function* readStretches(
  file: string,
  log: LogBytes,
  given: Bookmark,
  report: Report,
): AsyncGenerator<Stretch> {
  const before = given.offset > 0 ? await log.slice(Math.max(0, given.offset - SAMPLE_SIZE), given.offset) : NOTHING;
  const resumes = before.length > 0 && digest(before) === given.tail;
  let bookmark = resumes ? given : START;
  let recent = resumes ? before : NOTHING;
  let { offset, lines } = bookmark;
  let isUnfinished = false;
  const reader = new RecordReader(report, () => (isUnfinished = true));
  if (resumes) reader.skip(lines);

  const read = (bytes: Buffer, isLast = false): LogRecord[] => {
    offset += bytes.length;
    for (let at = -1; (at = bytes.indexOf(LINE_FEED, at + 1)) !== -1;) lines++;
    if (bytes.length > 0) recent = Buffer.concat([recent, bytes.subarray(-SAMPLE_SIZE)]).subarray(-SAMPLE_SIZE);
    return reader.read({ file, bytes, isLast });
  };
  const here = (): Bookmark => (offset === bookmark.offset ? bookmark : { offset, lines, tail: digest(recent) });

  for await (const chunk of log.from(offset)) {
    const linesEnd = chunk.lastIndexOf(LINE_FEED) + 1;
    const records = read(chunk.subarray(0, linesEnd));
    if (linesEnd > 0 && reader.isIdle) bookmark = here();
    yield { records: records.concat(read(chunk.subarray(linesEnd))), bytes: chunk.length, bookmark };
  }
  const records = read(NOTHING, true);
  if (isUnfinished) report({ file, level: 'warning', code: 'unfinished-record', message: UNFINISHED });
  yield { records, bytes: 0, bookmark: isUnfinished ? bookmark : here() };
}

function digest(bytes: Buffer): string {
  return hash('sha256', bytes, 'base64url').slice(0, 16);
}
