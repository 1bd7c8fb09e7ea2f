import type { Call } from '../call.js';
import { LIMITS } from '../limits.js';
import { concat, derived, unknown, type Value } from '../value.js';
import { ENVIRONMENT, variableOf, wholeEnvironment } from './environment.js';
import { invoke, methodOf, signatureOf, type CallArguments } from './invoke.js';
import type { InlineLanguage } from './language.js';
import type { Signature } from './library.js';
import { Machine } from './machine.js';
import { parseCode } from './parse.js';
import { combine, elementOf, listOf, madeFrom, mapOf, spelledAs, textThing, type Thing } from './thing.js';
import type { Lambda, Node, Step } from './tree.js';
import { setVariable } from './verbs/process.js';

/** Their result says nothing of their operands' content. */
const COMPARISON = /^(?:[=!]=+|[=!]~|[<>]=?|<=>|(?:not )?in|is|eq|ne)$/;
const ALTERNATIVE = /^(?:or|else|\|\||\?\?)=?$/;
const MAX_NAME_LENGTH = 100;
/** Punctuation and line breaks alone give nothing away. */
const HAS_CONTENT = /(?<!\\)[\p{L}\d]/u;
const MAX_STARRED = 100;

/** Follows inline code once from top to bottom, with the values that it spells out. */
export class Interpreter extends Machine {
  private readonly variables = new Map<string, Thing>();
  /** The modules that all names were imported from. */
  private readonly starred = new Set<string>();
  private readonly uncalledFunctions = new Set<Lambda>();
  private readonly printed: Value[] = [];
  private readonly argv: Thing[];

  constructor(
    readonly call: Call,
    private readonly language: InlineLanguage,
    args: readonly Value[],
  ) {
    super(call.shell, language, 'posix');
    this.argv = args.filter(({ text }) => text !== '' && text !== '-').map((value) => ({ value }));
  }

  /** What the program prints: something made from its input and from what it shows. */
  get output(): Value {
    return derived(concat([...this.printed, unknown(this.call.stdin?.sources ?? [])]));
  }

  print(value: Value): void {
    this.printed.push(unknown(value.sources));
  }

  evaluate(code: Value): Thing {
    if (!this.shell.afford(code.text.length)) return madeFrom([]);
    const { tree, problem } = parseCode(code.text, this.language.syntax);
    // Code with parts that only the shell knows may well be whole when it runs.
    if (problem === 'limit' || (problem && !code.opaque)) this.shell.flag(problem);
    const last = this.shell.deeper(() => tree.map((node) => this.thingOf(node)).at(-1));
    for (const lambda of this.uncalledFunctions) this.define(lambda).apply?.([]);
    return last ?? madeFrom([]);
  }

  private thingOf(node: Node): Thing {
    switch (node.kind) {
      case 'text':
        return textThing(node.text);
      case 'template':
        return this.afforded(this.string(node.parts, node.spelling));
      case 'name':
        return this.chain(node, []);
      case 'chain':
        return this.chain(node.target, node.steps);
      case 'group':
      case 'brackets':
        return this.collection(node.items, node.kind === 'group');
      case 'pair':
        return this.operate(this.thingOf(node.key), 'or', this.thingOf(node.value));
      case 'operation':
        return node.rest.reduce(
          (left, { operator, operand }) => this.operate(left, operator, this.thingOf(operand)),
          this.thingOf(node.first),
        );
      case 'assignment':
        return this.assign(node.target, this.thingOf(node.value));
      case 'loop':
        this.assign(node.target, this.afforded(elementOf(this.thingOf(node.items))));
        return madeFrom([]);
      case 'import':
        for (const [local, name] of node.names) this.import(local, name);
        return madeFrom([]);
      case 'lambda':
        return this.define(node);
    }
  }

