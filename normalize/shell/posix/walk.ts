import { forEachChild, parse } from 'unbash';
import type * as Bash from 'unbash';
import { withRedirects } from '../effects/redirects.js';
import { assign } from '../effects/settings.js';
import { LIMITS } from '../limits.js';
import { findProgram } from '../programs/table.js';
import type { FrontEnd, Shell } from '../shell.js';
import { concat, EMPTY, PROGRAM_OUTPUT, unknown, withText, type Value } from '../value.js';
import { expandFields, type Expander } from './expand.js';
import { Functions } from './functions.js';
import { ARGUMENTS } from './parameters.js';
import { resolveRedirects } from './redirects.js';
import { runSimpleCommand } from './simple-command.js';

type Node = Bash.Statement | Bash.CompoundList | Bash.PipelineNode | Bash.AndOr;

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

/** Each level of a broken script, as of `$($($(` that is never closed, makes the parser go through the rest again. */
function mayNestTooDeep({ errors, pos, end }: Bash.ParsedScript, source: string): boolean {
  if (errors === undefined || errors.length === 0) return false;
  return source.slice(pos, end).split(/[$<>]\(/, LIMITS.nesting + 1).length > LIMITS.nesting;
}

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
    if (script === undefined || mayNestTooDeep(script, script.source ?? this.source)) {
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
        return this.aliasFor(node) ?? runSimpleCommand(this, node, this.source, this.stdin);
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
      if (outputs.length > 0 && !this.shell.afford(end - pos + LIMITS.iteration)) break;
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
    const { redirects = [], stdin = this.stdin } = resolveRedirects(this, node.redirects);
    return withRedirects(this.shell, [], redirects, stdin, (input) => this.fed(input, () => this.node(node.command)));
  }

  private aliasFor({ name, end }: Bash.Command): Value | undefined {
    const { shell } = this;
    if (name === undefined || shell.aliases.size === 0 || name.text === this.aliasing) return undefined;
    const alias = shell.aliases.get(name.text);
    if (alias === undefined) return undefined;
    const text = alias + this.source.slice(name.end, end);
    if (!shell.afford(text.length + LIMITS.iteration)) return undefined;
    const output = shell.deeper(() => new Walker(shell, text, this.stdin, this.hasGaps, name.text).script(parse(text)));
    // A shell may well not expand an alias in the line that sets it, so a program of that name is followed too.
    const hidesProgram = alias.split(' ')[0] !== name.text && findProgram(name.text, shell.context.programs);
    return hidesProgram ? undefined : output;
  }
}
