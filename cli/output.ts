import { once } from 'node:events';
import { formatDiagnostic } from '../report/diagnostics.js';
import { paintFor } from '../report/text.js';
import type { Diagnostic } from '../schema/diagnostic.js';

const CHUNK_LENGTH = 1 << 16;

/** Writes data to standard output, waiting for a slow reader so that memory stays flat. */
export async function write(data: string | Uint8Array): Promise<void> {
  if (data.length > 0 && !process.stdout.write(data)) await once(process.stdout, 'drain');
}

/** As `write`, for many small parts. */
export async function print(parts: Iterable<string>): Promise<void> {
  let chunk = '';
  for (const part of parts) {
    if ((chunk += part).length < CHUNK_LENGTH) continue;
    await write(chunk);
    chunk = '';
  }
  await write(chunk);
}

/** Writes diagnostics to standard error. An error among them makes the exit status 1. */
export function report(diagnostics: readonly Diagnostic[]): void {
  const paint = paintFor(process.stderr);
  for (const diagnostic of diagnostics) {
    process.stderr.write(formatDiagnostic(diagnostic, paint));
    if (diagnostic.level === 'error') process.exitCode = 1;
  }
}
