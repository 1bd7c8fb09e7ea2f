import { forEachChild, parse } from 'unbash';
import type * as Bash from 'unbash';
import { Call } from '../call.js';
import { redirectInput, redirectOutput, takesOutput } from '../effects/redirects.js';
import { assign } from '../effects/settings.js';
import { findProgram } from '../programs/table.js';
import type { FrontEnd, Shell } from '../shell.js';
import { statementText } from '../statement-text.js';
import { concat, EMPTY, literal, PROGRAM_OUTPUT, unknown, withText, type Value } from '../value.js';
import { assignFrom, expandFields, expandWord, type Expander } from './expand.js';
import { Functions } from './functions.js';
import { ARGUMENTS } from './parameters.js';
import { resolveRedirects } from './redirects.js';

type Node = Bash.Statement | Bash.CompoundList | Bash.PipelineNode | Bash.AndOr;

/** What each round of a loop counts against the limit on work, beyond the length of its body. */
const ROUND_COST = 64;

/** Follows a POSIX command line in the shell's scope, and gives what it prints. */
export function runPosix(shell: Shell, text: string, stdin?: Value, hasGaps = false): Value {
  return new Walker(shell, text, stdin, hasGaps).script(parse(text));
}

/** `args` start with `$0`, as after `sh -c`. */
export const posixFrontEnd: FrontEnd = (call, code, args) => {
  const { shell } = call;
  const { unparsed } = shell;
  if (code.opaque && shell.substitutions.has(code.text)) return PROGRAM_OUTPUT;
  if (args.length > 0) shell.scope.variables.set('0', args.slice(0, 1));
  const run = (): Value => runPosix(shell, code.text, call.stdin, code.opaque);
  const output = args.length > 0 ? shell.scope.variables.during(ARGUMENTS, args.slice(1), run) : run();
  // Code with gaps may be sound once they are filled.
  if (code.opaque && shell.unparsed === 'syntax') shell.unparsed = unparsed;
  return output;
};

/** Walks every branch once, and each loop once for each word that it is known to take. */
class Walker implements Expander {
  private readonly functions: Functions;

  /** How many pipelines and background jobs enclose the node at hand. */
  private forks = 0;

  constructor(
    readonly shell: Shell,
    private readonly source: string,
    private stdin: Value | undefined,
    readonly hasGaps: boolean,
    private readonly aliasing?: string,
  ) {
    this.functions = new Functions(shell, () => this.forks);
  }

  script(script: Bash.ParsedScript): Value {
    for (const { message } of script.errors ?? []) this.shell.flag(/nesting|depth/i.test(message) ? 'limit' : 'syntax');
    return this.functions.within(script, () => this.all(script.commands));
  }

  substitute(script: Bash.ParsedScript | undefined, stdin = this.stdin): Value {
    if (script === undefined) {
      this.shell.flag('limit');
      return PROGRAM_OUTPUT;
    }
    const output = this.shell.nested((scope) => {
      scope.captured = true;
      return new Walker(this.shell, script.source ?? this.source, stdin, this.hasGaps).script(script);
    });
    return output ?? PROGRAM_OUTPUT;
  }

  /** Runs the substitutions in a node whose own value has no effect. */
  scan(node: Bash.SyntaxNode): void {
    if (node.type === 'CommandExpansion' || node.type === 'ArithmeticCommandExpansion') this.substitute(node.script);
    else forEachChild(node, (child) => this.scan(child));
  }

  private all(nodes: readonly (Node | undefined)[]): Value {
    if (nodes.length === 1) return this.node(nodes[0]);
    return concat(nodes.map((node) => this.node(node)));
  }

  private node(node: Node | undefined): Value {
    switch (node?.type) {
      case undefined:
        return EMPTY;
      case 'Statement':
        return node.background ? this.forked(() => this.node(node.command)) : this.node(node.command);
      case 'Command':
        return this.command(node);
      case 'AndOr':
      case 'CompoundList':
        return this.all(node.commands);
      case 'Pipeline':
        return node.commands.length > 1
          ? this.forked(() => this.pipeline(node.commands))
          : this.pipeline(node.commands);
      case 'Subshell':
        return this.shell.nested(() => this.node(node.body)) ?? PROGRAM_OUTPUT;
      case 'BraceGroup':
      case 'Coproc':
      case 'ArithmeticFor':
        return this.node(node.body);
      case 'If':
        return this.all([
          node.clause,
          node.then,
          ...node.elif.flatMap(({ clause, then }) => [clause, then]),
          node.else,
        ]);
      case 'Case':
        this.scan(node.word);
        return this.all(node.items.map(({ body }) => body));
      case 'For':
      case 'Select':
        return this.forLoop(node);
      case 'While':
        return this.whileLoop(node);
      case 'Redirected':
        return this.redirected(node);
      case 'Function':
        this.functions.define(node, (stdin) => this.fed(stdin, () => this.node(node.body)));
        return EMPTY;
      case 'TestCommand':
      case 'ArithmeticCommand':
        this.scan(node);
        return EMPTY;
    }
  }

  private fed<Result>(stdin: Value | undefined, body: () => Result): Result {
    const before = this.stdin;
    this.stdin = stdin;
    const result = body();
    this.stdin = before;
    return result;
  }

  private forked(body: () => Value): Value {
    this.forks++;
    const output = body();
    this.forks--;
    return output;
  }

