import { Scanner } from '../scanner.js';
import type { Quote, Syntax } from './syntax.js';
import { callOf, NOTHING, type Node } from './tree.js';

/** The name under which a language's table of calls has its backticks. */
const BACKTICKS = '``';

const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}', '<': '>' };
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t', '\n': '' };
const EMBEDDED_VARIABLE = /\$(?:\{\w+\}|[a-z_]\w*)/iy;

/** The tokens of inline code: blanks, comments, numbers and every kind of quoted text. */
export abstract class LiteralParser extends Scanner {
  /** Where the code goes on, after the heredocs that this line has opened. */
  private afterHeredocs: number | undefined;
  private lineStart = 0;

  constructor(
    source: string,
    protected readonly syntax: Syntax,
  ) {
    super(source);
  }

  protected abstract items(closer: string): Node[];
  protected abstract expression(): Node;

  protected get column(): number {
    return this.position - this.lineStart;
  }

  protected skipBlanks(): void {
    while (this.take(/[^\S\n]+|\\\r?\n/y) ?? this.take(this.syntax.comment));
  }

  protected skipLines(): void {
    for (this.skipBlanks(); this.takeText('\n'); this.skipBlanks()) {
      this.position = Math.max(this.position, this.afterHeredocs ?? 0);
      this.afterHeredocs = undefined;
      this.lineStart = this.position;
    }
  }

  protected literal(): Node | undefined {
    const number = this.take(/\d\w*(?:\.\d+)?/y);
    if (number !== undefined) return { kind: 'text', text: number };
    for (const quote of this.syntax.quotes) {
      const opener = this.take(quote.open);
      if (opener !== undefined) return this.quoted(quote, opener);
    }
    const heredoc = this.syntax.heredoc && this.take(this.syntax.heredoc);
    return heredoc === undefined ? undefined : this.heredoc(heredoc.replace(/\W/g, ''));
  }

  private quoted(quote: Quote, opener: string): Node {
    const delimiter = /"""$|'''$/.exec(opener)?.[0] ?? opener.slice(-1);
    const content = this.content(quote, delimiter);
    switch (quote.makes) {
      case undefined:
        return content;
      case 'command':
        return callOf(BACKTICKS, [content]);
      case 'handle':
        return {
          kind: 'assignment',
          target: { kind: 'name', name: '$_' },
          value: { kind: 'name', name: content.spelling || 'STDIN' },
        };
      case 'words':
        return { kind: 'brackets', items: wordsOf(content.spelling) };
      case 'substitution':
      case 'pattern':
        if (quote.makes === 'substitution')
          this.content(quote, delimiter in CLOSERS ? this.takeCharacter() : delimiter);
        this.take(/[a-z]*/y);
        return NOTHING;
    }
  }

  private content(quote: Quote, delimiter: string): Extract<Node, { kind: 'template' }> {
    const closer = CLOSERS[delimiter] ?? delimiter;
    const start = this.position;
    const parts: Node[] = [];
    let text = '';
    let depth = 0;
    while (!this.done && (depth > 0 || !this.source.startsWith(closer, this.position))) {
      const embedded = this.embedded(quote);
      if (embedded) {
        parts.push({ kind: 'text', text }, embedded);
        text = '';
      } else if (this.takeText('\\')) text += this.escape(quote, closer);
      else if (quote.makes === 'pattern' && this.take(/\[(?:\\.|[^\]\\\n]){1,80}\]/y)) continue;
      else {
        if (closer !== delimiter) depth += Number(this.next === delimiter) - Number(this.next === closer);
        text += this.take(/[\w ]+/y) ?? this.takeCharacter();
      }
    }
    const spelling = this.source.slice(start, this.position);
    this.expect(closer);
    return { kind: 'template', parts: [...parts, { kind: 'text', text }], spelling };
  }

  private embedded(quote: Quote): Node | undefined {
    if (quote.formats && this.take(/\{\{|\}\}/y)) return { kind: 'text', text: this.source.charAt(this.position - 1) };
    if (quote.code && this.take(quote.code)) {
      if (!quote.formats) return { kind: 'group', items: this.items('}') };
      const value = this.nested(() => this.expression());
      this.takeUntil('}');
      return value;
    }
    const variable = quote.variables && this.take(EMBEDDED_VARIABLE);
    if (!variable) return undefined;
    const target: Node = { kind: 'name', name: variable.replace(/[{}]/g, '') };
    const key = this.take(/\{'?\w+'?\}|\[\w+\]/y)?.replace(/\W/g, '');
    if (key === undefined) return target;
    return { kind: 'chain', target, steps: [{ kind: 'index', index: { kind: 'text', text: key } }] };
  }

  private escape(quote: Quote, closer: string): string {
    const code = quote.raw ? undefined : this.take(/x[\da-f]{2}|u[\da-f]{4}/iy);
    if (code !== undefined) return String.fromCharCode(parseInt(code.slice(1), 16));
    const character = this.takeCharacter();
    if (quote.raw) return character === closer ? character : `\\${character}`;
    // An unknown escape keeps its backslash, as in Python: it is most often a Windows path.
    return ESCAPES[character] ?? (/[\w.]/.test(character) ? `\\${character}` : character);
  }

  private heredoc(name: string): Node {
    const lineEnd = this.afterHeredocs ?? this.source.indexOf('\n', this.position);
    const start = lineEnd < 0 ? this.source.length : lineEnd;
    const lastLine = new RegExp(`^[ \\t]*${name}\\b`, 'gm');
    lastLine.lastIndex = start;
    const end = lastLine.exec(this.source);
    this.afterHeredocs = end ? lastLine.lastIndex : this.source.length;
    return { kind: 'text', text: this.source.slice(start + 1, end?.index) };
  }
}

function wordsOf(text: string): Node[] {
  return (text.match(/\S+/g) ?? []).map((word) => ({ kind: 'text', text: word }));
}
