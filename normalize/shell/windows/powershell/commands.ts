import { fieldsOf, listOf, spelled, valuesOf, type Thing } from '../../inline/thing.js';
import { Program } from '../../programs/program.js';
import { findProgram } from '../../programs/table.js';
import { isInput, positionsOf, type Cmdlet } from '../../programs/windows/cmdlet.js';
import { CMDLETS } from '../../programs/windows/cmdlets.js';
import { argument } from '../../programs/windows/words.js';
import { referToArguments } from '../../roles.js';
import type { Redirect, Shell } from '../../shell.js';
import { concat, literal, unknown, withText, type Value } from '../../value.js';
import { ALIASES } from './aliases.js';
import { bind, type Given } from './bind.js';

/** The type of the files that a cmdlet has listed. */
const FILE = 'io.fileinfo';

export interface Statement {
  readonly name: Value;
  readonly args: readonly Given[];
  readonly input: Thing | undefined;
  readonly redirects: readonly Redirect[];
  /** The arguments as they are written. */
  readonly spelling?: string;
}

const VERB_AND_NOUN =
  /^(?:add|clear|connect|convert\w*|copy|disable|enable|export|find|format|get|import|install|invoke|new|out|publish|register|remove|restart|set|show|start|stop|test|uninstall|update|write)-[a-z]+$/;
const SERVICE_VERB = /^(?:create|config|delete|start|stop|query\w*|qc|failure|sdset)$/i;
const UNKNOWN_CMDLET = new Program({
  wordOptions: true,
  run(call, args) {
    call.exec['process.known'] = false;
    return referToArguments(call, args);
  },
});

/** The cmdlet that a command means. Undefined for a program, as where `curl` or `rm` has a POSIX program's options. */
export function cmdletName(shell: Shell, { name, args, input }: Statement): string | undefined {
  const written = name.text.toLowerCase().replace(/^microsoft\.powershell\.\w+\\/, '');
  const own = shell.aliases.get(written)?.toLowerCase() ?? written;
  const full = ALIASES.get(own);
  if (full === undefined) return CMDLETS.has(own) || (VERB_AND_NOUN.test(own) && !findProgram(own)) ? own : undefined;
  if (own === 'where' && input === undefined) return undefined;
  if (own === 'sc') return SERVICE_VERB.test(args[0]?.thing?.value.text ?? '') ? undefined : full;
  // Since PowerShell 6 these are no aliases, so only a parameter that the programs lack shows that one is meant.
  if (own === 'curl' || own === 'wget')
    return args.some(({ parameter = '' }) => /^-(?:uri|out|meth|body|inf|use|head)/i.test(parameter))
      ? full
      : undefined;
  const fits =
    bind(CMDLETS.get(full) ?? {}, args).fits && !args.some(({ thing }) => thing?.value.text.startsWith('--'));
  return fits || !/^(?:rm|cp|mv|ls|cat|tee|kill|ps)$/.test(own) ? full : undefined;
}

export function runProgram(shell: Shell, { name, args, input, redirects }: Statement): Thing {
  const words = args.flatMap(({ parameter, thing, isCommaList }) => {
    const values = isCommaList ? [concat(valuesOf(thing), ',')] : wordsOf(thing);
    if (parameter === undefined) return values;
    return [thing ? concat([literal(`${parameter}:`), ...values]) : literal(parameter)];
  });
  const program = withText(name, shell.aliases.get(name.text.toLowerCase()) ?? name.text);
  return outputOf(shell.run([program, ...words], { stdin: input && streamOf(input), redirects }), false);
}

/** Runs a cmdlet with its arguments spelled out: the operands, and then each parameter by its full name. */
export function runCmdlet(shell: Shell, name: string, { args, input, redirects, spelling }: Statement): Thing {
  const cmdlet: Cmdlet = CMDLETS.get(name) ?? {};
  const { parameters } = bind(cmdlet, args);
  const [main] = positionsOf(cmdlet);
  const takesFiles = cmdlet.piped === 'files' && input?.name === FILE;
  const pipedTo = cmdlet.piped === 'operands' ? main : takesFiles ? '-path' : undefined;
  let stdin = input && streamOf(input);
  if (input && pipedTo !== undefined && !parameters.has(pipedTo)) {
    parameters.set(pipedTo, [input]);
    stdin = undefined;
  }

  const operands: Value[] = [];
  const options: Value[] = [];
  for (const [parameter, things] of parameters) {
    if (isInput(cmdlet, parameter))
      stdin = concat(
        things.map((thing) => (parameter === '-form' ? formOf(shell, thing) : streamOf(thing))),
        '\n',
      );
    else if (parameter === main || parameter === '') operands.push(...things.flatMap(wordsOf));
    else if (things.length === 0) options.push(literal(parameter));
    else options.push(...things.flatMap(wordsOf).map((word) => withText(word, `${parameter}=${word.text}`)));
  }
  const guard = operands.some(({ text }) => text.startsWith('-')) ? [literal('--')] : [];
  const argv = [literal(name), ...(guard.length > 0 ? [...options, ...guard, ...operands] : [...operands, ...options])];
  const program = findProgram(name, shell.context.programs) ? undefined : UNKNOWN_CMDLET;
  return outputOf(shell.run(argv, { stdin, redirects, program, spelling }), cmdlet.givesPaths === true);
}

function wordsOf(thing: Thing | undefined): Value[] {
  return fieldsOf(thing).map((value) => argument(spelled(value)));
}

/** The thing as text in a pipe. */
export function streamOf(thing: Thing): Value {
  return thing.items ? concat(thing.items.map(streamOf), '\n') : thing.value;
}

/** A file among a form's fields is sent with its content. */
function formOf(shell: Shell, form: Thing): Value {
  const fields = [...(form.entries?.values() ?? [form])].map((field) => {
    return field.name === FILE
      ? shell.capturing(() => shell.run([literal('get-content'), ...wordsOf(field)]))
      : field.value;
  });
  return unknown(concat(fields).sources);
}

function outputOf(output: Value, arePaths: boolean): Thing {
  const value = withText(output, output.text.endsWith('\n') ? output.text.slice(0, -1) : output.text);
  if (!arePaths || value.text === '') return { value };
  const files = value.text.split('\n').map((path): Thing => ({ value: withText(value, path), name: FILE }));
  return files.length === 1 && files[0] ? files[0] : { ...listOf(files), name: FILE };
}
