import { join } from 'node:path';
import { execa } from 'execa';
import { assembleElasticsearch } from '../elasticsearch/assemble.js';
import { findJdk } from '../elasticsearch/jdk.js';

export interface RlikeCase {
  /** In Lucene's syntax, without the escapes of an ES|QL string literal. */
  readonly pattern: string;
  readonly texts: readonly string[];
}

export type RlikeVerdict =
  | { readonly kind: 'compiled'; /** One for each text. */ readonly matches: readonly boolean[] }
  | { readonly kind: 'too-complex' }
  | { readonly kind: 'invalid' };

const PROGRAM = join(import.meta.dirname, 'Rlike.java');

/** What the test node's own Lucene makes of each pattern. A call starts a JVM, so pass all cases at once. */
export async function runInLucene(cases: readonly RlikeCase[]): Promise<RlikeVerdict[]> {
  const java = join(await findJdk(), 'bin', 'java');
  const libraries = join(await assembleElasticsearch(), 'lib', '*');
  const input = cases.map(({ pattern, texts }) => `${[pattern, ...texts].map(toBase64).join(',')}\n`).join('');
  const { stdout } = await execa(java, ['--class-path', libraries, PROGRAM], { input, lines: true });
  return stdout.map((line) => JSON.parse(line) as RlikeVerdict);
}

function toBase64(text: string): string {
  return Buffer.from(text).toString('base64');
}
