// One `sigma convert` process over several rules, with its output taken apart by rule.

import { randomUUID } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { inTemporaryFolder } from '../temporary-folder.js';
import { errorIn, runSigmaCli, type SigmaCli } from './sigma-cli.js';

export interface SigmaFile {
  readonly id: string;
  readonly text: string;
}

export interface BatchOptions extends SigmaCli {
  readonly backend: string;
  readonly pipeline?: object;
  /** The backend's own options, each `key=value`. */
  readonly backendOptions: readonly string[];
}

export type BatchResult =
  /** Both maps are by rule id. */
  | { readonly kind: 'finished'; readonly queries: Map<string, string>; readonly refusals: Map<string, string> }
  /** One of the rules stopped the process, and there is no query for any. */
  | { readonly kind: 'stopped'; readonly reason: string }
  /** The backend bypasses the pipeline's last step, so its queries cannot be told apart. */
  | { readonly kind: 'unmarked' };

export async function convertBatch(files: readonly SigmaFile[], options: BatchOptions): Promise<BatchResult> {
  const only = files.length === 1 ? files[0] : undefined;
  const marker = randomUUID();
  return inTemporaryFolder(async (folder) => {
    const rules = join(folder, 'rules');
    const pipeline = join(folder, 'pipeline.json');
    await mkdir(rules);
    for (const { id, text } of files) await writeFile(join(rules, `${id}.yml`), text);
    await writeFile(
      pipeline,
      JSON.stringify({ ...options.pipeline, postprocessing: only ? [] : [markQueries(marker)] }),
    );

    const args = [
      'convert',
      `--target=${options.backend}`,
      `--pipeline=${pipeline}`,
      ...options.backendOptions.map((option) => `--backend-option=${option}`),
      // Skipping a base rule would hide why its correlation then fails.
      only ? '--fail-unsupported' : '--skip-unsupported',
      rules,
    ];
    const { succeeded, stdout, stderr } = await runSigmaCli(args, options);
    if (!succeeded) return { kind: 'stopped', reason: withoutPlace(errorIn(stderr)) };
    const queries = only ? new Map([[only.id, stdout.trim()]]) : queriesIn(stdout, marker);
    return queries ? { kind: 'finished', queries, refusals: refusalsIn(stderr) } : { kind: 'unmarked' };
  });
}

/**
 * sigma-cli prints queries without their rules' names, so each is enclosed: marker, name, space, query, marker. Base
 * rules lack the `hookrules` attribute, and stay as they are.
 */
function markQueries(marker: string): object {
  const marked = `${marker}{{ rule.name }} {{ query if query is string else query | tojson }}${marker}`;
  const template = `{% if 'hookrules' in rule.custom_attributes %}${marked}{% else %}{{ query }}{% endif %}`;
  return { type: 'template', template };
}

/** Undefined where there is output that no marker encloses. */
function queriesIn(stdout: string, marker: string): Map<string, string> | undefined {
  const queries = new Map<string, string>();
  for (const [index, part] of stdout.split(marker).entries()) {
    if (index % 2 === 1) {
      const id = part.slice(0, part.indexOf(' '));
      const query = part.slice(id.length).trim();
      queries.set(id, queries.has(id) ? `${queries.get(id)}\n\n${query}` : query);
    } else if (part.trim() !== '') {
      return undefined;
    }
  }
  return queries;
}

/** A file's first complaint is the cause. Its correlation then only misses the base rule that was skipped. */
function refusalsIn(stderr: string): Map<string, string> {
  const lines = [...stderr.matchAll(/[\\/]rules[\\/]([^\\/\s]+)\.yml: (.*)/g)];
  return new Map(lines.toReversed().map(([, id = '', reason = '']) => [id, withoutPlace(reason)]));
}

/** The temporary file's name means nothing to the user, and would be wrong for other rules refused alike. */
function withoutPlace(reason: string): string {
  return reason
    .replace(/^(Feature required for conversion[^:]*|Error while converting): /, '')
    .replace(/ \(while [a-z ]+ rule .*\.yml\)| in \S+\.yml/, '');
}
