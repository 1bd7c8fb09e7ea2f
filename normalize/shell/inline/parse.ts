import type { Parsed } from '../scanner.js';
import { LiteralParser } from './parse-literal.js';
import type { Syntax } from './syntax.js';
import { NOTHING, type Node, type Operand, type Step } from './tree.js';

const OPERATOR =
  /[=!]==?|[=!]~|<=>|[<>]=|\|&|\.\.\.?|(?!&&|\|\|)(?:<<|>>|\*\*|\/\/|[-+*/%&|^<>.])=?|(?:not in|in|is|eq|ne)\b/y;
const LOGICAL_OPERATOR = /(?:&&|\|\||\?\??)=?|(?:or|and|if|else)\b/y;
const PREFIX = /[-+~*&\\]+|\.\.\./y;
const SEVERAL_TARGETS = /\w+(?:, *\w+){1,8} *=(?!=)/y;
const KEYWORD = /^(?:for|foreach|await|const|let|var|my|in|of|set|to)$/;
const LOOSE_OPERATOR = /(?:or|and|if)\b/y;

/**
 * One forgiving grammar for every language. It knows values, calls and assignments; any other keyword is a name that
 * stands next to them, so each branch and each function's body is read once, where it is written.
 */
export function parseCode(source: string, syntax: Syntax): Parsed<readonly Node[]> {
  const parser = new CodeParser(source, syntax);
  return { tree: parser.items(''), problem: parser.problem };
}

class CodeParser extends LiteralParser {
  /** Where the last block of an awk program ended: a `/` there opens a pattern, and divides nothing. */
  private afterBlock = -1;

  /** The items before `closer`, or before a line that is not indented beyond `indent`. */
  items(closer: string, indent = -1): Node[] {
    return this.nested(() => {
      const items: Node[] = [];
      for (this.skipLines(); !this.done && this.next !== closer && this.column > indent; this.skipLines()) {
        const start = this.position;
        if (!this.take(/[;,]/y)) items.push(this.item(closer !== ''));
        if (this.position === start) this.takeCharacter();
      }
      this.expect(closer);
      return items;
    });
  }

  /** Of precedence only this matters: a test or an alternative is made of whole operations. */
  protected expression(until?: RegExp): Node {
    const tight = (): Node =>
      this.operation(
        () => this.take(OPERATOR) ?? this.juxtaposition(),
        () => this.operand(),
        until,
      );
    return this.operation(() => this.take(LOGICAL_OPERATOR), tight, until);
  }

  private operation(operator: () => string | undefined, operand: () => Node, until: RegExp | undefined): Node {
    const first = operand();
    const rest: Operand[] = [];
    for (this.skipBlanks(); !(until && this.sees(until)) && this.position !== this.afterBlock; this.skipBlanks()) {
      const found = operator();
      if (found === undefined) break;
      this.skipLines();
      rest.push({ operator: found, operand: operand() });
    }
    return rest.length === 0 ? first : { kind: 'operation', first, rest };
  }

