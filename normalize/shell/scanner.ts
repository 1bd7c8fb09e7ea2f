import type { RowFields } from '../../schema/row.js';

const MAX_NESTING = 64;

export interface Parsed<Tree> {
  readonly tree: Tree;
  /** Why the tree is only a best effort. */
  readonly problem: RowFields['action.unparsed'];
}

/** A cursor for hand-written parsers. It only moves forward, so parsing is linear. Patterns must be sticky. */
export class Scanner {
  position = 0;
  problem: RowFields['action.unparsed'];
  private nesting = 0;

  constructor(readonly source: string) {}

  get done(): boolean {
    return this.position >= this.source.length;
  }

  /** The next character; empty at the end. */
  get next(): string {
    return this.source.charAt(this.position);
  }

  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.position;
    return pattern.test(this.source);
  }

  take(pattern: RegExp): string | undefined {
    if (!this.sees(pattern)) return undefined;
    const start = this.position;
    this.position = pattern.lastIndex;
    return this.source.slice(start, this.position);
  }

  takeText(text: string): boolean {
    const found = this.source.startsWith(text, this.position);
    if (found) this.position += text.length;
    return found;
  }

  takeCharacter(): string {
    return this.done ? '' : this.source.charAt(this.position++);
  }

  /** The text before `closer`, which is consumed too. */
  takeUntil(closer: string): string {
    const start = this.position;
    const end = this.source.indexOf(closer, start);
    if (end < 0) this.fail();
    this.position = end < 0 ? this.source.length : end + closer.length;
    return this.source.slice(start, end < 0 ? undefined : end);
  }

  expect(text: string): void {
    if (!this.takeText(text)) this.fail();
  }

  since(start: number): string {
    return this.source.slice(start, this.position).trim();
  }

  fail(): void {
    this.problem ??= 'syntax';
  }

  /** Parses one level down. Past the limit on nesting, the rest of the source is given up. */
  nested<Result>(parse: () => Result): Result {
    if (++this.nesting > MAX_NESTING) {
      this.problem = 'limit';
      this.position = this.source.length;
    }
    const result = parse();
    this.nesting--;
    return result;
  }
}
