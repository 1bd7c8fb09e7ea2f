import { createReadStream, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { JobError, type Diagnostic } from '../../schema/diagnostic.js';
import { isBesideTranscripts } from '../sources/transcripts/folders.js';

export interface LogFile {
  readonly path: string;
  /** Unknown for a pipe. */
  readonly size: number | undefined;
}

export const STANDARD_INPUT = '-';

/** Logs, also rotated or compressed ones, and names without an extension. */
const LOG_NAME = /\.(?:jsonl?|ndjson|log|gz)(?:[.-][\d-]+)*$|^[^.]+$/i;
/** The text of a larger one would be a large object to V8, which costs fresh pages of memory each time. */
const CHUNK_SIZE = 60 * 1024;

/** The files that the paths stand for. Those of a folder come in the order of their names, which in a spool is time. */
export function listFiles(paths: readonly string[], report: (diagnostic: Diagnostic) => void): LogFile[] {
  return paths.flatMap((path) => {
    if (path === STANDARD_INPUT) return [{ path, size: undefined }];
    try {
      const stats = statSync(path);
      return stats.isDirectory() ? listFolder(path, report) : [{ path, size: stats.isFile() ? stats.size : undefined }];
    } catch (error) {
      throw new JobError(`Cannot read ${path}: ${causeOf(error)}.`, { cause: error });
    }
  });
}

function listFolder(root: string, report: (diagnostic: Diagnostic) => void): LogFile[] {
  const files: LogFile[] = [];
  const skipped: string[] = [];
  const visited = new Set<string>();

  const visit = (folder: string): void => {
    for (const name of readdirSync(folder).sort()) {
      if (name === '.git' || name === '.DS_Store' || name === 'node_modules') continue;
      const path = join(folder, name);
      try {
        const stats = statSync(path);
        if (!stats.isDirectory() && isBesideTranscripts(path)) continue;
        if (stats.isFile() && LOG_NAME.test(name)) files.push({ path, size: stats.size });
        else if (!stats.isDirectory()) skipped.push(path);
        // A link may lead back to a folder above it.
        else if (visited.size < visited.add(`${stats.dev} ${stats.ino}`).size) visit(path);
      } catch (error) {
        report(unreadable(path, error));
      }
    }
  };
  const { dev, ino } = statSync(root);
  visited.add(`${dev} ${ino}`);
  visit(root);

  if (skipped.length > 0 || files.length === 0) {
    const others = skipped.length > 1 ? ` and ${skipped.length - 1} more` : '';
    const message =
      skipped.length > 0 ? `Skipped ${skipped[0]}${others}: not named like a log.` : 'The folder holds no logs.';
    const remedy = 'In a folder, .json, .jsonl, .ndjson, .log and .gz files are read. Name any other file itself.';
    report({ file: root, level: 'warning', code: 'skipped-files', message, remedy });
  }
  return files;
}

export function unreadable(file: string, error: unknown): Diagnostic {
  return { file, level: 'error', code: 'unreadable-file', message: `Cannot read the file: ${causeOf(error)}.` };
}

/** Of `ENOENT: no such file or directory, stat 'x'`, the words in the middle. */
function causeOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return code?.startsWith('Z_')
    ? `its gzip data is damaged (${message})`
    : message.replace(/^E[A-Z]+: ([^,]+).*$/s, '$1');
}

/** The bytes of a file that is small and not compressed. A spool has one for each event, too little to set up a stream. */
export function readSmall({ path, size }: LogFile): Buffer | undefined {
  const bytes = size !== undefined && size <= CHUNK_SIZE ? readFileSync(path) : undefined;
  return bytes && isGzip(bytes) ? undefined : bytes;
}

/** The file's bytes, decompressed if they are gzip. `onBytes` counts them as they are stored. */
export async function* readBytes({ path }: LogFile, onBytes: (count: number) => void): AsyncGenerator<Buffer> {
  const stream = path === STANDARD_INPUT ? process.stdin : createReadStream(path, { highWaterMark: CHUNK_SIZE });
  const stored = (stream as AsyncIterable<Buffer>)[Symbol.asyncIterator]();
  try {
    const first = await stored.next();
    const all = async function* (): AsyncGenerator<Buffer> {
      for (let next = first; !next.done; next = await stored.next()) {
        onBytes(next.value.length);
        yield next.value;
      }
    };
    if (first.done) return;
    // The callback has nothing to do, as a failure also ends the stream that is read here.
    yield* isGzip(first.value) ? pipeline(all, createGunzip({ chunkSize: CHUNK_SIZE }), () => undefined) : all();
  } finally {
    await stored.return?.();
  }
}

function isGzip(bytes: Buffer): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}
