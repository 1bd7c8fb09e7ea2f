import { join } from 'node:path';
import { execa } from 'execa';

const SCRIPT = join(import.meta.dirname, 'check.py');

export interface ParserJob {
  /** Of Elasticsearch. It selects the grammar and the functions. */
  readonly version: string;
  /** Each field's type. */
  readonly mappings: Readonly<Record<string, string>>;
  readonly queries: readonly string[];
}

/** What Elastic's offline parser says against each query's syntax, columns and types. Null where it accepts it. */
export async function parserComplaints(job: ParserJob): Promise<(string | null)[]> {
  const { stdout } = await execa('python', [SCRIPT], { input: JSON.stringify(job) });
  return JSON.parse(stdout) as (string | null)[];
}
