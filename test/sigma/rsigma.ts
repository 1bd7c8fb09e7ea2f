import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import type { Row } from '../../schema/row.js';
import { timeOf, type Case } from '../differential/case.js';
import { installRsigma } from '../tooling/rsigma/install.js';
import { compile, type SigmaEngine } from './compare.js';

/** Unicode folds these to ASCII letters: the Kelvin sign, the long s, and the dotted capital I. */
const FOLDS_TO_ASCII = /[\u212a\u017f\u0130]/;

interface Result {
  /** Base rules, which it reports too, lack this. */
  readonly custom_attributes?: { readonly hookrules?: object };
  readonly event?: { readonly position: number };
  readonly events?: readonly { readonly position: number }[];
}

/** rsigma evaluates Sigma itself, with sliding windows, over rows in time order. */
export const rsigma: SigmaEngine = {
  traits: { ordersTies: true, dropsAbsentKeys: true, foldsKeys: false, pcreAnchors: false },

  admit: ({ rows }) => rows.filter((row) => !FOLDS_TO_ASCII.test(JSON.stringify(row))).map(inWholeSeconds),

  async run(cases) {
    const program = await installRsigma();
    const folder = await mkdtemp(join(tmpdir(), 'hookrules-'));
    try {
      const results: number[][] = [];
      for (const testCase of cases) results.push(await runCase(program, join(folder, 'rule.yml'), testCase));
      return results;
    } finally {
      await rm(folder, { recursive: true });
    }
  },
};

async function runCase(program: string, file: string, testCase: Case): Promise<number[]> {
  await writeFile(file, compile(testCase).text);
  const input = testCase.rows
    .map((row, position) => ({ ...row, position }))
    .sort((a, b) => timeOf(a) - timeOf(b))
    .map((row) => `${JSON.stringify(row)}\n`);
  const evidence = ['--include-event', '--correlation-event-mode=full', '--max-correlation-events=1'];
  const { stdout } = await execa(program, ['engine', 'eval', '--rules', file, ...evidence], {
    input: input.join(''),
  });
  return stdout
    .split('\n')
    .filter((line) => line !== '')
    .map((line) => JSON.parse(line) as Result)
    .filter((result) => result.custom_attributes?.hookrules)
    .map(({ event, events }) => (event ?? events![0]!).position);
}

function inWholeSeconds(row: Row): Row {
  return { ...row, '@timestamp': row['@timestamp'].replace(/\.\d+Z$/, '.000Z') };
}
