import { toStored } from '../../deploy/stored-names.js';
import { openSource } from './endpoints.js';
import type { ShipFrom, ShipOptions, ShipSettings } from './options.js';
import { RowMaker } from './row-maker.js';

export interface Volume {
  readonly rows: number;
  /** Of the rows as JSON, which is what Splunk's licence counts. */
  readonly bytes: number;
}

export interface Estimate {
  readonly total: Volume;
  /** The UTC days that have rows. */
  readonly days: number;
  readonly daily: Volume;
  readonly busiestDay: Volume;
}

/** What shipping the whole source would store. It sends nothing and keeps no checkpoint. */
export async function estimateShipping(
  { programs, siem }: ShipSettings,
  from: ShipFrom,
  options: ShipOptions,
): Promise<Estimate> {
  const source = await openSource(from, options, () => false);
  const maker = new RowMaker({ content: options.content, programs }, options.onDiagnostic);
  const none: Volume = { rows: 0, bytes: 0 };
  const add = (a: Volume, b: Volume): Volume => ({ rows: a.rows + b.rows, bytes: a.bytes + b.bytes });
  const byDay = new Map<string, Volume>();
  for await (const { records } of source.read(undefined)) {
    for (const row of maker.make(records, Date.now()).rows) {
      const day = row['@timestamp'].slice(0, 10);
      const bytes = Buffer.byteLength(JSON.stringify(toStored(row, siem.fields)));
      byDay.set(day, add(byDay.get(day) ?? none, { rows: 1, bytes }));
    }
  }
  const volumes = [...byDay.values()];
  const total = volumes.reduce(add, none);
  const mean = (sum: number): number => Math.round(sum / Math.max(1, volumes.length));
  return {
    total,
    days: volumes.length,
    daily: { rows: mean(total.rows), bytes: mean(total.bytes) },
    busiestDay: volumes.reduce((busiest, day) => (day.bytes > busiest.bytes ? day : busiest), none),
  };
}