  private string(parts: readonly Node[], spelling: string): Thing {
    const thing = combine(parts.map((part) => this.thingOf(part)));
    if (!HAS_CONTENT.test(spelling) || !this.shell.afford(spelling.length)) return thing;
    // Between a shell's double quotes, the code has more backslashes.
    return spelledAs(thing, [spelling, spelling.replace(/["$`]/g, '\\$&')], () => this.call.conceal());
  }

  private import(local: string, name: string): void {
    if (local !== '*') this.variables.set(local, this.named(name));
    else if (this.starred.size < MAX_STARRED) this.starred.add(name.slice(0, -1));
    else this.shell.flag('limit');
  }

  private named(name: string): Thing {
    const { environment, canonical, argv } = this.language;
    if (environment.includes(canonical?.(name) ?? name)) return wholeEnvironment();
    if (name === argv?.name) return listOf([...Array.from({ length: argv.first }, () => madeFrom([])), ...this.argv]);
    return { value: unknown([]), name: name.length < MAX_NAME_LENGTH ? name : undefined };
  }

  private variable(name: string): Thing {
    let thing = this.variables.get(name);
    if (thing === undefined) {
      const module = [...this.starred].find((prefix) => signatureOf(this.language, prefix + name));
      thing = this.named((module ?? '') + name);
      this.variables.set(name, thing);
    }
    return thing;
  }

  private chain(target: Node, steps: readonly Step[]): Thing {
    let thing = target.kind === 'name' ? this.variable(target.name) : this.thingOf(target);
    let self: Thing | undefined;
    let signature = signatureOf(this.language, thing.name);
    for (const step of steps) {
      if (step.kind === 'call') {
        thing = this.callWith(signature, self ?? (signature ? undefined : thing), step.args);
        self = signature = undefined;
        continue;
      }
      const [range] = step.kind === 'index' && step.index.kind === 'brackets' ? step.index.items : [];
      if (range?.kind === 'pair') {
        thing = this.callWith(signatureOf(this.language, '*.slice'), thing, [range.key, range.value]);
        continue;
      }
      const member = step.kind === 'member' ? step.name : '[]';
      const isOwner = thing.name !== undefined && signatureOf(this.language, `${thing.name}.${member}`) !== undefined;
      self = isOwner ? thing : this.uncalled(signature, self, thing);
      signature = step.kind === 'member' || isOwner ? methodOf(this.language, self, member) : undefined;
      if (step.kind === 'member') thing = this.member(self, textThing(member), signature);
      else if (signature === undefined) thing = this.member(self, this.key(step.index));
      else [thing, signature] = [this.callWith(signature, self, [step.index]), undefined];
    }
    return this.uncalled(signature, self, thing);
  }

  /** A function that is named and not called has its effect only as a property, or where naming calls. */
  private uncalled(signature: Signature | undefined, self: Thing | undefined, thing: Thing): Thing {
    const isCalled = signature && (signature.property ?? this.language.callsByName);
    return isCalled ? invoke(this, signature, self, { positional: [] }) : thing;
  }

  /** A bare name is a key where it is no variable, as in Perl's `$ENV{HOME}`. */
  private key(index: Node): Thing {
    const [only] = index.kind === 'brackets' ? index.items : [index];
    if (only?.kind === 'name' && /^[A-Z_]+$/.test(only.name) && !this.variables.get(only.name)?.value.text) {
      return textThing(only.name);
    }
    return only ? this.thingOf(only) : madeFrom([]);
  }

  private member(owner: Thing, key: Thing, signature?: Signature): Thing {
    const { text } = key.value;
    if (owner.name === ENVIRONMENT && signature === undefined && !/^(?:to_|inspect|each|values)/.test(text)) {
      return variableOf(this.shell, key);
    }
    const known = owner.entries?.get(text) ?? (text === '' ? undefined : owner.items?.[Number(text)]);
    if (known) return known;
    if (owner.items && key.value.opaque) return this.afforded(elementOf(owner));
    const member = owner.name === undefined ? madeFrom([]) : this.named(`${owner.name}.${text}`);
    if (owner.value.sources.length > 0) member.value = unknown(owner.value.sources);
    return owner.sink ? { ...member, sink: owner.sink } : member;
  }

  /** Functions among the arguments are called after it. They differ in which parameter takes the result, so each does. */
  private callWith(signature: Signature | undefined, self: Thing | undefined, nodes: readonly Node[]): Thing {
    const args = this.arguments(nodes.filter((node) => node.kind !== 'lambda'));
    let result = self?.apply?.(args.positional) ?? invoke(this, signature, self, args);
    const given = this.afforded(elementOf(signature === undefined && self ? self : result));
    for (const node of nodes) {
      if (node.kind === 'lambda')
        result = { ...result, value: madeFrom([result, this.apply(node, () => given)]).value };
    }
    const callback = signature === undefined && signatureOf(this.language, args.positional[0]?.name);
    if (callback && (callback.verb === 'evaluate' || callback.verb === 'print'))
      invoke(this, callback, undefined, { positional: [given] });
    return result;
  }

  /** A function runs where it is called. One that is never seen to be is run at the end, with unknown arguments. */
  private define(lambda: Lambda): Thing {
    this.uncalledFunctions.add(lambda);
    let running = false;
    const apply = (args: readonly Thing[]): Thing => {
      this.uncalledFunctions.delete(lambda);
      if (running || !this.shell.afford(lambda.size + LIMITS.iteration)) return madeFrom([]);
      running = true;
      const result = this.shell.deeper(() => this.apply(lambda, (index) => args[index]));
      running = false;
      return result ?? madeFrom([]);
    };
    return { value: unknown([]), apply };
  }

  /** Gives its last value. Any statement may be the one that returns, so an unknown value has the history of all. */
  private apply({ parameters, body }: Lambda, argument: (index: number) => Thing | undefined): Thing {
    for (const [index, parameter] of parameters.entries()) {
      this.assign(parameter.kind === 'pair' ? parameter.key : parameter, argument(index) ?? madeFrom([]));
    }
    const values = (body.kind === 'brackets' ? body.items : [body]).map((node) => this.thingOf(node));
    const last = values.at(-1);
    return last && last.value.text !== '' ? last : { ...last, value: madeFrom(values).value };
  }

  private arguments(nodes: readonly Node[]): CallArguments {
    const positional: Thing[] = [];
    const named = new Map<string, Thing>();
    // A comprehension names its loop after the expression that uses it.
    const isComprehension = this.language.syntax.namedArguments;
    if (isComprehension) for (const node of nodes) if (node.kind === 'loop') this.thingOf(node);
    for (const node of nodes) {
      if (node.kind === 'pair' && node.key.kind === 'name') named.set(node.key.name, this.thingOf(node.value));
      else if (node.kind === 'pair' && node.key.kind === 'template')
        named.set(node.key.spelling, this.thingOf(node.value));
      else if (node.kind !== 'loop' || !isComprehension) positional.push(this.thingOf(node));
    }
    return { positional, named };
  }

  private collection(nodes: readonly Node[], isGroup: boolean): Thing {
    const { positional, named } = this.arguments(nodes);
    if (!named?.size) return (isGroup && positional.length === 1 && positional[0]) || listOf([...positional]);
    // `{ host, port }` is short for `{ host: host, port: port }`.
    const shorthands = nodes.flatMap((node) =>
      node.kind === 'name' ? [[node.name, this.variable(node.name)] as const] : [],
    );
    const map = mapOf(new Map([...shorthands, ...named]));
    return { ...map, value: madeFrom([map, ...positional]).value };
  }

  private operate(left: Thing, operator: string, right: Thing): Thing {
    const signature = methodOf(this.language, left, operator);
    if (signature) return invoke(this, signature, left, { positional: [right] });
    const { concatenation } = this.language.syntax;
    if (operator === concatenation && left.items && right.items)
      return this.afforded(listOf([...left.items, ...right.items]));
    if (operator === concatenation) return this.afforded(combine([left, right]));
    if (operator === `${concatenation}=`) return Object.assign(left, this.afforded(combine([left, right])));
    if (operator === 'if') return left;
    if (['?', '&&', 'and'].includes(operator)) return right;
    if (COMPARISON.test(operator)) return madeFrom([]);
    return ALTERNATIVE.test(operator) && !left.value.opaque ? left : madeFrom([left, right]);
  }

  private assign(target: Node, thing: Thing): Thing {
    if (target.kind === 'name') this.variables.set(target.name, thing);
    else if (target.kind === 'chain') this.assignMember(target.target, target.steps, thing);
    else if (target.kind === 'group' || target.kind === 'brackets') {
      target.items.forEach((item, index) => this.destructure(item, index, thing));
    } else this.thingOf(target);
    return thing;
  }

  private destructure(item: Node, index: number, whole: Thing): void {
    const [key, target] = item.kind === 'pair' ? [item.key, item.value] : [item, item];
    const isByName = key.kind === 'name' && (whole.entries ?? whole.name) !== undefined && this.language.syntax.arrows;
    this.assign(target, isByName ? this.member(whole, textThing(key.name)) : (whole.items?.[index] ?? { ...whole }));
  }

  private assignMember(target: Node, steps: readonly Step[], thing: Thing): void {
    const last = steps.at(-1);
    if (last === undefined || last.kind === 'call') return void this.chain(target, steps);
    const owner = this.chain(target, steps.slice(0, -1));
    const key = last.kind === 'member' ? last.name : this.key(last.index).value.text;
    if (owner.name === ENVIRONMENT) return setVariable(this, key, thing.value);
    (owner.entries ??= new Map()).set(key, thing);
    owner.value = madeFrom([owner, thing]).value;
  }
}
