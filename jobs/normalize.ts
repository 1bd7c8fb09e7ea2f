import { readRows } from '../normalize/input/read.js';
import type { ReadOptions } from '../normalize/input/segments.js';
import type { NormalizeOptions } from '../normalize/normalizer.js';
import { jsonLine } from '../report/text.js';
import type { Row } from '../schema/row.js';
import { readCommitRows, type CommitRange } from './git/rows.js';
import { Printer } from './parallel/printer.js';
import { readInParallel } from './parallel/read-in-parallel.js';

export { createNormalizer, type Normalizer } from '../normalize/normalizer.js';
export { readRows, type CommitRange, type NormalizeOptions };

/** Log files, folders and `-` for standard input; or commits. */
export type Input = readonly string[] | CommitRange;

export function readInput(input: Input, options: NormalizeOptions & ReadOptions): AsyncGenerator<Row[]> {
  return 'range' in input ? readCommitRows(input, options) : readRows(input, options);
}

/** The rows of `readInput` as JSON Lines. Large files are read on all cores. */
export async function* printInput(
  input: Input,
  options: NormalizeOptions & ReadOptions,
): AsyncGenerator<Uint8Array | string> {
  const { content, programs } = options;
  if ('range' in input) for await (const rows of readCommitRows(input, options)) yield rows.map(jsonLine).join('');
  else
    yield* readInParallel(input, new Printer({ kind: 'print', normalize: { content, programs } }), {
      ...options,
      followsPipes: true,
    });
}
