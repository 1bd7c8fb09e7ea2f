import type { Diagnostic } from '../../schema/diagnostic.js';
import { listFiles, readBytes, readSmall, STANDARD_INPUT, unreadable, type LogFile } from './files.js';

export interface ReadOptions {
  readonly onDiagnostic: (diagnostic: Diagnostic) => void;
  /** `totalBytes` is unknown where a pipe is among the inputs. */
  readonly onProgress?: ((bytesRead: number, totalBytes?: number) => void) | undefined;
}

/** A part of one file, decompressed. It ends with a line break, unless it is the last or within a very long line. */
export interface Segment {
  readonly file: string;
  readonly bytes: Uint8Array;
  readonly isLast: boolean;
}

const LINE_FEED = 0x0a;
const RECORD_START = Buffer.from('\n{');
const LONGEST_WHOLE_LINE = 8 * 1024 * 1024;

/** The bytes of files, folders and standard input (`-`). A missing path is a `JobError`, before anything is read. */
export async function* readSegments(paths: readonly string[], options: ReadOptions): AsyncGenerator<Segment> {
  const files = listFiles(paths, options.onDiagnostic);
  const total = files.some(({ size }) => size === undefined)
    ? undefined
    : files.reduce((sum, { size = 0 }) => sum + size, 0);
  const named = new Set(paths);
  let bytesRead = 0;
  const onBytes = (count: number): void => {
    bytesRead += count;
    options.onProgress?.(bytesRead, total);
  };

  for (const source of files) {
    const file = nameOf(source);
    const bytesBefore = bytesRead;
    let rest: Buffer[] = [];
    try {
      const whole = readSmall(source);
      if (whole) {
        onBytes(whole.length);
        rest = [whole];
      } else {
        let restLength = 0;
        for await (const chunk of readBytes(source, onBytes)) {
          const end = endOfSegment(chunk) || (restLength > LONGEST_WHOLE_LINE ? chunk.length : 0);
          if (end > 0) {
            yield { file, bytes: joined([...rest, chunk.subarray(0, end)]), isLast: false };
            [rest, restLength] = [[], 0];
          }
          rest.push(chunk.subarray(end));
          restLength += chunk.length - end;
        }
      }
    } catch (error) {
      options.onDiagnostic(unreadable(file, error));
    }
    yield { file, bytes: joined(rest), isLast: true };
    // A failed export must not pass for a log without findings. In a spool, an empty file is one being written.
    if (bytesRead === bytesBefore && named.has(source.path)) {
      options.onDiagnostic({ file, level: 'warning', code: 'empty-file', message: 'The input is empty.' });
    }
  }
}

/** The start of a record where it can, so that pretty-printed ones stay whole too. 0 where no line ends. */
function endOfSegment(chunk: Buffer): number {
  if (chunk.at(-1) === LINE_FEED) return chunk.length;
  return chunk.lastIndexOf(RECORD_START) + 1 || chunk.lastIndexOf(LINE_FEED) + 1;
}

function joined(parts: Buffer[]): Buffer {
  return parts.length === 1 ? (parts[0] as Buffer) : Buffer.concat(parts);
}

export function countLines({ bytes }: Segment): number {
  let count = 0;
  for (let start = 0; start < bytes.length; count++) start = bytes.indexOf(LINE_FEED, start) + 1 || bytes.length;
  return count;
}

function nameOf({ path }: LogFile): string {
  return path === STANDARD_INPUT ? '<stdin>' : path;
}
