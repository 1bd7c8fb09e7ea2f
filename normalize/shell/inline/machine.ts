import type { Origin } from '../../../schema/fields.js';
import type { Language } from '../../../schema/program.js';
import type { Effect } from '../../../schema/row.js';
import type { Call } from '../call.js';
import { LIMITS } from '../limits.js';
import type { Shell } from '../shell.js';
import { concat, EMPTY, originOf, unknown, type Value } from '../value.js';
import type { Library } from './library.js';
import type { Thing } from './thing.js';

/** Origins that a program has no business taking code from. */
const FOREIGN: readonly Origin[] = ['fetch', 'socket', 'decode'];

export function isForeign(value: Value): boolean {
  return FOREIGN.includes(originOf(value));
}

/** A running program, as the calls that it makes see it. */
export abstract class Machine {
  /** The last socket that it opened. */
  socket: Value | undefined;
  /** What its standard input has been replaced by, which the programs that it starts inherit. */
  wired: Value | undefined;
  hasForked = false;
  private evaluated = EMPTY;

  constructor(
    readonly shell: Shell,
    readonly library: Library,
    /** The language of the shell that it hands command lines to. */
    readonly systemShell: Language,
  ) {}

  /** The statement that effects are recorded for. */
  abstract get call(): Call;

  /** Runs text as more of this program. */
  abstract evaluate(code: Value): Thing;

  abstract print(value: Value): void;

  /** States on the program's own row that it runs code from elsewhere. */
  runsCodeFrom(code: Value): void {
    this.evaluated = concat([this.evaluated, unknown(code.sources)]);
    this.call.exec['process.code_origin'] = originOf(this.evaluated);
  }

  /** Counts the work of making a thing. Past the limit, its text is given up. */
  afforded(thing: Thing): Thing {
    const { value, choices, items } = thing;
    if (choices !== undefined && choices.length > LIMITS.choices) this.shell.flag('limit');
    const size = (value.text.length + value.sources.length) * (choices?.length ?? 1) + (items?.length ?? 0);
    return this.shell.afford(size) ? thing : { value: unknown([]) };
  }

  /**
   * A file, request or process takes effect when it is opened, and its data is known only later. This records it now,
   * and gives a sink that records it anew, in place of the earlier rows, with all the data written so far.
   */
  opened(record: (data?: Value) => void): (data: Value) => void {
    const { effects } = this.shell;
    const rowsOf = (data?: Value): Set<Effect> => {
      const start = effects.length;
      record(data);
      return new Set(effects.slice(start));
    };
    let rows = rowsOf();
    let written: Value | undefined;
    return (data) => {
      written = written === undefined ? data : concat([written, data]);
      if (!this.shell.afford(effects.length + written.text.length + written.sources.length)) return;
      effects.splice(0, effects.length, ...effects.filter((effect) => !rows.has(effect)));
      rows = rowsOf(written);
    };
  }
}
