import type { Clause } from '../clause.js';
import { remembered } from '../remembered.js';
import { suggest } from '../suggest.js';
import type { YamlNode } from '../yaml/node.js';

interface NamedList {
  readonly values: readonly YamlNode[];
  readonly untilSet: readonly YamlNode[];
}

/** The named lists and conditions that a rule can use. Extending it leaves the original as it was. */
export class Vocabulary {
  private readonly lowered = new Map<YamlNode, Clause | undefined>();

  constructor(
    private readonly lists: ReadonlyMap<string, NamedList> = new Map(),
    /** Each name's alternatives: the definition, then what a site added. */
    private readonly conditions: ReadonlyMap<string, readonly YamlNode[]> = new Map(),
    /** Shared by all extensions, to find a site's additions that no rule reads. */
    private readonly used = { lists: new Set<string>(), conditions: new Set<string>() },
    private readonly base?: Vocabulary,
  ) {}

  /** Adds the definitions of files under `rules/lists/`. */
  define(files: readonly YamlNode[]): Vocabulary {
    const lists = new Map(this.lists);
    const conditions = new Map(this.conditions);
    const isNew = (known: ReadonlyMap<string, unknown>, name: string, node: YamlNode): boolean | undefined =>
      !known.has(name) ||
      node.key.error('duplicate-name', `"${name}" is already defined.`, 'Extend it in hookrules.yaml instead.');
    for (const file of files) {
      for (const [name, node] of file.at('lists').entries()) {
        if (!isNew(lists, name, node)) continue;
        lists.set(name, { values: listItems(node.at('values')), untilSet: listItems(node.at('until_set')) });
      }
      for (const [name, node] of file.at('conditions').entries()) {
        if (isNew(conditions, name, node)) conditions.set(name, [node.at('match')]);
      }
    }
    return new Vocabulary(lists, conditions, this.used, this);
  }

  /** Adds the `lists` and `conditions` of `hookrules.yaml` or of a test. */
  extend(additions: YamlNode): Vocabulary {
    if (!addsNames(additions)) return this;
    const lists = new Map(this.lists);
    const conditions = new Map(this.conditions);
    for (const [name, node] of additions.at('lists').entries()) {
      const { values = [], untilSet = [] } = lists.get(name) ?? {};
      lists.set(name, { values: [...values, ...listItems(node)], untilSet });
    }
    for (const [name, node] of additions.at('conditions').entries()) {
      conditions.set(name, [...(conditions.get(name) ?? []), node]);
    }
    return new Vocabulary(lists, conditions, this.used, this);
  }

  /** An addition under a mistyped name would otherwise change nothing, silently. Call it once all rules are lowered. */
  reportUnused(additions: YamlNode): void {
    if (!addsNames(additions)) return;
    for (const section of ['lists', 'conditions'] as const) {
      for (const [name, node] of additions.at(section).entries()) {
        if (this[section].has(name) || this.used[section].has(name)) continue;
        const remedy = suggest(name, [...this[section].keys()], 'Use it in a rule, or remove it.');
        node.key.error(`unknown-${section.slice(0, -1)}`, `No rule uses "${name}".`, remedy);
      }
    }
  }

  /** A test means the same in each rule that uses it, and in each extension that adds to none of the lists it names. */
  once(test: YamlNode, lower: () => Clause | undefined): Clause | undefined {
    const { base } = this;
    if (base && listsNamedIn(test).every((name) => base.lists.get(name) === this.lists.get(name))) {
      return base.once(test, lower);
    }
    return this.lowered.getOrInsertComputed(test, lower);
  }

  list(reference: YamlNode): readonly YamlNode[] | undefined {
    const list = this.resolve('lists', this.lists, reference);
    return list && (list.values.length > 0 ? list.values : list.untilSet);
  }

  condition(reference: YamlNode): readonly YamlNode[] | undefined {
    return this.resolve('conditions', this.conditions, reference);
  }

  private resolve<Item>(
    section: 'lists' | 'conditions',
    known: ReadonlyMap<string, Item>,
    reference: YamlNode,
  ): Item | undefined {
    const name = reference.text;
    const noun = section.slice(0, -1);
    if (name === undefined) return reference.error('wrong-type', `This must be the name of a ${noun}.`, 'Write one.');
    this.used[section].add(name);
    const fallback = 'Define it in hookrules.yaml or under rules/lists/.';
    return (
      known.get(name) ??
      reference.error(`unknown-${noun}`, `Unknown ${noun} "${name}".`, suggest(name, [...known.keys()], fallback))
    );
  }
}

/** The name in `{ list: name }`, where a test's value has that form. */
export function listReference(value: YamlNode): YamlNode | undefined {
  const isReference = value.has('list') && value.entries().length === 1 && value.at('list').text !== undefined;
  return isReference ? value.at('list') : undefined;
}

const listsNamedIn = remembered((test: YamlNode): string[] =>
  test
    .items()
    .map((value) => listReference(value)?.text)
    .filter((name) => name !== undefined),
);

function addsNames(additions: YamlNode): boolean {
  return additions.has('lists') || additions.has('conditions');
}

function listItems(node: YamlNode): YamlNode[] {
  return Array.isArray(node.value) ? node.items() : [];
}
