import { availableParallelism } from 'node:os';
import { Tinypool } from 'tinypool';
import { readAhead, taskFor, type Plan, type ReadAhead, type Stretch, type Task } from './task.js';

/** Each costs about 90 MB. */
const MOST_WORKERS = 3;
/** Enough that a worker does not run dry while this thread reads a share of its own. */
const STRETCHES_PER_WORKER = 4;

/** Shares the reading ahead between this thread and a worker for each other core. */
export class Crew<Yield> {
  private readonly pool: Tinypool | undefined;
  private readonly own: Task<Yield>;
  /** How many more stretches the workers can take. None until they have started. */
  private room = 0;

  constructor(plan: Plan) {
    this.own = taskFor(plan) as Task<Yield>;
    const threads = Math.min(availableParallelism() - 1, MOST_WORKERS);
    if (threads === 0) return;
    // The build's bundle of worker.ts, which loads far sooner than its modules one by one.
    const filename = new URL('../../library/worker.js', import.meta.url).href;
    this.pool = new Tinypool({
      filename,
      workerData: plan,
      minThreads: threads,
      maxThreads: threads,
      concurrentTasksPerWorker: STRETCHES_PER_WORKER,
      // More room for young objects costs memory and gains no time.
      resourceLimits: { maxYoungGenerationSizeMb: 24 },
    });
    // Where no worker can start, as in a bundle that lacks its file, this thread does it all.
    this.pool.on('error', () => (this.room = -Infinity));
    void this.pool.run({ segments: [], invented: 0 }).then(
      () => (this.room += threads * STRETCHES_PER_WORKER),
      () => undefined,
    );
  }

  /** Undefined also where a worker failed: reading the stretch in its turn will meet the fault, or get past it. */
  async readAhead(stretch: Stretch): Promise<ReadAhead<Yield> | undefined> {
    if (!this.pool || this.room <= 0) return readAhead(this.own, stretch);
    this.room--;
    const result = await (this.pool.run(stretch) as Promise<ReadAhead<Yield> | undefined>).catch(() => undefined);
    this.room++;
    return result;
  }

  async dismiss(): Promise<void> {
    await this.pool?.destroy();
  }
}
