import type { Place } from '../../schema/diagnostic.js';
import type { Position } from './positions.js';
import type { Problems } from './problems.js';

export interface YamlFile {
  readonly file: string;
  readonly source: string;
  readonly problems: Problems;
  /** It is as the build found it, and has passed the checks that are slow. */
  readonly isPrebuilt: boolean;
}

export function placeAt({ file, source }: YamlFile, offset: number): Place {
  let line = 1;
  let lineStart = 0;
  for (let end = source.indexOf('\n'); end >= 0 && end < offset; end = source.indexOf('\n', lineStart)) {
    line++;
    lineStart = end + 1;
  }
  return { file, line, column: offset - lineStart + 1 };
}

/**
 * A value in a YAML file that knows its place. Reading past what is there gives an undefined value at the nearest
 * place, so lowering can go on through a malformed file and report everything at once.
 */
export class YamlNode {
  private children: Map<string | number, YamlNode> | undefined;

  constructor(
    readonly origin: YamlFile,
    readonly value: unknown,
    readonly position: Position,
  ) {}

  get place(): Place {
    return placeAt(this.origin, this.position.start);
  }

  /** The node's key, to point a diagnostic at. */
  get key(): YamlNode {
    return new YamlNode(this.origin, this.value, { start: this.position.keyStart ?? this.position.start });
  }

  get isMap(): boolean {
    return typeof this.value === 'object' && this.value !== null && !Array.isArray(this.value);
  }

  /** A scalar as text, as it was written: `3.10` is not `3.1`, and `~` is the home directory. */
  get text(): string | undefined {
    if (typeof this.value === 'string') return this.value;
    const { start, end } = this.position;
    const written = end === undefined ? undefined : this.origin.source.slice(start, end);
    if (this.value === null) return written === '~' ? '~' : undefined;
    return typeof this.value === 'object' || this.value === undefined ? undefined : (written ?? String(this.value));
  }

  has(key: string | number): boolean {
    return typeof this.value === 'object' && this.value !== null && Object.hasOwn(this.value, key);
  }

  /** The same node each time, so that work on it can be remembered. */
  at(key: string | number): YamlNode {
    if (!this.has(key)) return new YamlNode(this.origin, undefined, { start: this.position.start });
    let child = (this.children ??= new Map<string | number, YamlNode>()).get(key);
    if (!child) {
      // A key that YAML respells, such as 007, is not found.
      const position = (this.position.children as Record<string, Position> | undefined)?.[key];
      const value = (this.value as Record<string, unknown>)[key];
      child = new YamlNode(this.origin, value, position ?? { start: this.position.start });
      this.children.set(key, child);
    }
    return child;
  }

  entries(): [key: string, node: YamlNode][] {
    return this.isMap ? Object.keys(this.value as object).map((key) => [key, this.at(key)]) : [];
  }

  /** The items of a list, or the value itself where it is a single one. */
  items(): YamlNode[] {
    if (Array.isArray(this.value)) return this.value.map((_, index) => this.at(index));
    return this.value === undefined ? [] : [this];
  }

  /** Returns undefined, which is what lowering gives for anything invalid. */
  error(code: string, message: string, remedy?: string): undefined {
    this.origin.problems.add({ level: 'error', code, ...this.place, message, ...(remedy && { remedy }) });
    return undefined;
  }

  warn(code: string, message: string, remedy: string): void {
    this.origin.problems.add({ level: 'warning', code, ...this.place, message, remedy });
  }
}

/** The results, unless one of them was invalid. */
export function allValid<Item>(results: readonly (Item | undefined)[]): Item[] | undefined {
  return results.includes(undefined) ? undefined : (results as Item[]);
}
