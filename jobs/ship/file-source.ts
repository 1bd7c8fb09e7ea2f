import { closeSync, fstatSync, openSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { STANDARD_INPUT, unreadable } from '../../normalize/input/files.js';
import { readRecords } from '../../normalize/input/records.js';
import { JobError, type Diagnostic } from '../../schema/diagnostic.js';
import { FileLedger, type FilesPosition } from './file-ledger.js';
import { describeFile, findFiles, type FoundFile } from './file-listing.js';
import { headOf, readStretches, START, type Stretch } from './file-reader.js';
import { LogBytes } from './log-bytes.js';
import type { Batch, RawRecord, Report, Source } from './source.js';

const BATCH_BYTES = 1 << 20;

/** Files and folders, or else one pipe. `isOwn` tells the files that shipping itself writes. */
export function fileSource(paths: readonly string[], report: Report, isOwn: (path: string) => boolean): Source {
  const name = JSON.stringify(paths.map((path) => resolve(path)).sort());
  if (!paths.some(isPipe)) return new FileSource(name, paths, report, isOwn);
  if (paths.length > 1) throw new JobError('Ship a pipe by itself: unlike files, it cannot be read again.');
  return {
    kind: 'pipe',
    isFinite: true,
    name,
    async *read() {
      for await (const records of readRecords(paths, { onDiagnostic: report })) yield { records, position: undefined };
    },
  };
}

function isPipe(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  return path === STANDARD_INPUT || (stats !== undefined && !stats.isFile() && !stats.isDirectory());
}

class FileSource implements Source<FilesPosition> {
  readonly kind = 'files';
  private readonly reported = new Set<string>();

  constructor(
    readonly name: string,
    private readonly paths: readonly string[],
    private readonly report: Report,
    private readonly isOwn: (path: string) => boolean,
  ) {}

  async *read(position: FilesPosition | undefined): AsyncGenerator<Batch<FilesPosition>> {
    const listedAt = Date.now();
    const ledger = new FileLedger(position, listedAt);
    const files = findFiles(this.paths, position?.rotatedSince, this.reportOnce).filter(
      ({ path, folder }) => folder === undefined || !this.isOwn(path),
    );
    const rotatedSince =
      position?.rotatedSince ?? files.reduce((first, { written }) => Math.min(first, written), listedAt);
    let records: RawRecord[] = [];
    let bytes = 0;

    for (const file of files.filter((found) => !ledger.isDone(found))) {
      ledger.advance(file.folder, file.changed);
      for await (const stretch of this.readFile(file, ledger)) {
        for (const record of stretch.records) records.push(record);
        if ((bytes += stretch.bytes) < BATCH_BYTES) continue;
        yield { records, position: { ...ledger.position(), rotatedSince } };
        [records, bytes] = [[], 0];
      }
    }
    ledger.close(files);
    yield { records, position: { ...ledger.position(), rotatedSince } };
  }

  /** The ledger is ahead by each stretch as it is given, so a position is good once those are stored. */
  private async *readFile(found: FoundFile, ledger: FileLedger): AsyncGenerator<Stretch> {
    const { path, folder } = found;
    let descriptor: number | undefined;
    try {
      descriptor = openSync(path, 'r');
      // Rotation may have put another file under this name since the listing.
      const { identity, size, changed } = describeFile(path, fstatSync(descriptor, { bigint: true }));
      const log = new LogBytes(descriptor, size);
      const head = await headOf(log);
      let reached = ledger.bookmarkOf(identity, head) ?? START;
      for await (const stretch of readStretches(path, log, reached, this.report)) {
        reached = stretch.bookmark;
        ledger.note(identity, reached, { head, size, folder });
        yield stretch;
      }
      ledger.note(identity, reached, { head, size, folder, changed });
    } catch (error) {
      ledger.leaveUnread(found.identity);
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') this.reportOnce(unreadable(path, error));
    } finally {
      if (descriptor !== undefined) closeSync(descriptor);
    }
  }

  /** For what each pass would find again. */
  private readonly reportOnce = (diagnostic: Diagnostic): void => {
    const key = `${diagnostic.code} ${diagnostic.file}`;
    if (this.reported.size < this.reported.add(key).size) this.report(diagnostic);
  };
}
