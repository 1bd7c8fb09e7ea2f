// Lists of paths, as the programs that find files print them and others take them up.

import { baseName } from '../../path.js';
import type { Call } from '../call.js';
import { touch } from '../effects/files.js';
import { concat, PROGRAM_OUTPUT, withText, type Value } from '../value.js';

const MAX_PAIRS = 256;

/** The pattern for files of a name anywhere below a folder. */
export function below(root: Value, name: string): Value {
  const tail = name.replace(/^(?:\*{1,2}\/|\.\/)+/, '');
  return { ...root, text: `${root.text.replace(/\/$/, '')}/**/${tail}`, glob: true };
}

/** A list of paths as a program prints it, for `xargs` and `$(...)` to take up. */
export function namesOutput(paths: readonly Value[]): Value {
  const { text, opaque, glob } = concat(paths, '\n');
  return { text: `${text}\n`, opaque, glob, sources: PROGRAM_OUTPUT.sources };
}

/** Records a search for names below each root, and gives a pattern for each pair. */
export function matching(call: Call, roots: readonly Value[], names: readonly string[]): Value[] {
  const paths: Value[] = [];
  for (const root of roots) {
    for (const name of names.length === 0 ? [undefined] : names) {
      if (paths.length >= MAX_PAIRS && !call.shell.afford(MAX_PAIRS)) return paths;
      for (const effect of touch(call, 'list', root, undefined, true)) if (name) effect['file.pattern'] = name;
      paths.push(below(root, name ?? '*'));
    }
  }
  return paths;
}

/** The same, as the list that the program prints. */
export function listMatching(call: Call, roots: readonly Value[], names: readonly string[]): Value {
  return namesOutput(matching(call, roots, names));
}

/** A recursive listing. A wildcard at the path's end is a name to search for, as in `dir /s *.pem`. */
export function listBelow(call: Call, path: Value, names: readonly string[] = []): Value {
  const name = baseName(path.text);
  if (!/[*?]/.test(name)) return listMatching(call, [path], names);
  const folder = { ...withText(path, path.text.slice(0, -name.length) || '.'), glob: false };
  return listMatching(call, [folder], name === '*' ? names : [name]);
}
