import { withText, type Value } from '../../value.js';
import { byName, type Entry } from '../program.js';

/** `/Name`, `/name:value` or `/s/q`. Git Bash doubles the slash, to keep it from being read as a path. */
const OPTION = /^(?:\/\/?|-)([a-z?][\w-]*|[a-z](?:\/[a-z])+)(?::(.*))?$/is;

/** An entry for a Windows program, which ignores case. Its options are declared, and stand in rows, as `-name`. */
export function slashed(entry: Entry): Entry {
  const subcommands = new Set(subcommandsOf(entry));
  const respell = (word: Value, index: number): Value[] => {
    const [, names, value] = (index > 0 && OPTION.exec(word.text)) || [];
    const lower = word.text.toLowerCase();
    if (names === undefined) return [subcommands.has(lower) ? withText(word, lower) : word];
    const attached = value === undefined ? '' : `=${value}`;
    return names.split('/').map((name) => withText(word, `-${name.toLowerCase()}${attached}`));
  };
  return { ...entry, wordOptions: true, prepare: (argv) => argv.flatMap(respell) };
}

function subcommandsOf({ subcommands }: Entry): string[] {
  return [...byName(subcommands)].flatMap(([name, entry]) => [name, ...subcommandsOf(entry)]);
}
