import { hash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Rejection, Sink } from '../../deploy/sink.js';
import { PRIVATE_FILE, replaceFile } from '../../hook/files.js';
import { asObject } from '../../normalize/json.js';
import { JobError } from '../../schema/diagnostic.js';
import { writingTo } from '../../schema/failed-write.js';
import type { Source } from './source.js';

const VERSION = 1;

interface Progress {
  /** The source's own note of how far the SIEM has acknowledged. */
  readonly position?: unknown;
  /** Where the times of untimed records begin, while some are on their way. */
  readonly untimedFrom?: number;
}

/** The folder of one source and destination: how far shipping has come, and what the SIEM rejected. */
export class StateFolder {
  readonly rejectedFile: string;
  private readonly checkpointFile: string;
  private readonly owner: { readonly source: string; readonly destination: string };
  private saved: Progress;

  constructor(source: Source, sink: Sink, given?: string) {
    const folder = resolve(given ?? defaultFolder(source, sink));
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    this.checkpointFile = join(folder, 'checkpoint.json');
    this.rejectedFile = join(folder, 'rejected.jsonl');
    this.owner = { source: source.kind, destination: sink.name };
    this.saved = this.load();
  }

  /** They may lie in a folder that is being shipped. */
  get files(): string[] {
    return [this.checkpointFile, this.rejectedFile];
  }

  get progress(): Progress {
    return this.saved;
  }

  private load(): Progress {
    if (!existsSync(this.checkpointFile)) return {};
    const saved = asObject(readFileSync(this.checkpointFile, 'utf8'));
    const refuse = (cause: string): never => {
      throw new JobError(`${this.checkpointFile} ${cause}. Give another --state, or delete it to ship from the start.`);
    };
    if (!saved) return refuse('is damaged');
    if (saved.version !== VERSION) refuse('was written by another version of hookrules');
    if (saved.source !== this.owner.source || saved.destination !== this.owner.destination) {
      refuse('belongs to another source or destination');
    }
    return { position: saved.position, untimedFrom: saved.untimedFrom as number | undefined };
  }

  /** A crash leaves the old checkpoint or the new one, never a part. */
  save(progress: Progress): void {
    if (JSON.stringify(progress) === JSON.stringify(this.saved)) return;
    const text = `${JSON.stringify({ version: VERSION, ...this.owner, ...progress })}\n`;
    replaceFile(this.checkpointFile, text, PRIVATE_FILE);
    this.saved = progress;
  }

  /** Each line is an envelope that `ship` reads, so the file can be shipped once the cause is mended. */
  keep(rejections: readonly Rejection[]): void {
    const lines = rejections.map(({ reason, row }) => `${JSON.stringify({ reason, event: row })}\n`);
    if (lines.length === 0) return;
    const file = this.rejectedFile;
    writingTo(file, () => appendFileSync(file, lines.join(''), { mode: PRIVATE_FILE, flush: true }));
  }
}

function defaultFolder(source: Source, sink: Sink): string {
  const states = process.env.XDG_STATE_HOME || join(homedir(), '.local', 'state');
  const route = hash('sha256', JSON.stringify([source.kind, source.name, sink.name])).slice(0, 16);
  return join(states, 'hookrules', 'ship', route);
}
