import type * as Bash from 'unbash';
import { withRedirects } from '../effects/redirects.js';
import { concat, literal, PROGRAM_OUTPUT, type Value } from '../value.js';
import { assignFrom, expandFields, expandWord, type Expander } from './expand.js';
import { resolveRedirects } from './redirects.js';

/** Expands a command's words, runs the program or function that they name, and gives what it prints. */
export function runSimpleCommand(
  expander: Expander,
  node: Bash.Command,
  source: string,
  piped: Value | undefined,
): Value {
  const { shell } = expander;
  const argv = node.name === undefined ? [] : expandFields(expander, node.name);
  let first = -1;
  let last = -1;
  for (const word of node.suffix) {
    if (word.type === 'Word') for (const field of expandFields(expander, word)) argv.push(field);
    else if (word.type === 'Assignment') argv.push(declaration(expander, word));
    else continue;
    if (first === -1) first = word.pos;
    last = word.end;
  }
  const assignments = node.prefix.length === 0 ? undefined : assignmentsOf(expander, node);
  const { redirects, stdin = piped } = resolveRedirects(expander, node.redirects, argv[0]?.text === 'exec');
  const defined = shell.functions.size === 0 ? undefined : shell.functions.get(argv[0]?.text ?? '');
  let output: Value;
  if (defined === undefined) {
    const spelling = first === -1 ? undefined : source.slice(first, last);
    output = shell.run(argv, { stdin: argv.length > 0 ? stdin : undefined, redirects, assignments, spelling });
  } else if (redirects === undefined) {
    output = defined(argv.slice(1), stdin);
  } else {
    output = withRedirects(shell, argv, redirects, stdin, (input) => defined(argv.slice(1), input));
  }
  // A `>(command)` that nothing was written to still runs.
  if (shell.sinks.size > 0) for (const sink of [...shell.sinks.values()]) sink(PROGRAM_OUTPUT);
  return output;
}

/** Without a program they hold for the rest of the line. */
function assignmentsOf(expander: Expander, node: Bash.Command): [string, Value][] | undefined {
  const assignments: [string, Value][] = [];
  for (const item of node.prefix) {
    if (item.type !== 'Assignment') continue;
    const { name, value } = item;
    const isForProgram = node.name !== undefined && value.type === 'Word';
    assignments.push([name, isForProgram ? expandWord(expander, value) : assignFrom(expander, item)]);
  }
  return assignments.length === 0 ? undefined : assignments;
}

/** An argument of `export`, `local` and the like. */
function declaration(expander: Expander, item: Bash.Assignment): Value {
  const value = assignFrom(expander, item);
  return item.value.type === 'ArrayValue' ? literal(item.name) : concat([literal(`${item.name}=`), value]);
}
