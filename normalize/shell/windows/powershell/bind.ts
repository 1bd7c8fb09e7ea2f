import type { Thing } from '../../inline/thing.js';
import { findParameter, positionsOf, type Cmdlet } from '../../programs/windows/cmdlet.js';

/** An argument with its value. `-Name:value` has both parts, and `-Name value` is two arguments. */
export interface Given {
  /** With its dash, as it is written. */
  readonly parameter?: string | undefined;
  readonly thing?: Thing | undefined;
  /** It is written `a,b`, which a program is given as one word. */
  readonly isCommaList?: boolean;
}

interface Binding {
  /** The values of each parameter, by its full name. A switch has none. */
  readonly parameters: Map<string, Thing[]>;
  /** Whether the cmdlet has every parameter that was named. */
  readonly fits: boolean;
}

/** Binds arguments as PowerShell does: named ones first, then the others to the positions that are still free. */
export function bind(cmdlet: Cmdlet, args: readonly Given[]): Binding {
  const parameters = new Map<string, Thing[]>();
  const positional: Thing[] = [];
  let fits = true;
  let open: Thing[] | undefined;
  for (const { parameter, thing } of args) {
    if (parameter === undefined) {
      if (thing) (open ?? positional).push(thing);
      open = undefined;
      continue;
    }
    const known = findParameter(cmdlet, parameter.toLowerCase());
    const { name, takesValue } = known ?? { name: parameter.toLowerCase(), takesValue: true };
    fits &&= known !== undefined;
    const values = takesValue && thing ? [thing] : [];
    if (takesValue || thing?.value.text !== 'false') parameters.set(name, values);
    open = takesValue && !thing ? values : undefined;
  }

  const free = positionsOf(cmdlet).filter((name) => !parameters.has(name));
  for (const [index, thing] of positional.entries()) {
    const name = free[Math.min(index, free.length - 1)] ?? '';
    parameters.getOrInsert(name, []).push(thing);
  }
  return { parameters, fits };
}
