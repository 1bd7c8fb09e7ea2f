import { EVENT_ID, getScalarValue, SCALAR_STYLE, type Event } from 'js-yaml';

/** Where a value stands in its file, as offsets. It is plain data, which the build keeps as JSON. */
export interface Position {
  readonly start: number;
  readonly keyStart?: number;
  /** Of a scalar without quotes, whose spelling YAML forgets when it makes a number of it. */
  readonly end?: number;
  /** By key or index. */
  readonly children?: Entries | Position[];
}

type Entries = Readonly<Record<string, Position>>;

export interface Layout {
  readonly root: Position;
  readonly duplicateKeys: readonly { readonly key: string; readonly start: number }[];
}

/** The layout of the one document that the events hold. */
export function layoutOf(events: readonly Event[], source: string): Layout {
  const duplicateKeys: { key: string; start: number }[] = [];
  const anchors = new Map<string, Position>();
  let next = 1;

  const readValue = (keyStart?: number): Position => {
    const event = events[next++];
    if (!event || event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) return { start: 0 };
    const anchor = source.slice(event.anchorStart, event.anchorEnd);
    if (event.type === EVENT_ID.ALIAS) return { start: event.anchorStart, ...anchors.get(anchor), keyStart };
    const position =
      event.type === EVENT_ID.SCALAR
        ? scalarPosition(event, keyStart)
        : { start: event.start, keyStart, children: event.type === EVENT_ID.MAPPING ? readEntries() : readItems() };
    if (anchor) anchors.set(anchor, position);
    return position;
  };

  const readItems = (): Position[] => {
    const items: Position[] = [];
    while (events[next]?.type !== EVENT_ID.POP) items.push(readValue());
    next++;
    return items;
  };

  const readEntries = (): Entries => {
    const entries = Object.create(null) as Record<string, Position>;
    for (let event = events[next]; event?.type !== EVENT_ID.POP; event = events[next]) {
      const key = event?.type === EVENT_ID.SCALAR ? getScalarValue(source, event) : '';
      const { start } = readValue();
      if (key in entries) duplicateKeys.push({ key, start });
      entries[key] = readValue(start);
    }
    next++;
    // The map's own entries outrank those that it merges in, and an earlier source a later one.
    for (const merged of mapsIn(entries['<<'])) {
      for (const key of Object.keys(merged)) entries[key] ??= merged[key] as Position;
    }
    return entries;
  };

  return { root: readValue(), duplicateKeys };
}

/** The value of a merge key is a map, or a list of them. */
function mapsIn(merged: Position | undefined): Entries[] {
  const { children } = merged ?? {};
  return Array.isArray(children) ? children.flatMap(mapsIn) : children ? [children] : [];
}

function scalarPosition(
  { style, valueStart, valueEnd }: Extract<Event, { type: typeof EVENT_ID.SCALAR }>,
  keyStart: number | undefined,
): Position {
  // An empty value has no place of its own.
  if (valueStart < 0) return { start: keyStart ?? 0, keyStart };
  if (style === SCALAR_STYLE.PLAIN) return { start: valueStart, keyStart, end: valueEnd };
  const isQuoted = style === SCALAR_STYLE.SINGLE_QUOTED || style === SCALAR_STYLE.DOUBLE_QUOTED;
  return { start: valueStart - Number(isQuoted), keyStart };
}
