/** What sets one language's text apart from another's. Every pattern is sticky. */
export interface Syntax {
  readonly comment: RegExp;
  readonly name: RegExp;
  /** Words that change no effect: `const`, `await`, `my`. */
  readonly filler: RegExp;
  /** What stands between an object and its member. */
  readonly member: RegExp;
  /** The operator that joins two texts; empty where they only stand side by side. */
  readonly concatenation: string;
  readonly quotes: readonly Quote[];
  /** Opens a text that starts on the next line, and ends in the name of its last line. */
  readonly heredoc?: RegExp;
  /** The head of a loop, up to its items. Its words, other than keywords, are the loop's variables. */
  readonly loop?: RegExp;
  /** Opens a function, and ends in its name if it has one. */
  readonly lambda?: RegExp;
  /** A function's body is what is indented under it. */
  readonly indents?: true;
  /** Opens a block that is handed to the call before it. */
  readonly block?: RegExp;
  /** `=>` makes a function here, and elsewhere a pair. */
  readonly arrows?: true;
  /** `name=value` among arguments names the argument. */
  readonly namedArguments?: true;
  /** A call needs no parentheses where this follows its name. */
  readonly bareCall?: RegExp;
  /** Operators that end such a call's arguments and apply to the call. */
  readonly redirect?: RegExp;
  /** Opens an assignment that has `to` in place of `=`. */
  readonly set?: RegExp;
  readonly imports?: Imports;
}

export interface Quote {
  /** Ends in the delimiter: one character, or three equal quotes. */
  readonly open: RegExp;
  /** A backslash is itself, except before the delimiter. */
  readonly raw?: true;
  /** Opens embedded code, which `}` closes. */
  readonly code?: RegExp;
  /** Embedded code is one expression and a format, and doubled braces are text. */
  readonly formats?: true;
  /** Variables are written into the text. */
  readonly variables?: true;
  /** What the text is, if it is not a string. A substitution is a pattern with a second part; a handle is read. */
  readonly makes?: 'command' | 'words' | 'pattern' | 'substitution' | 'handle';
}

interface Imports {
  readonly statement: RegExp;
  /** The local names that the statement binds, each with the name that the table of calls knows it by. */
  readonly names: (statement: string) => [local: string, qualified: string][];
}
