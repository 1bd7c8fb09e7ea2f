import type { Diagnostic, Place } from '../../schema/diagnostic.js';
import type { Draft } from '../../schema/draft.js';
import type { Row } from '../../schema/row.js';
import { createNormalizer, finishAll, type NormalizeOptions, type Normalizer } from '../normalizer.js';
import { RecordError } from '../record-error.js';
import { FileReport } from './file-report.js';
import { RecordReader } from './records.js';
import { readSegments, type ReadOptions, type Segment } from './segments.js';

/** The rows of files, folders and standard input (`-`), in batches, in the order of the input. */
export async function* readRows(
  paths: readonly string[],
  options: NormalizeOptions & ReadOptions,
): AsyncGenerator<Row[]> {
  const reader = new DraftReader(createNormalizer(options), options.onDiagnostic);
  for await (const segment of readSegments(paths, options)) {
    const rows: Row[] = [];
    reader.read(segment, (drafts) => finishAll(drafts, rows));
    if (rows.length > 0) yield rows;
  }
}

/** Takes the drafts of one record, with its text and the clock's reading before it, which together give them again. */
export type DraftSink = (drafts: readonly Draft[], json: string, clock: string) => void;

/** What a reader must know of a segment that it did not read itself. */
export interface Passage {
  readonly lineCount: number;
  readonly lastTime: string | undefined;
}

/** Normalizes the segments of an input, in their order. */
export class DraftReader {
  readonly #records: RecordReader;
  #report: FileReport;
  #hasWarned = false;
  #isInFile = false;

  constructor(
    private readonly normalizer: Normalizer,
    private readonly onDiagnostic: ReadOptions['onDiagnostic'],
  ) {
    this.#records = new RecordReader(onDiagnostic);
    this.#report = new FileReport(onDiagnostic);
  }

  /** Whether `readAlone` gives the same rows for the next segment as `read` would. */
  get isIdle(): boolean {
    return this.#records.isIdle;
  }

  /**
   * Reads a segment with no knowledge of the ones before, as another thread must. Undefined where that will not do: it
   * has a problem to report, a record that goes on in the next segment, or one that depends on those before it.
   */
  static readAlone(segment: Segment, normalizer: Normalizer, take: DraftSink): Passage | undefined {
    let isClean = true;
    const reader = new DraftReader(normalizer, () => (isClean = false));
    normalizer.clock.reset();
    reader.read(segment, take);
    const passage = { lineCount: reader.#records.lineCount, lastTime: normalizer.clock.previous };
    const isWhole = reader.isIdle && !normalizer.sources.hasTranscript;
    // This lets go of the problems that are held until a file is known to be a log.
    reader.skip(segment, passage);
    return isClean && isWhole ? passage : undefined;
  }

  read(segment: Segment, take: DraftSink): void {
    if (!this.#isInFile) this.normalizer.sources.startFile(segment.file);
    this.#isInFile = true;
    for (const { file, line, record, json } of this.#records.read(segment)) {
      try {
        const { reading } = this.normalizer.clock;
        take(this.normalizer.draft(record), json, reading);
        this.#report.success();
        if (!this.#hasWarned && this.normalizer.clock.isUsed) {
          this.onDiagnostic(untimedWarning({ file, line }));
          this.#hasWarned = true;
        }
      } catch (error) {
        if (!(error instanceof RecordError)) throw error;
        this.#report.problem(error.at({ file, line }));
      }
    }
    if (segment.isLast) this.#endFile();
  }

  /** Passes over a segment that `readAlone` read. */
  skip(segment: Segment, { lineCount, lastTime }: Passage): void {
    this.#records.skip(segment, lineCount);
    this.#report.success();
    this.normalizer.clock.previous = lastTime ?? this.normalizer.clock.previous;
    if (segment.isLast) this.#endFile();
  }

  #endFile(): void {
    this.#isInFile = false;
    this.#report.end();
    this.#report = new FileReport(this.onDiagnostic);
    this.normalizer.clock.previous = undefined;
  }
}

function untimedWarning(place: Place): Diagnostic {
  return {
    ...place,
    level: 'warning',
    code: 'untimed-records',
    message:
      'Records without a time are read in file order, a millisecond apart, so time windows do not separate them.',
    remedy: 'Have the logging hook add the time, as in {"logged_at": …, "event": PAYLOAD}.',
  };
}
