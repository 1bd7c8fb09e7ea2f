import { listOf, madeFrom, spelledAs, textThing, type Thing } from '../../inline/thing.js';
import { LIMITS } from '../../limits.js';
import { CMDLETS } from '../../programs/windows/cmdlets.js';
import type { Redirect, Shell } from '../../shell.js';
import { EMPTY, literal, type Value } from '../../value.js';
import { bind, type Given } from './bind.js';
import { cmdletName, runCmdlet, runProgram, streamOf, type Statement } from './commands.js';
import { typeName } from './dotnet.js';
import { binary, unary } from './operators.js';
import { parsePowerShell } from './parse.js';
import type { Argument, Block, Command, Node, Stage } from './tree.js';
import { ValueWalker } from './values.js';

const NEW_OBJECT = { positions: '-typename|-comobject -argumentlist' };

/** One for each command line, so that `Invoke-Expression` and dot-sourced scripts see its variables and functions. */
const walkers = new WeakMap<Shell, PowerShellWalker>();

/** Follows PowerShell text, and gives what it prints. */
export function runPowerShell(shell: Shell, code: Value, stdin?: Value): Value {
  const { tree, problem } = parsePowerShell(code.text);
  // Code with gaps may be sound once they are filled.
  if (problem === 'limit' || (problem && !code.opaque)) shell.flag(problem);
  return walkers.getOrInsertComputed(shell, () => new PowerShellWalker(shell)).script(tree, stdin);
}

/** Walks every branch once, and each loop once for each item that it is known to take. */
class PowerShellWalker extends ValueWalker {
  private readonly functions = new Map<string, Block>();
  private readonly uncalled = new Set<Block>();
  private readonly called = new Set<Block>();
  private readonly running = new Set<Block>();

  script({ body }: Block, stdin: Value | undefined): Value {
    if (stdin) this.variables.set('input', { value: stdin });
    const output = streamOf(this.statements(body));
    // A later command may call what this one only defines.
    for (const block of this.uncalled) this.callFunction(block, []);
    return output;
  }

  /** What an expression gives is taken by its statement, and not shown. */
  protected thingOf(node: Node): Thing {
    return node.kind === 'text' ? this.run(node) : this.shell.capturing(() => this.run(node));
  }

  private statements(body: readonly Node[]): Thing {
    return this.together(body.map((node) => this.run(node)));
  }

  private together(outputs: readonly Thing[]): Thing {
    const items = outputs.filter(({ value }) => value !== EMPTY);
    if (items.length <= 1) return items[0] ?? { value: EMPTY };
    return this.afforded(listOf(items.flatMap((item) => item.items ?? [item])));
  }

  private run(node: Node): Thing {
    switch (node.kind) {
      case 'text':
        return textThing(node.text);
      case 'quoted':
        return spelledAs(this.template(node.parts), [node.spelling]);
      case 'template':
        return this.template(node.parts);
      case 'variable':
        return this.variable(node.name);
      case 'type':
        return { ...madeFrom([]), name: typeName(node.name) };
      case 'list':
        return this.afforded(
          listOf(node.items.map((item) => this.thingOf(item)).flatMap((item) => item.items ?? [item])),
        );
      case 'table':
        return this.table(node.entries);
      case 'group':
        return this.statements(node.body);
      case 'block':
        return {
          value: literal(node.source),
          apply: (args) =>
            this.runBlock(
              node,
              args.map((thing) => ({ thing })),
            ),
        };
      case 'unary':
        return unary(node.operator, this.thingOf(node.operand));
      case 'operation':
        return node.rest.reduce(
          (left, { operator, operand }) => this.afforded(binary(left, operator, this.thingOf(operand))),
          this.thingOf(node.first),
        );
      case 'access':
        return this.access(node.target, node.steps);
      case 'foreach':
        return this.forEach(node.variable, this.thingOf(node.items), () => this.runBlock(node.body, []));
      case 'pipeline':
        return this.pipeline(node.stages);
      case 'command':
        return this.command(node, undefined, []);
      case 'condition':
        this.thingOf(node.test);
        return { value: EMPTY };
      case 'assignment': {
        const value = this.thingOf(node.value);
        this.assign(node.target, node.appends ? this.afforded(binary(this.thingOf(node.target), '+', value)) : value);
        return { value: EMPTY };
      }
      case 'function':
        this.functions.set(node.name.toLowerCase(), node.block);
        if (!this.called.has(node.block)) this.uncalled.add(node.block);
        return { value: EMPTY };
    }
  }

  private forEach(variable: string, items: Thing | undefined, body: () => Thing): Thing {
    const outputs = (items?.items ?? [items]).map((item) => {
      if (item) this.setVariable(variable, item);
      return body();
    });
    return this.together(outputs);
  }

  /** A function that calls itself is not followed again. */
  private callFunction(block: Block, args: readonly Given[]): Thing {
    this.uncalled.delete(block);
    this.called.add(block);
    if (this.running.has(block)) return madeFrom([]);
    this.running.add(block);
    const output = this.runBlock(block, args);
    this.running.delete(block);
    return output;
  }

