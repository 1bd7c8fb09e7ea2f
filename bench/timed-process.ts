// Runs and times whole processes, for the benchmarks that compare them side by side.

import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export interface Run {
  readonly seconds: number;
  /** The peak of resident memory. Known only for a command made by `withMemory`. */
  readonly megabytes: number;
}

interface RunOptions {
  /** Files for standard input and output. */
  readonly input?: string;
  readonly output?: string;
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string>>;
}

export const NODE = process.execPath;
const REPORT_MEMORY = `data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))`;
const PARSE_ONLY = `import fs from 'node:fs'; import { createInterface } from 'node:readline'; import zlib from 'node:zlib';
  const path = process.argv[1];
  if (fs.statSync(path).isDirectory()) {
    for (const name of fs.readdirSync(path)) JSON.parse(fs.readFileSync(path + '/' + name, 'utf8'));
  } else {
    const input = path.endsWith('.gz') ? fs.createReadStream(path).pipe(zlib.createGunzip()) : fs.createReadStream(path);
    for await (const line of createInterface({ input })) JSON.parse(line);
  }`;

const folder = mkdtempSync(join(tmpdir(), 'hookrules-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
process.on('SIGINT', () => process.exit(130));

/** A path in a folder that is every process's home, and is removed at the end. */
export function at(name: string): string {
  return join(folder, name);
}

export function run([program = '', ...args]: readonly string[], options: RunOptions = {}): Run {
  const input = options.input === undefined ? 'ignore' : openSync(options.input, 'r');
  const output = openSync(options.output ?? at('output'), 'w');
  const start = performance.now();
  const { status, stderr, error } = spawnSync(program, args, {
    stdio: [input, output, 'pipe'],
    cwd: options.cwd,
    env: { PATH: process.env.PATH, HOME: folder, ...options.env },
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const seconds = (performance.now() - start) / 1000;
  closeSync(output);
  if (input !== 'ignore') closeSync(input);
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${error?.message ?? stderr.slice(0, 500)}`);
  return { seconds, megabytes: Number([...stderr.matchAll(/^peak (\d+)/gm)].at(-1)?.[1]) / 1024 };
}

/** The seconds of the quickest run. */
export function bestOf(count: number, command: readonly string[]): number {
  return Math.min(...Array.from({ length: count }, () => run(command).seconds));
}

export function hookrules(...args: string[]): string[] {
  return [NODE, resolve('dist/cli/hookrules.cjs'), ...args];
}

/** A Node command that also reports its memory. */
export function withMemory(command: readonly string[]): string[] {
  return command.toSpliced(1, 0, '--import', REPORT_MEMORY);
}

/** The yardstick: one thread that only reads and parses the lines of a file, or a folder's files of one record. */
export function parsingAlone(log: string): string[] {
  return [NODE, '--input-type=module', '-e', PARSE_ONLY, log];
}
