import type { Draft } from '../schema/draft.js';
import type { Row } from '../schema/row.js';
import type { Activity, Context } from './activity.js';
import { isHookPayload, recogniseAgent } from './agents/registry.js';
import { withoutContent } from './content.js';
import { Drafter, type Entry, type NormalizeOptions } from './drafter.js';
import { originalOf, readEnvelope, unwrap, wrappedPayload, type Envelope } from './envelope.js';
import { isObject, type JsonObject } from './json.js';
import { maskSecrets } from './mask/secrets.js';
import { RecordError } from './record-error.js';
import type { Moment } from './shared.js';
import { SourceReader } from './sources/registry.js';
import { isStoredRow, readStoredRow } from './stored-row.js';
import { readTimestamp, UntimedClock } from './time.js';

export type { Entry, NormalizeOptions };

export interface Normalizer {
  /** The rows of one parsed log record, in any envelope. Throws a `RecordError` for one that it cannot read. */
  normalize(record: unknown): Row[];
  /** The first half of `normalize`, and the only one that throws: what the record reports. */
  read(record: unknown): Entry[];
  /** A draft of each entry's rows. It is quicker for many entries at once. */
  draft(entries: readonly Entry[]): Draft[];
  /** Places the records that have no time. */
  readonly clock: UntimedClock;
  /** Remembers the lines of the transcript that is being read. */
  readonly sources: SourceReader;
}

/** More than any chain of collector, shipper and export adds. */
const MOST_WRAPPERS = 8;
const NO_ENVELOPE = readEnvelope({}, {});

/**
 * A record's rows depend on no other record, apart from a transcript's lines and the time given to one that has none.
 * `isWanted` leaves events out before anything in them is analysed.
 */
export function createNormalizer(options: NormalizeOptions = {}, isWanted?: (context: Context) => boolean): Normalizer {
  const clock = new UntimedClock();
  const sources = new SourceReader();
  const drafter = new Drafter(options);

  function read(record: unknown): Entry[] {
    if (!isObject(record)) throw unrecognised('It is not a JSON object.');
    const entries: Entry[] = [];
    addLayer(entries, record, NO_ENVELOPE, 0);
    return entries;
  }

  function addLayer(entries: Entry[], layer: JsonObject, outer: Envelope, depth: number): void {
    if (depth > MOST_WRAPPERS) throw unrecognised('It is nested too deeply.');
    if (isStoredRow(layer)) return addStored(entries, readStoredRow(layer));
    const envelope = readEnvelope(layer, outer);
    const inner = originalOf(layer) ?? wrappedPayload(layer);
    if (inner) return addLayer(entries, inner, envelope, depth + 1);
    const activities = isHookPayload(layer) ? recogniseAgent(layer, envelope.agent).read(layer) : sources.read(layer);
    if (activities) return addActivities(entries, activities, envelope);
    const records = unwrap(layer);
    if (records === undefined) throw unrecognised(`It has ${describeKeys(layer)}.`);
    for (const record of records) addLayer(entries, record, envelope, depth + 1);
  }

  function addStored(entries: Entry[], row: Row): void {
    if (isWanted?.(row) === false) return;
    if (options.content) entries.push({ row });
    else if (row['event.action'] !== 'content') entries.push({ row: withoutContent(row) });
  }

  function addActivities(entries: Entry[], activities: readonly Activity[], envelope: Envelope): void {
    let ofRecord: Moment | undefined;
    for (const activity of activities) {
      const moment =
        activity.time === undefined
          ? (ofRecord ??= momentOf(envelope.loggedAt ?? envelope.time))
          : momentOf(activity.time);
      if (isWanted?.(activity.context) !== false) entries.push({ activity, envelope, moment });
    }
  }

  function momentOf(time: unknown): Moment {
    if (time === undefined) return { timestamp: clock.next(), untimed: true };
    const timestamp = readTimestamp(time);
    clock.previous = timestamp;
    return { timestamp, untimed: false };
  }

  const draft = (entries: readonly Entry[]): Draft[] => drafter.draft(entries);
  return { normalize: (record) => finishAll(draft(read(record))), read, draft, clock, sources };
}

export function finishAll(drafts: readonly Draft[], rows: Row[] = []): Row[] {
  for (const draft of drafts) {
    for (let position = 0; position < draft.effects.length; position++) {
      for (const row of draft.finish(position)) rows.push(row);
    }
  }
  return rows;
}

function unrecognised(detail: string): RecordError {
  return new RecordError(
    'unrecognised-record',
    `The record is no hook event, row or other known log record. ${detail}`,
    'Log each payload whole, bare or as {"logged_at": …, "event": PAYLOAD}. docs/logs.md lists the forms.',
  );
}

function describeKeys(record: JsonObject): string {
  const keys = Object.keys(record);
  const shown = keys.slice(0, 5).map((key) => JSON.stringify(maskSecrets(key).slice(0, 40)));
  return keys.length === 0 ? 'no keys' : `the keys ${shown.join(', ')}${keys.length > shown.length ? ' and more' : ''}`;
}
