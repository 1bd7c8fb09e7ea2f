// What a merge did by itself. The changes that it only brings in belong to other commits, inside the range or not.
// Starting git takes longer than most comparisons, so each process serves many merges.

import { git } from './command.js';
import type { Commit } from './commits.js';
import { readChangedFiles, type Comparison, type Difference } from './differences.js';

/** As many pairs of ids as fit a command line on Windows. */
const PAIRS_AT_ONCE = 200;

/**
 * For each parent of each merge, the paths to report in the comparison with it: those where the merge differs from
 * every parent, and those where it drops a change that this parent had made, as a merge that undoes a new hook does.
 */
export async function ownPaths(repository: string, merges: readonly Commit[]): Promise<Map<Commit, Set<string>[]>> {
  const bases = await basesOf(repository, merges);
  const comparisonsOf = (merge: Commit): Comparison[] => {
    const { commit, parents } = merge;
    const base = bases.get(merge);
    const sinceBase = base === undefined ? [] : parents.map((parent) => ({ commit: parent, parent: base }));
    return [...parents.map((parent) => ({ commit, parent })), ...sinceBase];
  };
  const result = new Map<Commit, Set<string>[]>();
  let answers: Difference[][] = [];
  for await (const files of readChangedFiles(repository, merges.flatMap(comparisonsOf))) {
    const merge = merges[result.size] as Commit;
    if (answers.push(files) < comparisonsOf(merge).length) continue;
    result.set(merge, attribute(answers.slice(0, merge.parents.length), answers.slice(merge.parents.length)));
    answers = [];
  }
  return result;
}

/** Takes, for each parent, how the merge differs from it and what it changed since the base. */
function attribute(sinceParents: readonly Difference[][], sinceBase: readonly Difference[][]): Set<string>[] {
  const differing = sinceParents.map((files) => new Set(files.flatMap(pathsOf)));
  const reported = new Set<string>();
  return sinceParents.map((files, index) => {
    // Unrelated histories have no base, so each parent made all the files that it has.
    const itsChanges = new Set((sinceBase[index] ?? files.filter(({ before }) => before)).flatMap(pathsOf));
    const isOwn = (path: string): boolean => itsChanges.has(path) || differing.every((paths) => paths.has(path));
    const own = new Set(files.flatMap(pathsOf).filter((path) => !reported.has(path) && isOwn(path)));
    for (const path of own) reported.add(path);
    return own;
  });
}

/** The common ancestor of each merge's parents, found by taking in one more parent at a time. */
async function basesOf(repository: string, merges: readonly Commit[]): Promise<Map<Commit, string | undefined>> {
  const bases = new Map(merges.map((merge) => [merge, merge.parents[0]]));
  for (let next = 1, open = merges; open.length > 0; next++) {
    for (let start = 0; start < open.length; start += PAIRS_AT_ONCE) {
      const some = open.slice(start, start + PAIRS_AT_ONCE);
      const pairs = some.map((merge) => `${bases.get(merge)}...${merge.parents[next]}`);
      // Unlike merge-base, rev-parse takes many pairs. For each it prints both ends, then any bases behind a `^`.
      const printed = (await git(repository, ['rev-parse', ...pairs])).join(' ');
      const answers = [...printed.matchAll(/\w+ \w+(?: \^(\w+))?(?: \^\w+)*/g)];
      some.forEach((merge, index) => bases.set(merge, answers[index]?.[1]));
    }
    open = open.filter((merge) => merge.parents.length > next + 1 && bases.get(merge) !== undefined);
  }
  return bases;
}

export function pathsOf({ before, after }: Difference): string[] {
  return [before, after].flatMap((version) => version?.path ?? []);
}
