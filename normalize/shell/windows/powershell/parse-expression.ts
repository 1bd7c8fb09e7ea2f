import { Scanner } from '../../scanner.js';
import { text, type Block, type Node, type Operand, type Step } from './tree.js';

const BLANK = /(?:[^\S\n]+|`\r?\n|<#[^]*?(?:#>|$)|#.*)/y;
const LINE_BREAKS = /\s+/y;
const VARIABLE = /\$(?:\{[^}$]*\}|(?:\w+:(?=\w))?\w+|[$?^])/y;
const TYPE = /\[[a-z_][\w.+`]*(?:\[[\w.,[\] ]{0,200}?\])?\]/iy;
const NUMBER = /(?:0x[\da-f]+|\d+(?:\.\d+)?)(?:[kmgtp]b)?(?![\w\\])/iy;
const UNARY = /-(?:not|bnot|join|split)\b|[!,]|\+\+?|--?/iy;
const BINARY = /-[a-z]+\b|\.\.|\?\??(?!=)|:(?!:)|[-+/%](?!=)|\*(?![=>])/iy;
const MEMBER = /(?:\??\.|::)(?=[a-z_'"$(])/iy;
const WORD = /[^\s;|&(){},'"`$<>]+/y;
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t' };

/** The half of the grammar that reads values: strings, variables, brackets and operators. */
export abstract class ExpressionParser extends Scanner {
  protected abstract statements(closer: string): Node[];
  protected abstract statement(): Node;
  protected abstract block(): Block;

  protected skipBlanks(): void {
    while (this.take(BLANK));
  }

  protected skipLines(): void {
    do this.skipBlanks();
    while (this.take(LINE_BREAKS));
  }

  protected seesExpression(): boolean {
    return this.sees(/[$"'(@[{]/y) || this.sees(NUMBER) || this.sees(UNARY);
  }

  /** Operators apply from left to right: precedence changes no effect. */
  protected expression(operand: () => Node = () => this.commaList(() => this.unary())): Node {
    const first = operand();
    const rest: Operand[] = [];
    for (;;) {
      this.skipBlanks();
      const operator = this.take(BINARY)?.toLowerCase();
      if (operator === undefined) return rest.length === 0 ? first : { kind: 'operation', first, rest };
      this.skipLines();
      rest.push({ operator, operand: operand() });
    }
  }

  protected commaList(item: () => Node): Node {
    const first = item();
    const items = [first];
    while (this.take(/[ \t]*,/y)) {
      this.skipLines();
      items.push(item());
    }
    return items.length === 1 ? first : { kind: 'list', items };
  }

  /** A command's argument: bare text, in which quotes and variables may stand, or a value in brackets. */
  protected word(): Node {
    if (this.sees(/[({]|@[({]|@['"]\s/y)) return this.access();
    const parts: Node[] = this.sees(/['"$]/y) ? [this.access()] : [];
    for (;;) {
      if (this.sees(/['"]/y)) parts.push(this.primary());
      else if (this.next === '$') parts.push(this.dollar());
      else if (this.take(/`(?![\r\n])/y)) parts.push(text(this.takeCharacter()));
      else if (this.sees(WORD)) parts.push(text(this.take(WORD) ?? ''));
      else return parts.length === 1 && parts[0] ? parts[0] : { kind: 'template', parts };
    }
  }

  protected variableName(): string | undefined {
    return this.take(VARIABLE)?.replace(/^\$\{?|\}$/g, '');
  }

  protected group(closer: string): Node {
    return { kind: 'group', body: this.statements(closer) };
  }

  private unary(): Node {
    const type = this.take(TYPE);
    const operator = type ?? this.take(UNARY);
    if (operator === undefined) return this.access();
    if (type !== undefined && !this.sees(/[ \t]*(?:[$"'(@[{]|\d)/y)) {
      return this.steps({ kind: 'type', name: type.slice(1, -1) });
    }
    this.skipBlanks();
    return { kind: 'unary', operator: operator.toLowerCase(), operand: this.nested(() => this.unary()) };
  }

  private access(): Node {
    return this.steps(this.primary());
  }

  private steps(target: Node): Node {
    const steps: Step[] = [];
    for (;;) {
      if (this.take(MEMBER)) {
        const name = this.sees(/\w/y) ? text(this.take(/\w+/y) ?? '') : this.primary();
        if (this.takeText('(')) steps.push({ kind: 'member', name, args: this.nested(() => this.methodArguments()) });
        else steps.push(this.next === '{' ? { kind: 'member', name, args: [this.block()] } : { kind: 'member', name });
      } else if (this.takeText('[')) steps.push({ kind: 'index', index: this.group(']') });
      else if (!this.take(/\+\+|--(?![\w-])/y)) break;
    }
    return steps.length === 0 ? target : { kind: 'access', target, steps };
  }

  private methodArguments(): Node[] {
    const args: Node[] = [];
    this.skipLines();
    while (!this.done && this.next !== ')') {
      args.push(this.expression(() => this.unary()));
      this.skipLines();
      if (!this.takeText(',')) break;
      this.skipLines();
    }
    this.expect(')');
    return args;
  }

  private primary(): Node {
    if (this.next === '$') return this.dollar();
    if (this.next === '{') return this.block();
    if (this.take(/@?\(/y)) return this.group(')');
    if (this.takeText('@{')) return this.nested(() => this.table());
    const start = this.position;
    const parts = this.stringParts();
    if (parts) return { kind: 'quoted', parts, spelling: this.since(start) };
    const number = this.take(NUMBER);
    if (number === undefined) this.fail();
    return text(number ?? '');
  }

  private stringParts(): Node[] | undefined {
    if (this.take(/@'[ \t]*\n/y)) return [text(this.takeUntil("\n'@"))];
    if (this.take(/@"[ \t]*\n/y)) return this.expandable('\n"@');
    if (this.takeText('"')) return this.expandable('"');
    return this.takeText("'") ? [this.verbatim()] : undefined;
  }

  private dollar(): Node {
    if (this.takeText('$(')) return this.group(')');
    const name = this.variableName();
    return name === undefined ? text(this.takeCharacter()) : { kind: 'variable', name };
  }

  private verbatim(): Node {
    let value = this.takeUntil("'");
    while (this.takeText("'")) value += `'${this.takeUntil("'")}`;
    return text(value);
  }

  private expandable(closer: string): Node[] {
    const parts: Node[] = [];
    while (!this.done) {
      if (closer === '"' && this.takeText('""')) parts.push(text('"'));
      else if (this.takeText(closer)) return parts;
      else if (this.next === '$') parts.push(this.dollar());
      else if (this.takeText('`')) parts.push(text(escaped(this.takeCharacter())));
      else parts.push(text(this.take(/[^][^"$`\n]*/y) ?? ''));
    }
    this.fail();
    return parts;
  }

  private table(): Node {
    const entries: [Node, Node][] = [];
    for (;;) {
      do this.skipLines();
      while (this.takeText(';'));
      const bareKey = this.take(/[\w.-]+/y);
      if (bareKey === undefined && !this.sees(/['"$(]/y)) break;
      const key = bareKey === undefined ? this.access() : text(bareKey);
      this.skipBlanks();
      this.expect('=');
      this.skipLines();
      entries.push([key, this.statement()]);
    }
    this.expect('}');
    return { kind: 'table', entries };
  }
}

function escaped(character: string): string {
  return ESCAPES[character] ?? character;
}
