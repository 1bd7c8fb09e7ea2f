import type { Parsed } from '../../scanner.js';
import { ExpressionParser } from './parse-expression.js';
import { text, type Argument, type Block, type Node, type Redirect, type Stage } from './tree.js';

const SEPARATOR = /;|&&|\|\|/y;
const END_OF_COMMAND = /[\n;|&)}]|$/y;
const CONTROL = /(?:if|elseif|else|while|do|until|for|try|catch|finally|trap|begin|process|end)(?=\s*[({[])/iy;
const JUMP = /(?:return|throw|exit|break|continue)(?![\w.-])/iy;
const PARAMETER = /-[a-z_][\w-]*(?=[\s:;|&(){}]|$)/iy;
const REDIRECT = /[\d*]?>>?(?:&\d)?|</y;

/** Never fails: what cannot be read is skipped, and named as the problem. */
export function parsePowerShell(source: string): Parsed<Block> {
  // PowerShell reads typographic quotes and dashes as the plain ones.
  const plain = source.replace(/[‘-‛]/g, "'").replace(/[“-„]/g, '"').replace(/[–-―]/g, '-');
  const parser = new StatementParser(plain);
  return { tree: parser.script(''), problem: parser.problem };
}

class StatementParser extends ExpressionParser {
  script(closer: string): Block {
    const start = this.position;
    this.skipLines();
    this.take(/\[CmdletBinding\(\)\]\s*/iy);
    const parameters = this.take(/param\s*\(/iy) ? this.parameters() : [];
    const body = this.statements(closer);
    return { kind: 'block', parameters, body, source: this.source.slice(start, this.position - closer.length) };
  }

  protected block(): Block {
    this.skipLines();
    this.expect('{');
    return this.script('}');
  }

  protected statements(closer: string): Node[] {
    return this.nested(() => {
      const body: Node[] = [];
      for (;;) {
        do this.skipLines();
        while (this.take(SEPARATOR));
        if (this.done || this.next === closer) break;
        const start = this.position;
        body.push(this.statement());
        if (this.position === start) this.skipStray();
      }
      this.expect(closer);
      return body;
    });
  }

  protected statement(): Node {
    if (this.take(CONTROL)) return this.control();
    if (this.take(/switch(?:\s+-\w+)*\s*\(/iy)) return this.switchStatement();
    if (this.take(/foreach\s*\(\s*/iy)) return this.foreach();
    if (this.take(/(?:function|filter)\s+/iy)) return this.functionDefinition();
    if (this.take(JUMP)) this.skipBlanks();
    return this.sees(/[\n;)}]|$/y) ? { kind: 'group', body: [] } : this.pipeline();
  }

  private skipStray(): void {
    this.fail();
    this.takeCharacter();
  }

  /** Any branch may run, so each clause (`if`, `else`, `catch`) stands alone, as its test and its body. */
  private control(): Node {
    this.take(/(?:\s*\[[\w.]+\],?)*\s*/y);
    const body: Node[] = this.takeText('(') ? [{ kind: 'condition', test: this.group(')') }] : [];
    if (this.take(/\s*\{/y)) body.push(this.group('}'));
    return { kind: 'group', body };
  }

  private switchStatement(): Node {
    const body: Node[] = [{ kind: 'condition', test: this.group(')') }];
    this.take(/\s*\{/y);
    for (this.skipLines(); !this.sees(END_OF_COMMAND); this.skipLines()) {
      body.push({ kind: 'condition', test: this.word() });
      if (!this.take(/\s*\{/y)) break;
      body.push(this.group('}'));
      this.take(/\s*;/y);
    }
    this.expect('}');
    return { kind: 'group', body };
  }

  private foreach(): Node {
    const variable = this.variableName() ?? '';
    if (!this.take(/\s+in\b/iy)) this.fail();
    const items = this.group(')');
    return { kind: 'foreach', variable, items, body: this.block() };
  }

  private functionDefinition(): Node {
    const name = this.take(/[\w:.-]+/y) ?? '';
    const parameters = this.take(/\s*\(/y) ? this.parameters() : undefined;
    const block = this.block();
    return { kind: 'function', name, block: parameters ? { ...block, parameters } : block };
  }

  /** The names in a parameter list, whose types, attributes and defaults are skipped. */
  private parameters(): string[] {
    const names: string[] = [];
    for (let depth = 1; depth > 0 && !this.done;) {
      const name = this.variableName();
      const character = name === undefined ? this.takeCharacter() : '';
      if (name !== undefined && depth === 1) names.push(name);
      else if (character === '=' && depth === 1) this.take(/[^,()]*/y);
      else if (character === '(') depth++;
      else if (character === ')') depth--;
    }
    return names;
  }

  private pipeline(): Node {
    const first = this.stage();
    const assigns = first.node.kind === 'command' ? undefined : this.take(/(?:[-+*/%]|\?\?)?=/y);
    if (assigns !== undefined) {
      this.skipLines();
      const value = this.nested(() => this.statement());
      return { kind: 'assignment', target: first.node, appends: assigns === '+=', value };
    }
    const stages = [first];
    while (this.take(/(?:\r?\n[ \t]*)?\|(?!\|)/y)) {
      this.skipLines();
      stages.push(this.stage());
    }
    this.take(/&(?!&)/y);
    return { kind: 'pipeline', stages };
  }

  private stage(): Stage {
    const redirects: Redirect[] = [];
    const called = this.take(/&\s*|\.\s+|\.(?=[$('"{])/y) !== undefined;
    let node = !called && this.seesExpression() ? this.expression() : this.command(this.word(), redirects);
    while (this.redirect(redirects));
    // A quoted program with arguments lacks its `&`. PowerShell refuses that, but the attempt is evident.
    if (!this.sees(END_OF_COMMAND) && this.sees(/[\w\\.'"$]/y)) {
      this.fail();
      node = this.command(node, redirects);
    }
    return { node, redirects };
  }

  private command(name: Node, redirects: Redirect[]): Node {
    const args: Argument[] = [];
    const first = this.position;
    let last = first;
    for (this.skipBlanks(); !this.sees(END_OF_COMMAND); this.skipBlanks()) {
      if (this.redirect(redirects)) continue;
      const start = this.position;
      if (!this.take(/--%(?=\s)/y)) args.push(this.argument());
      if (this.position === start) this.skipStray();
      last = this.position;
    }
    return { kind: 'command', name, args, spelling: this.source.slice(first, last) };
  }

  private argument(): Argument {
    const splat = this.take(/@\w+(?=[\s;|)}]|$)/y);
    if (splat !== undefined) return { kind: 'splat', name: splat.slice(1) };
    const name = this.take(PARAMETER)?.slice(1);
    if (name !== undefined && !this.takeText(':')) return { kind: 'parameter', name };
    this.skipBlanks();
    const value = this.commaList(() => this.word());
    return name === undefined ? { kind: 'value', value } : { kind: 'parameter', name, value };
  }

  private redirect(redirects: Redirect[]): boolean {
    const operator = this.take(REDIRECT);
    if (operator === undefined) return false;
    this.skipBlanks();
    redirects.push({ operator, target: operator.includes('&') ? text('') : this.word() });
    this.skipBlanks();
    return true;
  }
}
