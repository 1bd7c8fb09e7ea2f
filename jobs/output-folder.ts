import { existsSync, mkdirSync, mkdtempDisposableSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import type { OutputFile } from '../compilers/target.js';
import { writingTo } from '../schema/failed-write.js';

/** Writes every file in full before any takes its place, so a full disk leaves no half-written one. */
export function writeFiles(directory: string, files: readonly OutputFile[]): void {
  mkdirSync(directory, { recursive: true });
  using staging = mkdtempDisposableSync(join(directory, '.staging-'));
  files.forEach(({ path, content }, index) => {
    writingTo(join(directory, path), () => writeFileSync(join(staging.path, String(index)), content));
  });
  files.forEach(({ path }, index) => {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    renameSync(join(staging.path, String(index)), join(directory, path));
  });
}

/**
 * Writes the files, and removes those of the last run under this name that are no longer among them: the query of a
 * deleted rule must not be deployed again. Nothing else in the folder is touched.
 */
export function replaceOutput(directory: string, name: string, files: readonly OutputFile[]): void {
  const manifest = `bundle/${name}-files.txt`;
  const before = existsSync(join(directory, manifest))
    ? readFileSync(join(directory, manifest), 'utf8').split(/\r?\n/)
    : [];
  const paths = new Set(files.map(({ path }) => path));
  writeFiles(directory, [...files, { path: manifest, content: [...paths].map((path) => `${path}\n`).join('') }]);
  for (const stale of before.filter((path) => !paths.has(path)).map((path) => resolve(directory, path))) {
    if (stale.startsWith(resolve(directory) + sep)) rmSync(stale, { force: true });
  }
}
