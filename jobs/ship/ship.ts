import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { retrying } from '../../deploy/failure.js';
import type { Sink } from '../../deploy/sink.js';
import type { Row } from '../../schema/row.js';
import type { Siem } from '../../schema/site.js';
import { openSink, openSource } from './endpoints.js';
import { HEARTBEAT_INTERVAL, heartbeatRow } from './heartbeat.js';
import type { ShipFrom, ShipOptions, ShipSettings } from './options.js';
import { RowMaker } from './row-maker.js';
import type { Batch, Source } from './source.js';
import { StateFolder } from './state-folder.js';

export interface ShipResult {
  /** Rows that the SIEM acknowledged, with those that it had already. */
  readonly stored: number;
  readonly rejected: number;
  /** Where rejected rows are kept. */
  readonly rejectedFile: string;
}

const POLL_INTERVAL = 5000;

/** Sends the rows of all that is new since the checkpoint. With `follow`, it goes on until `signal` ends it. */
export async function ship(
  settings: ShipSettings,
  from: ShipFrom,
  to: Siem,
  options: ShipOptions,
): Promise<ShipResult> {
  const { follow, signal, pollInterval = POLL_INTERVAL } = options;
  // A service outlasts an outage; a single run says that it failed.
  const patient = { ...options, retries: options.retries ?? (follow ? Infinity : undefined) };
  const source = await openSource(from, patient, (path): boolean => state.files.includes(resolve(path)));
  const sink = await openSink(to, settings.siem, patient);
  const state = new StateFolder(source, sink, options.state);
  const shipper = new Shipper(settings, sink, state, options);
  try {
    do {
      await retrying(patient, () => shipper.catchUp(source));
    } while (follow && !source.isFinite && (await sleep(pollInterval, true, { signal })));
  } catch (error) {
    if (!signal?.aborted) throw error;
  }
  return { stored: shipper.stored, rejected: shipper.rejected, rejectedFile: state.rejectedFile };
}

class Shipper {
  stored = 0;
  rejected = 0;
  private readonly maker: RowMaker;
  private nextHeartbeat = 0;

  constructor(
    { programs }: ShipSettings,
    private readonly sink: Sink,
    private readonly state: StateFolder,
    private readonly options: ShipOptions,
  ) {
    this.maker = new RowMaker({ content: options.content, programs }, options.onDiagnostic);
  }

  async catchUp(source: Source): Promise<void> {
    for await (const batch of source.read(this.state.progress.position)) {
      await this.deliver(batch);
      await this.beat();
    }
    await this.beat();
  }

  private async deliver({ records, position }: Batch<unknown>): Promise<void> {
    const { state } = this;
    const { untimedFrom = Date.now() } = state.progress;
    const { rows, usedClock } = this.maker.make(records, untimedFrom);
    // If only some of these rows get through, the rest must later take their places among them.
    if (usedClock) state.save({ ...state.progress, untimedFrom });
    this.stored += await this.send(rows);
    state.save({ position });
  }

  /** A single run sends none, since the SIEM would then wait for the next. */
  private async beat(): Promise<void> {
    const now = Date.now();
    if (!this.options.follow || now < this.nextHeartbeat) return;
    this.nextHeartbeat = now + HEARTBEAT_INTERVAL;
    await this.send([heartbeatRow(now)]);
  }

  /** Gives the number of rows that were stored. */
  private async send(rows: readonly Row[]): Promise<number> {
    const rejections = await this.sink.send(rows);
    this.state.keep(rejections);
    this.rejected += rejections.length;
    if (rejections[0]) {
      this.options.onDiagnostic({
        file: this.state.rejectedFile,
        level: 'error',
        code: 'rejected-rows',
        message: `The SIEM rejected ${rejections.length} of ${rows.length} rows, which are kept here with its reasons.`,
        remedy: 'Mend the cause, then ship this file, with another --state or none.',
      });
    }
    return rows.length - rejections.length;
  }
}
