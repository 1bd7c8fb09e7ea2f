import { joinWords } from '../../schema/row.js';
import { baseName } from '../path.js';
import { Arguments } from './arguments.js';
import { Call } from './call.js';
import { isDryRun } from './dry-run.js';
import { runFile, writtenProgram } from './effects/files.js';
import { redirectInput, redirectOutput, takesOutput } from './effects/redirects.js';
import { notePasswords } from './effects/secrets.js';
import { assign, set, show } from './effects/settings.js';
import { LIMITS } from './limits.js';
import { languageOfScript } from './programs/interpreters.js';
import { Program } from './programs/program.js';
import { findProgram } from './programs/table.js';
import { applyRoles, referToArguments } from './roles.js';
import type { Shell, Surroundings } from './shell.js';
import { statementText } from './statement-text.js';
import { EMPTY, originOf, PROGRAM_OUTPUT, withText, type Value } from './value.js';

/** Its `-pVALUE` may be anything, so it stays one word, in which masking can find a secret. */
const UNKNOWN_PROGRAM = new Program({ wordOptions: true, run: referToArguments });
const ASSIGNMENT = /^[a-z_]\w*=/i;

/** Runs one statement by the program table, and gives what it prints. Without words, only its surroundings count. */
export function runStatement(shell: Shell, argv: readonly Value[], around: Surroundings): Value {
  const { assignments } = around;
  if (assignments === undefined || argv.length === 0) return runProgram(shell, argv, around);
  const { variables } = shell.scope;
  const withFrom = (index: number): Value => {
    const [name, value] = assignments[index] ?? [];
    if (name === undefined || value === undefined) return runProgram(shell, argv, around);
    return variables.during(name, [value], () => (assign(shell, name, [value]), withFrom(index + 1)));
  };
  if (assignments.length > LIMITS.assignments) shell.flag('limit');
  return withFrom(Math.max(0, assignments.length - LIMITS.assignments));
}

function runProgram(shell: Shell, argv: readonly Value[], around: Surroundings): Value {
  const typed = argv[0]?.text ?? '';
  const byPath = (typed.includes('/') || typed.includes('\\')) && !shell.substitutions.has(typed);
  const original = byPath && shell.originals.size > 0 ? originalOf(shell, typed) : typed;
  const name = (byPath ? baseName(original) : original).replace(/\.(?:exe|cmd)$/i, '');
  const program = around.program ?? findProgram(name, shell.context.programs);
  const args = new Arguments(program ?? UNKNOWN_PROGRAM, argv);
  const { entry } = args.program;

  const { scope } = shell;
  const { cwd, elevated, captured } = scope;
  for (const folder of args.of('directory')) shell.changeDirectory(folder.text);
  notePasswords(shell, args, around.stdin);
  scope.elevated ||= entry.elevates === true;
  let output = entry.wrapper === true ? unwrap(shell, name, args, around) : undefined;
  if (output === undefined) {
    const call = new Call(shell, program ? name.toLowerCase() : name, statementText(argv, around), args.subcommand);
    if (argv.length > 0) describeArguments(call, args, program !== undefined);
    const inner = scope.cwd;
    // Redirects belong to the shell, so `git -C elsewhere log > file` writes here.
    scope.cwd = cwd;
    applySurroundings(call, around);
    scope.cwd = inner;
    scope.captured ||= around.redirects?.some(takesOutput) === true;
    output = perform(call, args, byPath);
    show(call, output);
    if (inner !== cwd) scope.cwd = cwd;
    if (around.redirects !== undefined) output = redirectOutput(call, around.redirects, output);
  } else if (args.roles.has('directory')) {
    scope.cwd = cwd;
  }
  scope.elevated = elevated;
  scope.captured = captured;
  return shell.afford(output.sources.length) ? output : PROGRAM_OUTPUT;
}

/** A program that the line has copied or linked under another name is still that program. */
function originalOf(shell: Shell, typed: string): string {
  const path = shell.resolve(typed);
  const original = shell.originals.get(path)?.path ?? path;
  return findProgram(baseName(original), shell.context.programs) === undefined ? typed : original;
}

/** Runs a wrapper's command in its place. Undefined where it has none. */
function unwrap(shell: Shell, name: string, args: Arguments, around: Surroundings): Value | undefined {
  const words = args.of('command');
  const start = words.findIndex(({ text }) => text !== '-' && !ASSIGNMENT.test(text));
  if (start === -1) return undefined;
  const added = words.slice(0, start).flatMap((word) => {
    const equals = word.text.indexOf('=');
    return equals === -1 ? [] : [[word.text.slice(0, equals), withText(word, word.text.slice(equals + 1))] as const];
  });
  const inner = added.length === 0 ? around : { ...around, assignments: [...(around.assignments ?? []), ...added] };
  const { scope } = shell;
  const { wrappers } = scope;
  scope.wrappers = [...wrappers, name];
  const output = shell.deeper(() => runStatement(shell, words.slice(start), inner));
  scope.wrappers = wrappers;
  return output;
}

function describeArguments({ exec }: Call, args: Arguments, known: boolean): void {
  exec['process.known'] = known;
  if (args.options.length > 0) {
    const options: string[] = [];
    for (const { name, value } of args.options) {
      options.push(name);
      if (value !== undefined) options.push(`${name}=${value.text}`);
    }
    exec['process.options'] = joinWords(options);
  }
  if (args.operands.length > 0) exec['process.operands'] = joinWords(args.operands.map(({ text }) => text));
}

function applySurroundings(call: Call, { stdin, redirects, assignments, spelling }: Surroundings): void {
  call.stdin = stdin;
  call.spelling = spelling;
  if (assignments !== undefined) for (const [name, value] of assignments) set(call, 'environment', name, value.text);
  if (redirects !== undefined) redirectInput(call, redirects);
}

function perform(call: Call, args: Arguments, byPath: boolean): Value {
  const [word] = args.argv;
  if (word === undefined) return call.stdin ?? EMPTY;
  if (word.sources.length > 0) {
    const origin = originOf(word);
    if (origin === 'fetch' || origin === 'socket' || origin === 'decode') call.exec['process.code_origin'] = origin;
  }
  const file = byPath ? word : writtenProgram(call, word.text);
  const content = file && runFile(call, file);
  if (content !== undefined && args.program === UNKNOWN_PROGRAM && content.sources.length + content.text.length > 1) {
    return call.interpret(languageOfScript(content.text), content, args.argv);
  }
  if (isDryRun(args, args.program !== UNKNOWN_PROGRAM)) {
    call.exec['process.dry_run'] = true;
    return PROGRAM_OUTPUT;
  }
  return (args.program.entry.run ?? applyRoles)(call, args);
}
