import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createFile } from '../create-file.js';
import { readTemplate } from './templates.js';

/** Each file of a new site, and its template. */
const FILES = {
  'hookrules.yaml': 'site/hookrules.yaml',
  'rules/discovery/example.yaml': 'site/example.yaml',
  '.github/workflows/hookrules.yml': 'site/workflow.yml',
  '.gitignore': 'site/gitignore',
};

export interface InitResult {
  readonly files: readonly { readonly path: string; readonly created: boolean }[];
  /** The workflow and the editor hints need the package in the site's own `node_modules`. */
  readonly isInstalled: boolean;
}

/** Makes a folder a repository of rules. A file that is already there is kept. */
export function initSite(directory: string): InitResult {
  return {
    files: Object.entries(FILES).map(([path, template]) => ({
      path,
      created: createFile(join(directory, path), readTemplate(template)),
    })),
    isInstalled: existsSync(join(directory, 'node_modules', 'hookrules')),
  };
}
