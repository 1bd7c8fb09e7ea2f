import type { Content, Markup } from '../markup.js';

type Child = Content | Node;

/** An element. Text becomes text nodes, and is never parsed. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Markup['attributes'],
  children: Iterable<Child> | string = [],
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  append(node, typeof children === 'string' ? [children] : children);
  return node;
}

export function append(parent: Element, children: Iterable<Child>): void {
  for (const child of children) {
    if (!child) continue;
    if (typeof child === 'string' || child instanceof Node) parent.append(child);
    else parent.append(create(child.tag as keyof HTMLElementTagNameMap, child.attributes, child.children));
  }
}

export function button(
  attributes: Markup['attributes'],
  label: readonly Child[] | string,
  act: () => void,
): HTMLElement {
  const node = create('button', { type: 'button', ...attributes }, label);
  node.addEventListener('click', act);
  return node;
}

/** Redraws a part of the page. Focus stays on the control with the same `data-key`, or else on the part. */
export function redraw(part: HTMLElement, children: readonly Child[]): void {
  const focused = part.contains(document.activeElement) ? (document.activeElement as HTMLElement) : undefined;
  part.replaceChildren();
  append(part, children);
  if (!focused) return;
  const controls = [...part.querySelectorAll<HTMLElement>('[data-key]')];
  part.tabIndex = -1;
  (controls.find(({ dataset }) => dataset.key === focused.dataset.key) ?? part).focus({ preventScroll: true });
}

/** A list that holds `size` more items each time its button is pressed, so that its cost is what a person reads. */
export function pagedList<Item>(
  list: HTMLElement,
  items: readonly Item[],
  size: number,
  render: (item: Item) => Child,
): HTMLElement[] {
  const more = button({ class: 'more' }, '', () => {
    const start = list.childElementCount;
    extend();
    const added = list.children[start] as HTMLElement;
    (added.querySelector('summary') ?? Object.assign(added, { tabIndex: -1 })).focus();
  });
  function extend(): void {
    append(list, items.slice(list.childElementCount, list.childElementCount + size).map(render));
    const left = items.length - list.childElementCount;
    more.textContent = `Show more (${left.toLocaleString('en')} left)`;
    more.hidden = left === 0;
  }
  extend();
  return [list, more];
}