  private pipeline(commands: readonly Bash.CommandNode[]): Value {
    let flow = this.stdin;
    for (const [index, command] of commands.entries()) {
      const run = (): Value => this.fed(flow, () => this.node(command));
      // The last command runs in this shell, as it does in zsh.
      if (index === commands.length - 1) return run();
      flow = this.shell.nested((scope) => {
        scope.captured = true;
        return run();
      });
    }
    return EMPTY;
  }

  private rounds(values: readonly Value[], { pos, end }: Node, round: (value: Value) => Value): Value {
    const outputs: Value[] = [];
    for (const value of values) {
      if (outputs.length > 0 && !this.shell.afford(end - pos + ROUND_COST)) break;
      outputs.push(round(value));
    }
    return concat(outputs);
  }

  private forLoop(node: Bash.For | Bash.Select): Value {
    const name = node.name.value;
    const words =
      node.wordlist?.flatMap((word) => expandFields(this, word)) ?? this.shell.scope.variables.get(ARGUMENTS);
    return this.rounds(words?.length ? words : [unknown([], `$${name}`)], node, (word) => {
      assign(this.shell, name, [word]);
      return this.node(node.body);
    });
  }

  private whileLoop(node: Bash.While): Value {
    const { stdin } = this;
    const reads = /\bread\b/.test(this.source.slice(node.clause.pos, node.clause.end));
    if (!reads || stdin === undefined) return this.all([node.clause, node.body]);
    const lines = this.shell.afford(stdin.text.length) ? stdin.text.split('\n').filter(Boolean) : [];
    return this.rounds(lines.length === 0 ? [stdin] : lines.map((line) => withText(stdin, line)), node, (line) => {
      this.fed(line, () => this.node(node.clause));
      return this.fed(undefined, () => this.node(node.body));
    });
  }

  private redirected(node: Bash.Redirected): Value {
    const { shell } = this;
    const { redirects = [], stdin = this.stdin } = resolveRedirects(this, node.redirects);
    const call = new Call(shell, '', statementText([], { redirects }));
    call.stdin = stdin;
    redirectInput(call, redirects);
    const { captured } = shell.scope;
    shell.scope.captured ||= redirects.some(takesOutput);
    const output = this.fed(call.stdin, () => this.node(node.command));
    shell.scope.captured = captured;
    return redirectOutput(call, redirects, output);
  }

  private command(node: Bash.Command): Value {
    const { shell } = this;
    const alias = this.aliasFor(node);
    if (alias !== undefined) return alias;
    const argv = node.name === undefined ? [] : expandFields(this, node.name);
    let first = -1;
    let last = -1;
    for (const word of node.suffix) {
      if (word.type === 'Word') for (const field of expandFields(this, word)) argv.push(field);
      else if (word.type === 'Assignment') argv.push(this.declaration(word));
      else continue;
      if (first === -1) first = word.pos;
      last = word.end;
    }
    const assignments = node.prefix.length === 0 ? undefined : this.assignments(node);
    const { redirects, stdin = this.stdin } = resolveRedirects(this, node.redirects, argv[0]?.text === 'exec');
    const defined = shell.functions.size === 0 ? undefined : shell.functions.get(argv[0]?.text ?? '');
    let output: Value;
    if (defined === undefined) {
      const spelling = first === -1 ? undefined : this.source.slice(first, last);
      output = shell.run(argv, { stdin: argv.length > 0 ? stdin : undefined, redirects, assignments, spelling });
    } else if (redirects === undefined) {
      output = defined(argv.slice(1), stdin);
    } else {
      const call = new Call(shell, '', statementText(argv, { redirects }));
      redirectInput(call, redirects);
      output = redirectOutput(call, redirects, defined(argv.slice(1), call.stdin ?? stdin));
    }
    for (const sink of shell.sinks.size === 0 ? [] : [...shell.sinks.values()]) sink(PROGRAM_OUTPUT);
    return output;
  }

  private aliasFor({ name, end }: Bash.Command): Value | undefined {
    const { shell } = this;
    if (name === undefined || shell.aliases.size === 0 || name.text === this.aliasing) return undefined;
    const alias = shell.aliases.get(name.text);
    if (alias === undefined) return undefined;
    const text = alias + this.source.slice(name.end, end);
    if (!shell.afford(text.length + ROUND_COST)) return undefined;
    const output = shell.deeper(() => new Walker(shell, text, this.stdin, this.hasGaps, name.text).script(parse(text)));
    // A shell may well not expand an alias in the line that sets it, so a program of that name is followed too.
    const hidesProgram = alias.split(' ')[0] !== name.text && findProgram(name.text, shell.context.programs);
    return hidesProgram ? undefined : output;
  }

  /** Without a program they hold for the rest of the line. */
  private assignments(node: Bash.Command): [string, Value][] | undefined {
    const assignments: [string, Value][] = [];
    for (const item of node.prefix) {
      if (item.type !== 'Assignment') continue;
      const { name, value } = item;
      const passing = node.name !== undefined && value.type === 'Word';
      assignments.push([name, passing ? expandWord(this, value) : assignFrom(this, item)]);
    }
    return assignments.length === 0 ? undefined : assignments;
  }

  /** An argument of `export`, `local` and the like. */
  private declaration(item: Bash.Assignment): Value {
    const value = assignFrom(this, item);
    return item.value.type === 'ArrayValue' ? literal(item.name) : concat([literal(`${item.name}=`), value]);
  }
}
