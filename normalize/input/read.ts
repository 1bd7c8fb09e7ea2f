import type { Diagnostic, Place } from '../../schema/diagnostic.js';
import type { Draft } from '../../schema/draft.js';
import type { Row } from '../../schema/row.js';
import { createNormalizer, finishAll, type Entry, type NormalizeOptions, type Normalizer } from '../normalizer.js';
import { RecordError } from '../record-error.js';
import { FileReport } from './file-report.js';
import { RecordReader, type ParsedRecord } from './records.js';
import { readSegments, type ReadOptions, type Segment } from './segments.js';

/** Entries are drafted this many at a time. */
const BATCH_LENGTH = 64;

/** The rows of files, folders and standard input (`-`), in batches, in the order of the input. */
export async function* readRows(
  paths: readonly string[],
  options: NormalizeOptions & ReadOptions,
): AsyncGenerator<Row[]> {
  const reader = new DraftReader(createNormalizer(options), options.onDiagnostic);
  for await (const segment of readSegments(paths, options)) {
    const rows: Row[] = [];
    reader.read([segment], (draft) => finishAll([draft], rows));
    if (rows.length > 0) yield rows;
  }
}

/** Where a draft came from. */
export interface Origin {
  /** The record. Undefined for a transcript's line, which alone would not give the same again. */
  readonly json: string | undefined;
  /** Which of the record's entries it is. */
  readonly index: number;
}

export type DraftSink = (draft: Draft, origin: Origin) => void;

/** What a reader must know of segments that it did not read itself. */
export interface Passage {
  /** The lines and the latest time of the file that they end in. */
  readonly lineCount: number;
  readonly lastTime: string | undefined;
  /** The count of invented times before and after them. */
  readonly invented: readonly [before: number, after: number];
  /** Whether a record had no time, so that its rows depend on the clock. */
  readonly usedClock: boolean;
}

/** Drafts the rows of an input's segments, in their order. */
export class DraftReader {
  readonly #records: RecordReader;
  #report: FileReport;
  #hasWarned = false;
  #isInFile = false;
  #hasReadTranscript = false;
  #entries: Entry[] = [];
  #origins: Origin[] = [];

  constructor(
    private readonly normalizer: Normalizer,
    private readonly onDiagnostic: ReadOptions['onDiagnostic'],
  ) {
    this.#records = new RecordReader(onDiagnostic);
    this.#report = new FileReport(onDiagnostic);
  }

  /**
   * Reads segments with no knowledge of the ones before, as another thread must, but for a guess at the times that were
   * `invented` there. Undefined where that will not do: they have a problem to report, a record that goes on in the
   * next segment, or a transcript.
   */
  static readAlone(
    segments: readonly Segment[],
    invented: number,
    normalizer: Normalizer,
    take: DraftSink,
  ): Passage | undefined {
    const { clock } = normalizer;
    let isClean = true;
    const reader = new DraftReader(normalizer, () => (isClean = false));
    reader.#hasWarned = true;
    clock.reset(invented);
    reader.read(segments, take);
    const { lineCount, isIdle } = reader.#records;
    const passage = { lineCount, lastTime: clock.previous, usedClock: clock.isUsed };
    // This lets go of the problems that are held until a file is known to be a log.
    reader.#pass(0);
    const isSound = isClean && isIdle && !reader.#hasReadTranscript;
    return isSound ? { ...passage, invented: [invented, clock.invented] } : undefined;
  }

  read(segments: readonly Segment[], take: DraftSink): void {
    for (const segment of segments) {
      if (!this.#isInFile) this.normalizer.sources.startFile(segment.file);
      this.#isInFile = true;
      for (const record of this.#records.read(segment)) {
        this.#add(record);
        if (this.#entries.length >= BATCH_LENGTH) this.#flush(take);
      }
      if (segment.isLast) this.#endFile();
    }
    this.#flush(take);
  }

  /** Passes over segments that `readAlone` read. It refuses where `read` would not have given the same. */
  skip(segments: readonly Segment[], { lineCount, lastTime, invented, usedClock }: Passage): boolean {
    const { clock } = this.normalizer;
    const isClockRight = this.#hasWarned && clock.previous === undefined && clock.invented === invented[0];
    if (!this.#records.isIdle || (usedClock && !isClockRight)) return false;
    if (segments.some(({ isLast }) => isLast)) {
      this.#pass(0);
      this.#records.endFile();
      this.#endFile();
    }
    if (segments.at(-1)?.isLast === false) this.#pass(lineCount);
    clock.previous = lastTime ?? clock.previous;
    clock.invented += invented[1] - invented[0];
    return true;
  }

  #add({ file, line, record, json }: ParsedRecord): void {
    const { clock, sources } = this.normalizer;
    try {
      const entries = this.normalizer.read(record);
      this.#hasReadTranscript ||= sources.hasTranscript;
      for (let index = 0; index < entries.length; index++) {
        this.#entries.push(entries[index] as Entry);
        this.#origins.push({ json: sources.hasTranscript ? undefined : json, index });
      }
      this.#report.success();
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      return this.#report.problem(error.at({ file, line }));
    }
    if (this.#hasWarned || !clock.isUsed) return;
    this.onDiagnostic(untimedWarning({ file, line }));
    this.#hasWarned = true;
  }

  #flush(take: DraftSink): void {
    const [entries, origins] = [this.#entries, this.#origins];
    [this.#entries, this.#origins] = [[], []];
    this.normalizer.draft(entries).forEach((draft, index) => take(draft, origins[index] as Origin));
  }

  /** Counts lines that were read without a problem. */
  #pass(lineCount: number): void {
    this.#records.skip(lineCount);
    this.#report.success();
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
