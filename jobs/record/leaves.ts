import { isHookPayload } from '../../normalize/agents/registry.js';
import { isObject, parseJson } from '../../normalize/json.js';
import { JobError } from '../../schema/diagnostic.js';

const DEEPEST = 256;
/** Any other key of a tool's input or output, such as a path or an address, is data. */
const FIELD_NAME = /^[a-z_$][\w$]{0,40}$/i;

export interface Leaf {
  readonly value: string | number;
  /** The name that it stands under. Empty where it is a key itself. */
  readonly key: string;
  /** It lies in an object that a hook payload holds, such as a tool's input or output. */
  readonly isInner: boolean;
}

type Level = 'outside' | 'payload' | 'inner';

/**
 * A record with each of its texts and numbers replaced, its form kept. Agents put JSON inside strings; that is entered
 * too, so a replacement cannot break it.
 */
export function mapLeaves(record: unknown, replace: (leaf: Leaf) => Leaf['value']): unknown {
  const map = (value: unknown, key: string, level: Level, depth: number): unknown => {
    if (depth > DEEPEST) throw new JobError(`No fixture was made, because an event has more than ${DEEPEST} levels.`);
    if (Array.isArray(value)) return value.map((item) => map(item, key, level, depth + 1));
    if (isObject(value)) {
      const own = level !== 'outside' ? 'inner' : isHookPayload(value) ? 'payload' : 'outside';
      const rename = (name: string): Leaf['value'] =>
        own === 'inner' && !FIELD_NAME.test(name) ? replace({ value: name, key: '', isInner: true }) : name;
      return Object.fromEntries(
        Object.entries(value).map(([name, part]) => [rename(name), map(part, name, own, depth + 1)]),
      );
    }
    if (typeof value !== 'string' && typeof value !== 'number') return value;
    const embedded = typeof value === 'string' && /^[[{]/.test(value) ? parseJson(value) : undefined;
    if (embedded !== undefined) return JSON.stringify(map(embedded, key, level, depth + 1));
    return replace({ value, key, isInner: level === 'inner' });
  };
  return map(record, '', 'outside', 0);
}

export function leavesOf(record: unknown): Leaf[] {
  const leaves: Leaf[] = [];
  mapLeaves(record, (leaf) => {
    leaves.push(leaf);
    return leaf.value;
  });
  return leaves;
}
