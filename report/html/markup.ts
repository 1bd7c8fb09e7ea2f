// A page as data. Nothing here joins text into markup: Node escapes the tree, and the browser makes nodes of it.

/** `false` and `undefined` stand for nothing, so that a part can be conditional. */
export type Content = Markup | string | false | undefined;

export interface Markup {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string>>;
  /** A long list may make its items as they are read, once. */
  readonly children: Iterable<Content>;
}

export function element(tag: string, attributes: Markup['attributes'], children: Iterable<Content> | string): Markup {
  return { tag, attributes, children: typeof children === 'string' ? [children] : children };
}
