import { existsSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { JobError } from '../schema/diagnostic.js';

const SITE_FILES = ['hookrules.yaml', 'hookrules.yml'];

/** The installed package, which holds the pack's `rules/` and `testdata/`. */
export function packDirectory(): string {
  return dirname(createRequire(import.meta.url).resolve('hookrules/package.json'));
}

/** The `hookrules.yaml` of a folder that was named, which must have one, or else the nearest from the current one up. */
export function findSiteFile(directory?: string): string | undefined {
  if (directory !== undefined) {
    const file = siteFileIn(resolve(directory));
    if (!file) throw new JobError(`There is no hookrules.yaml in ${directory}. "hookrules init" makes one.`);
    return file;
  }
  for (let folder = process.cwd(); ; folder = dirname(folder)) {
    const file = siteFileIn(folder);
    if (file || folder === dirname(folder)) return file;
  }
}

export function siteFileIn(folder: string): string | undefined {
  return siteFilesIn(folder)[0];
}

export function siteFilesIn(folder: string): string[] {
  return SITE_FILES.map((name) => join(folder, name)).filter(existsSync);
}

export function isSameFolder(a: string, b: string): boolean {
  return realpathSync(a) === realpathSync(b);
}
