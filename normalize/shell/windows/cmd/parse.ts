import { Scanner, type Parsed } from '../../scanner.js';

export type Statement =
  | { readonly kind: 'pipeline'; readonly stages: readonly Stage[] }
  | {
      readonly kind: 'for';
      /** The letter of `/f`, `/r`, `/d` or `/l`, in lower case; empty for a plain loop. */
      readonly mode: string;
      /** The folder that `/r` walks. */
      readonly root: string | undefined;
      readonly variable: string;
      readonly set: string;
      readonly body: readonly Statement[];
    };

/** Words and targets keep their quotes and variables. */
export interface Stage {
  readonly words: readonly string[];
  /** The statements of a stage in parentheses. */
  readonly group: readonly Statement[];
  readonly redirects: readonly { readonly operator: string; readonly target: string }[];
  readonly source: string;
}

const BLANKS = /(?:[^\S\n]|\^\r?\n)*/y;
const COMMENT = /(?:rem(?=\s|$)|:).*/iy;
const FOR = /for\s+(?:\/([a-z])\s+(?:("[^"]*"|[^\s%]\S*|%\w+%\S*)\s+)?)?%%?(\w)\s+in\s*\(/iy;
const IF = /if\s+(?:\/i\s+)?(?:not\s+)?/iy;
const REDIRECT = /\d?(?:>>?|<)(?:&\d)?/y;

/** Never fails: what cannot be read is skipped, and named as the problem. */
export function parseCmd(source: string): Parsed<readonly Statement[]> {
  const parser = new CmdParser(source);
  return { tree: parser.statements(/$/y), problem: parser.problem };
}

class CmdParser extends Scanner {
  private openGroups = 0;

  statements(end: RegExp): Statement[] {
    return this.nested(() => {
      const statements: Statement[] = [];
      while (!this.done && !this.sees(end)) {
        if (this.take(/[\s@&]|\|\|?|else\b/iy) ?? this.take(COMMENT)) continue;
        if (this.take(IF)) statements.push(...this.condition());
        else statements.push(this.forLoop() ?? this.pipeline());
      }
      return statements;
    });
  }

  /** Either branch may run, so they follow as plain statements. Only `exist` has an effect of its own. */
  private condition(): Statement[] {
    const start = this.position;
    const test = this.word();
    this.take(BLANKS);
    if (!/^(?:exist|defined|errorlevel)$/i.test(test) && !this.take(/(?:==|equ|neq|lss|leq|gtr|geq)\s*/iy)) return [];
    const words = [test, this.word()];
    if (test.toLowerCase() !== 'exist') return [];
    return [{ kind: 'pipeline', stages: [{ words, group: [], redirects: [], source: this.since(start) }] }];
  }

  private forLoop(): Statement | undefined {
    FOR.lastIndex = this.position;
    const [head, mode = '', root, variable = ''] = FOR.exec(this.source) ?? [];
    if (head === undefined) return undefined;
    this.position += head.length;
    const set = this.take(/(?:"[^"]*"|'[^']*'|[^)])*/y) ?? '';
    if (!this.take(/\)\s*do\b/iy)) this.fail();
    const body = this.statements(this.openGroups > 0 ? /[\n)]/y : /\n/y);
    return { kind: 'for', mode: mode.toLowerCase(), root, variable, set, body };
  }

  private pipeline(): Statement {
    const stages = [this.stage()];
    while (this.take(/\|(?!\|)\s*/y)) stages.push(this.stage());
    return { kind: 'pipeline', stages };
  }

  private stage(): Stage {
    const start = this.position;
    const group = this.takeText('(') ? this.group() : [];
    const words: string[] = [];
    const redirects: Stage['redirects'][number][] = [];
    for (this.take(BLANKS); group.length === 0 || this.sees(REDIRECT); this.take(BLANKS)) {
      const operator = this.take(REDIRECT);
      this.take(BLANKS);
      const word = operator?.includes('&') ? '' : this.word();
      if (operator !== undefined) redirects.push({ operator, target: word });
      else if (word === '') break;
      else words.push(word);
    }
    return { words, group, redirects, source: this.since(start) };
  }

  private group(): Statement[] {
    this.openGroups++;
    const statements = this.statements(/\)/y);
    this.openGroups--;
    this.expect(')');
    return statements;
  }

  private word(): string {
    const plain = this.openGroups > 0 ? /[^\s"^&|<>)]+/y : /[^\s"^&|<>]+/y;
    let word = '';
    for (;;) {
      const part = this.take(plain) ?? this.take(/"[^"\n]*"?/y) ?? this.take(/\^(?:\r?\n|[^])?/y)?.slice(1);
      if (part === undefined) return word;
      if (!part.endsWith('\n')) word += part;
    }
  }
}