  private runBlock({ parameters, body, source }: Block, args: readonly Given[]): Thing {
    if (!this.shell.afford(source.length + LIMITS.iteration)) return madeFrom([]);
    const positions = parameters.map((name) => `-${name.toLowerCase()}`).join(' ');
    for (const [name, things] of bind({ positions }, args).parameters) {
      this.setVariable(name.slice(1) || 'args', name !== '' && things[0] ? things[0] : listOf(things));
    }
    return this.shell.deeper(() => this.statements(body)) ?? madeFrom([]);
  }

  private pipeline(stages: readonly Stage[]): Thing {
    let input: Thing | undefined;
    for (const stage of stages) {
      const run = (): Thing => this.stage(stage, input);
      input = stage === stages.at(-1) ? run() : this.shell.capturing(run);
    }
    return input ?? { value: EMPTY };
  }

  private stage({ node, redirects: written }: Stage, input: Thing | undefined): Thing {
    const redirects = written.flatMap(({ operator, target }): Redirect[] => {
      if (operator.includes('&')) return [];
      const path = this.thingOf(target).value;
      if (operator === '<') return [{ kind: 'read', target: path }];
      return [{ kind: operator.endsWith('>>') ? 'append' : 'write', target: path, stdout: /^[1*]?>/.test(operator) }];
    });
    if (node.kind === 'command') return this.command(node, input, redirects);
    return this.emit(this.thingOf(node), redirects);
  }

  /** A value that nothing takes is written out. That has a row only where it saves the value, or shows a variable. */
  private emit(thing: Thing, redirects: readonly Redirect[]): Thing {
    const shows =
      !this.shell.scope.captured &&
      thing.value.sources.some(({ origin, effect }) => origin === 'environment' && !effect);
    if (redirects.length === 0 && !shows) return thing;
    return { value: this.shell.run([literal('write-output')], { stdin: streamOf(thing), redirects }) };
  }

  private command(command: Command, input: Thing | undefined, redirects: readonly Redirect[]): Thing {
    const callee = this.thingOf(command.name);
    const args = command.args.flatMap((each) => this.argument(each));
    const { apply } = callee;
    const defined = this.functions.get(callee.value.text.toLowerCase());
    if (defined) return this.saved(() => this.callFunction(defined, args), redirects);
    if (apply) return this.saved(() => apply(args.flatMap(({ thing }) => thing ?? [])), redirects);

    const statement = { name: callee.value, args, input, redirects, spelling: command.spelling };
    const name = cmdletName(this.shell, statement);
    if (name === undefined) return runProgram(this.shell, statement);
    if (name === 'new-object') return this.newObject(args);
    return this.cmdlet(name, statement);
  }

  private saved(run: () => Thing, redirects: readonly Redirect[]): Thing {
    return redirects.length === 0 ? run() : this.emit(this.shell.capturing(run), redirects);
  }

  /** A cmdlet that is given script blocks runs them, once for each piped item. */
  private cmdlet(name: string, statement: Statement): Thing {
    const { shell } = this;
    const { args, input, redirects } = statement;
    const blocks = args.flatMap(({ thing }) => thing?.apply ?? []);
    const filters = CMDLETS.get(name)?.filters === true;
    const plain = { ...statement, args: args.filter(({ thing }) => !thing?.apply) };
    const runBlocks = (): Thing => this.forEach('_', input, () => this.together(blocks.map((block) => block([]))));
    if (blocks.length === 0 || filters) {
      const output = runCmdlet(shell, name, name === 'where-object' ? statement : plain);
      if (blocks.length > 0) shell.capturing(runBlocks);
      // Files and lists stay what they are, and do not become text.
      const isObjects = input !== undefined && (input.name ?? input.items) !== undefined;
      return isObjects && (filters || name === 'foreach-object') && redirects.length === 0 ? input : output;
    }
    runCmdlet(shell, name, { ...plain, input: undefined, redirects: [] });
    if (!args.some(({ parameter = '' }) => /^-(?:comp|session|host)/i.test(parameter)))
      return this.saved(runBlocks, redirects);
    return shell.nested((scope) => ((scope.remote = true), runBlocks())) ?? madeFrom([]);
  }

  private newObject(args: readonly Given[]): Thing {
    const { parameters } = bind(NEW_OBJECT, args);
    const given = parameters.get('-argumentlist')?.flatMap((thing) => thing.items ?? [thing]) ?? [];
    return this.construct(parameters.get('-typename')?.[0]?.value.text ?? '', given);
  }

  private argument(argument: Argument): Given[] {
    switch (argument.kind) {
      case 'value': {
        const thing = this.thingOf(argument.value);
        return [{ thing, isCommaList: argument.value.kind === 'list' }];
      }
      case 'parameter':
        return [{ parameter: `-${argument.name}`, thing: argument.value && this.thingOf(argument.value) }];
      case 'splat': {
        const { entries, items } = this.variable(argument.name);
        if (entries) return [...entries].map(([key, thing]) => ({ parameter: `-${key}`, thing }));
        return (items ?? [textThing(`@${argument.name}`)]).map((thing) => ({ thing }));
      }
    }
  }
}
