import { StringDecoder } from 'node:string_decoder';
import type { Diagnostic } from '../../schema/diagnostic.js';
import { FileReport } from './file-report.js';
import { readSegments, type ReadOptions, type Segment } from './segments.js';
import { MAX_RECORD_LENGTH, RecordSplitter, type Problem } from './splitter.js';

export interface LogRecord {
  readonly file: string;
  /** Where the record starts, from 1. */
  readonly line: number;
  readonly record: unknown;
}

export interface ParsedRecord extends LogRecord {
  readonly json: string;
}

const PROBLEMS: Record<Problem, Pick<Diagnostic, 'code' | 'message' | 'remedy'>> = {
  broken: {
    code: 'invalid-json',
    message: 'The record is not valid JSON.',
    remedy: "Hooks that append to one file can cut into each other's lines. Write a file for each event.",
  },
  'not-json': {
    code: 'invalid-json',
    message: 'The line is not a JSON object.',
    remedy: 'Give JSON Lines, a JSON array or pretty-printed objects. Export from a SIEM as JSON, not CSV.',
  },
  'not-utf8': {
    code: 'not-utf8',
    message: 'The text is not UTF-8: it is UTF-16, or binary data such as a zip archive.',
    remedy: 'Unpack it, or save it as UTF-8 (in PowerShell: Out-File -Encoding utf8).',
  },
  'too-long': {
    code: 'record-too-long',
    message: `The record is longer than the limit of ${MAX_RECORD_LENGTH / 2 ** 20} MiB.`,
    remedy: 'If it is a whole search response, export one hit a line instead.',
  },
};

/** Parses the segments of an input, in their order. */
export class RecordReader {
  #decoder = new StringDecoder('utf8');
  #splitter = new RecordSplitter();
  #report: FileReport;

  /** `onUnfinished` is for a file that may still grow. It is called in place of reporting a last record that is cut short. */
  constructor(
    private readonly onDiagnostic: ReadOptions['onDiagnostic'],
    private readonly onUnfinished?: () => void,
  ) {
    this.#report = new FileReport(onDiagnostic);
  }

  /** Whether the next segment can be read without knowing the ones before. */
  get isIdle(): boolean {
    return this.#splitter.isIdle;
  }

  get lineCount(): number {
    return this.#splitter.line - 1;
  }

  read({ file, bytes, isLast }: Segment): ParsedRecord[] {
    const records: ParsedRecord[] = [];
    const text = isLast ? this.#decoder.end(bytes) : this.#decoder.write(bytes);
    const pieces = this.#splitter.push(text, isLast);
    if (isLast && this.onUnfinished && pieces.at(-1)?.problem && pieces.pop()) this.onUnfinished();
    for (const piece of pieces) {
      if (piece.problem) {
        this.#report.problem({ file, line: piece.line, level: 'error', ...PROBLEMS[piece.problem] });
      } else {
        this.#report.success();
        records.push({ file, line: piece.line, record: piece.record, json: piece.json });
      }
    }
    if (isLast) this.endFile();
    return records;
  }

  /** Passes over lines that another reader read without a problem. */
  skip(lineCount: number): void {
    this.#splitter.skipLines(lineCount);
    this.#report.success();
  }

  endFile(): void {
    this.#report.end();
    this.#report = new FileReport(this.onDiagnostic);
    this.#splitter = new RecordSplitter();
  }
}

/**
 * The parsed records of files, folders and standard input (`-`), in batches that each come from one file.
 * A missing path is a `JobError`, before anything is read. Any other problem is a diagnostic, and reading goes on.
 */
export async function* readRecords(paths: readonly string[], options: ReadOptions): AsyncGenerator<LogRecord[]> {
  const reader = new RecordReader(options.onDiagnostic);
  for await (const segment of readSegments(paths, options)) {
    const records = reader.read(segment);
    if (records.length > 0) yield records;
  }
}
