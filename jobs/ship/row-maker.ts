import { hash } from 'node:crypto';
import { createNormalizer, type NormalizeOptions, type Normalizer } from '../../normalize/normalizer.js';
import { RecordError } from '../../normalize/record-error.js';
import { JobError } from '../../schema/diagnostic.js';
import type { Row } from '../../schema/row.js';
import type { RawRecord, Report } from './source.js';

interface Shipment {
  /** Each `event.id` once. */
  readonly rows: Row[];
  /** Whether some rows' times were counted from `untimedFrom`. */
  readonly usedClock: boolean;
}

/** Turns records into rows whose ids are the same wherever a run began. */
export class RowMaker {
  private readonly normalizer: Normalizer;
  private lastGiven = 0;
  private previous: { readonly file: string; readonly time: number } | undefined;

  constructor(
    options: NormalizeOptions,
    private readonly report: Report,
  ) {
    this.normalizer = createNormalizer(options);
  }

  /** Records with no time, and none before them in their file, are a millisecond apart from `untimedFrom`. */
  make(records: readonly RawRecord[], untimedFrom: number): Shipment {
    const rows = new Map<string, Row>();
    let usedClock = false;
    for (const raw of records) {
      let made = this.normalize(raw);
      const [first] = made;
      if (!first) continue;
      const previous = this.previous?.file === raw.file ? this.previous : undefined;
      if (!first['event.untimed']) {
        this.previous = { file: raw.file, time: Date.parse(first['@timestamp']) };
      } else {
        if (previous) this.previous = { file: raw.file, time: previous.time + 1 };
        else [this.lastGiven, usedClock] = [Math.max(this.lastGiven + 1, untimedFrom), true];
        made = made.map((row) => withTime(row, previous ? previous.time + 1 : this.lastGiven, raw.line));
      }
      for (const row of made) if (!rows.has(row['event.id'])) rows.set(row['event.id'], row);
    }
    return { rows: [...rows.values()], usedClock };
  }

  private normalize({ file, line, record }: RawRecord): Row[] {
    const { normalizer } = this;
    // An invented time is part of its row's id, which must not depend on the records before this one.
    normalizer.clock.reset();
    try {
      const rows = normalizer.normalize(record);
      if (!normalizer.sources.hasTranscript) return rows;
      const remedy = 'Ship its rows: hookrules normalize PATH | hookrules ship -';
      throw new JobError(`${file} is a transcript, which cannot be read from where an earlier run ended. ${remedy}`);
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      // An upgrade will read this record, so the checkpoint must not pass it.
      if (error.code === 'newer-schema') throw new JobError(`${file}: ${error.message} ${error.remedy}`);
      this.report(error.at({ file, line }));
      return [];
    }
  }
}

/** The flag goes, because queries count a flagged row as part of every period, and would alert on it in each. */
function withTime(row: Row, time: number, line = 0): Row {
  const timed = { ...row, '@timestamp': new Date(time).toISOString() };
  delete timed['event.untimed'];
  // Where the agent does not number its calls, the line tells a call from its retry.
  if (row.tool_use_id === undefined) timed['event.id'] = hash('sha256', `${row['event.id']}:${line}`).slice(0, 32);
  return timed;
}
