import { inLowerCase } from '../../language/pattern/case.js';
import { choice, type Pattern } from '../../language/pattern/pattern.js';
import { printSearch, type Dialect } from '../../language/pattern/print.js';
import { remembered } from '../../language/remembered.js';
import type { RegexTest } from '../../language/tree.js';
import type { FieldName } from '../../schema/fields.js';
import { item, join, type Clause, type Item } from './clause.js';
import { splitByEnding } from './line-break.js';

const NAMED_ESCAPES: Readonly<Record<string, string>> = { '\t': '\\t', '\n': '\\n', '\r': '\\r' };

/** What PCRE, Python (in which pySigma checks it) and Rust all read alike. Sigma has no `(?:`. */
const SIGMA_DIALECT: Dialect = {
  openGroup: '(',
  character(code, inClass) {
    const character = String.fromCodePoint(code);
    if (/\p{Cc}/u.test(character)) return NAMED_ESCAPES[character] ?? `\\x${code.toString(16).padStart(2, '0')}`;
    return (inClass ? /[.\\[\]^-]/ : /[.\\*+?^$(){}[\]|]/).test(character) ? `\\${character}` : character;
  },
};

export const regexClause = remembered(({ field, pattern }: RegexTest) => patternClause(field, pattern));

/**
 * Sigma's `re` searches, and its only end anchor is PCRE's `$`, which also matches before a final line break. Where
 * that would let `a$` match "a\n", a second test rules such values out.
 */
export function patternClause(field: FieldName, pattern: Pattern): Clause {
  const { absorbs, excludes, mixed } = splitByEnding(pattern);
  const clauses: Clause[] = [];
  if (absorbs.length > 0) clauses.push(regexItem(field, choice(absorbs)));
  if (excludes.length > 0) {
    const endsInBreak = item(field, ['re'], ['\\n$']);
    clauses.push(join('and', [regexItem(field, choice(excludes)), { kind: 'not', clause: endsInBreak }]));
  }
  if (mixed.length > 0) {
    const difference = `In PCRE, the pattern for ${field} also accepts a value that fits only without its final line break.`;
    clauses.push({ ...regexItem(field, choice(mixed)), difference });
  }
  return join('or', clauses);
}

function regexItem(field: FieldName, pattern: Pattern): Item {
  const print = (form: Pattern): string => printSearch(form, SIGMA_DIALECT, '^', '$');
  const spelledOut = print(pattern);
  // The `i` flag can stand for the `[Aa]` of each letter, but would also fold letters beyond ASCII.
  const text = print(inLowerCase(pattern, 'unicode') ?? pattern);
  const hasDot = text.replace(/\\./g, '').includes('.');
  return item(field, ['re', ...(text === spelledOut ? [] : ['i']), ...(hasDot ? ['s'] : [])], [text]);
}