  private juxtaposition(): string | undefined {
    return this.syntax.concatenation === '' && this.sees(/(?!print|getline)["$\w]/y) ? '' : undefined;
  }

  private item(inBrackets: boolean, until?: RegExp): Node {
    const declared = this.declaration() ?? (inBrackets ? undefined : this.severalAssignments());
    if (declared) return declared;
    const start = this.position;
    const left = this.expression(until);
    const following = (): Node => {
      this.skipLines();
      return this.nested(() => this.item(inBrackets, until));
    };
    if (this.take(/=>/y)) {
      if (!this.syntax.arrows) return { kind: 'pair', key: left, value: following() };
      const parameters = left.kind === 'group' ? left.items : [left];
      return { kind: 'lambda', parameters, body: following(), size: this.position - start };
    }
    const assigns = this.take(/:?=/y);
    if (assigns !== undefined) {
      if (assigns === '=' && inBrackets && this.syntax.namedArguments)
        return { kind: 'pair', key: left, value: following() };
      return { kind: 'assignment', target: left, value: following() };
    }
    if (inBrackets && this.take(/:/y)) return { kind: 'pair', key: left, value: following() };
    return this.take(/as\s+/y) ? { kind: 'loop', target: this.primary(), items: left } : left;
  }

  private declaration(): Node | undefined {
    const { imports, loop, set } = this.syntax;
    const statement = imports && this.take(imports.statement);
    if (imports && statement) return { kind: 'import', names: imports.names(statement) };
    const head = (loop && this.take(loop)) ?? (set && this.take(set));
    if (head === undefined) return undefined;
    const items = this.nested(() => this.expression());
    if (/^for *(?:await *)?\([^)]*$/.test(head)) this.takeText(')');
    return { kind: 'loop', target: targetsIn(head), items };
  }

  /** `a, b = 1, 2`, where a comma would otherwise end the statement. */
  private severalAssignments(): Node | undefined {
    const head = this.take(SEVERAL_TARGETS);
    if (head === undefined) return undefined;
    const items = [this.expression()];
    while (this.takeText(',')) items.push(this.expression());
    return { kind: 'assignment', target: targetsIn(head), value: { kind: 'group', items } };
  }

  private operand(): Node {
    do this.skipBlanks();
    while (this.take(this.syntax.filler) ?? this.take(PREFIX));
    const { column } = this;
    const opener = this.syntax.lambda && this.take(this.syntax.lambda);
    if (opener !== undefined) return this.nested(() => this.lambda(opener, column));
    if (this.take(/!+|not\b/y))
      return {
        kind: 'operation',
        first: NOTHING,
        rest: [{ operator: '!=', operand: this.nested(() => this.operand()) }],
      };
    const target = this.primary();
    const steps: Step[] = [];
    for (let step = this.step(target, steps); step; step = this.step(target, steps)) steps.push(step);
    return steps.length === 0 ? target : { kind: 'chain', target, steps };
  }

  private primary(): Node {
    const literal = this.literal();
    if (literal) return literal;
    const name = this.take(this.syntax.name);
    if (name !== undefined) return { kind: 'name', name };
    if (this.takeText('(')) return { kind: 'group', items: this.items(')') };
    if (this.takeText('[')) return this.list(']');
    if (!this.takeText('{')) return NOTHING;
    const block = this.list('}');
    if (this.syntax.concatenation === '' && this.take(/\s*/y) !== undefined) this.afterBlock = this.position;
    return block;
  }

  private list(closer: string): Node {
    return { kind: 'brackets', items: this.items(closer) };
  }

  private step(target: Node, before: readonly Step[]): Step | undefined {
    const { member, bareCall, block } = this.syntax;
    if (target === NOTHING) return undefined;
    if (this.take(member)) return { kind: 'member', name: this.take(/\w+/y) ?? '' };
    if (this.takeText('[')) return { kind: 'index', index: this.list(']') };
    const last = before.at(-1);
    const callable = last ? last.kind === 'member' : target.kind === 'name';
    if (!last && target.kind === 'name' && target.name.startsWith('$') && this.takeText('{')) {
      return { kind: 'index', index: this.list('}') };
    }
    if (this.take(callable && !bareCall ? / *\(/y : /\(/y)) return this.call(this.items(')'));
    if (callable && block && this.sees(block)) return this.call([]);
    const isVariable = !last && target.kind === 'name' && /^[$@]/.test(target.name);
    if (!callable || isVariable || !bareCall || !this.sees(bareCall)) return undefined;
    return this.call(this.nested(() => this.bareArguments()));
  }

  private call(args: Node[]): Step {
    if (!this.syntax.block || !this.take(this.syntax.block)) return { kind: 'call', args };
    const braced = this.source.charAt(this.position - 1) === '{';
    const names = this.take(/\s*\|[\w, ]*\|/y)?.match(/\w+/g) ?? [];
    const parameters = names.map((name): Node => ({ kind: 'name', name }));
    // The statements of a `do` block simply follow it.
    return {
      kind: 'call',
      args: [...args, { kind: 'lambda', parameters, body: braced ? this.list('}') : NOTHING, size: 0 }],
    };
  }

  private bareArguments(): Node[] {
    const args: Node[] = [];
    // No comma follows the handle in Perl's `print FILE "text"`.
    do args.push(this.item(true, this.syntax.redirect ?? LOOSE_OPERATOR));
    while (this.take(/,\s*/y) ?? (args.length === 1 && this.sees(/["'$]/y)));
    return args;
  }

  /** A function with a name is assigned to it. Its body is in braces, or else indented. */
  private lambda(opener: string, column: number): Node {
    const start = this.position;
    const parameters = this.takeText('(') ? this.items(')') : [];
    const indented = this.syntax.indents && this.take(/[^:\n]{0,80}:/y);
    this.skipLines();
    const body: Node = indented ? { kind: 'brackets', items: this.items('', column) } : this.primary();
    const value: Node = { kind: 'lambda', parameters, body, size: this.position - start };
    const name = /\s([$\w]+) *$/.exec(opener)?.[1];
    return name === undefined ? value : { kind: 'assignment', target: { kind: 'name', name }, value };
  }
}

function targetsIn(head: string): Node {
  const names = (head.match(/[$\w]+/g) ?? []).filter((word) => !KEYWORD.test(word));
  const items = names.map((name): Node => ({ kind: 'name', name }));
  return items.length === 1 && items[0] ? items[0] : { kind: 'group', items };
}
