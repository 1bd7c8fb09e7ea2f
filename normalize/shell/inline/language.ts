import type { Library } from './library.js';
import type { Syntax } from './syntax.js';

export interface InlineLanguage extends Library {
  readonly syntax: Syntax;
  /** Naming a function calls it, as in Ruby's `Dir.home`. */
  readonly callsByName?: true;
  /** Finds, in the `process.options` of its interpreter, the one that prints the last value. */
  readonly printOption?: RegExp;
  /** Finds the request to run its commands as an administrator. */
  readonly elevation?: RegExp;
  /** The list of the program's arguments, and the position in it of the first that follows the code. */
  readonly argv?: { readonly name: string; readonly first: number };
}
