// What has been shipped of a set of files, in a size that does not grow with their number.
//
// Files are read in the order of their change time, which neither a copy nor a rename can set back. So one time for
// each folder stands for all its files that were read to the end and have not changed since. Only some files also
// have an entry, from which reading goes on; any other is read from its start if it changes.

import type { FoundFile } from './file-listing.js';
import { START, type Bookmark } from './file-reader.js';

interface FileState {
  readonly head?: string;
  readonly size: number;
  /** The file's change time when it was read to its end. Absent while there is more to read. */
  readonly changed?: number;
  readonly folder?: string;
}

type FileEntry = Bookmark & FileState;

export interface FilesPosition {
  /** By folder: its files that changed earlier are done, unless an entry says otherwise. */
  readonly doneBefore: Readonly<Record<string, number>>;
  /** By device and inode, which a file keeps when it is renamed. */
  readonly files: Readonly<Record<string, FileEntry>>;
  /** Rotated copies of a named file that were last written before this are none of our business. */
  readonly rotatedSince?: number;
}

/** Entries are kept for this many of the newest files, which may grow, and of the largest, which are dear to repeat. */
const KEPT = 200;
/** More than file systems round times by. A file that changed this near a listing may have a peer that it missed. */
const CLOCK_GRAIN = 2000;

export class FileLedger {
  private readonly doneBefore: Map<string, number>;
  private readonly entries: Map<string, FileEntry>;
  /** As they were before this pass, since a truncated file's entry is replaced before its copy may be read. */
  private readonly byHead: Map<string | undefined, FileEntry>;
  private readonly settled: number;

  constructor(position: FilesPosition | undefined, listedAt: number) {
    // A time in the future means that the clock was set back, and then new files would look done.
    this.doneBefore = new Map(Object.entries(position?.doneBefore ?? {}).filter(([, time]) => time <= listedAt));
    this.entries = new Map(Object.entries(position?.files ?? {}));
    this.byHead = new Map([...this.entries.values()].map((entry) => [entry.head, entry]));
    this.settled = listedAt - CLOCK_GRAIN;
  }

  isDone({ identity, size, changed, folder }: FoundFile): boolean {
    const entry = this.entries.get(identity);
    return entry ? entry.changed === changed && entry.size === size : this.isCovered({ changed, folder });
  }

  /** The file's own entry, or else that of the file of which it is a copy. */
  bookmarkOf(identity: string, head: string | undefined): Bookmark | undefined {
    const own = this.entries.get(identity);
    if (own && (own.head === undefined || own.head === head) && own.offset > 0) return own;
    return head === undefined ? undefined : this.byHead.get(head);
  }

  note(identity: string, { offset, lines, tail }: Bookmark, { head, size, folder, changed }: FileState): void {
    this.entries.set(identity, { offset, lines, tail, head, size, folder, changed });
  }

  /** The file could not be read, so the next pass tries again. */
  leaveUnread(identity: string): void {
    this.entries.set(identity, { ...START, size: 0, ...this.entries.get(identity), changed: undefined });
  }

  /** Every file of the folder that changed before `time` has been read, or has an entry that says it has not. */
  advance(folder: string | undefined, time: number): void {
    if (folder === undefined) return;
    this.doneBefore.set(folder, Math.max(this.doneBefore.get(folder) ?? 0, Math.min(time, this.settled)));
  }

  /** After a whole pass: forgets what is gone, and counts all that was listed as done. */
  close(listed: readonly FoundFile[]): void {
    const present = new Set(listed.flatMap(({ identity, folder }) => [identity, folder]));
    for (const known of [this.entries, this.doneBefore]) {
      for (const key of known.keys()) if (!present.has(key)) known.delete(key);
    }
    for (const { folder, changed } of listed) this.advance(folder, changed + 1);
  }

  position(): FilesPosition {
    const spare = [...this.entries].filter(([, entry]) => this.isCovered(entry));
    const top = (rank: (entry: FileEntry) => number): typeof spare =>
      spare.toSorted(([, a], [, b]) => rank(b) - rank(a)).slice(0, KEPT);
    const kept = new Set([...top(({ changed = 0 }) => changed), ...top(({ offset }) => offset)]);
    for (const item of spare) if (!kept.has(item)) this.entries.delete(item[0]);
    return { doneBefore: Object.fromEntries(this.doneBefore), files: Object.fromEntries(this.entries) };
  }

  private isCovered({ changed = Infinity, folder = '' }: Pick<FileEntry, 'changed' | 'folder'>): boolean {
    return changed < (this.doneBefore.get(folder) ?? 0);
  }
}
