import { isAnyCharacter, isNegated, listedIn, splitOpenEnds, type CharacterSet, type Pattern } from './pattern.js';

/** What differs between regular-expression syntaxes. In each, `.` must match a line break too. */
export interface Dialect {
  /** Writes one code point so that it stands for itself. */
  readonly character: (code: number, inClass: boolean) => string;
  readonly openGroup: '(' | '(?:';
}

export function printPattern(pattern: Pattern, dialect: Dialect): string {
  const grouped = (part: Pattern): string => `${dialect.openGroup}${printPattern(part, dialect)})`;
  switch (pattern.kind) {
    case 'set':
      return isAnyCharacter(pattern) ? '.' : printSet(pattern, dialect);
    case 'concat':
      // Lucene refuses an empty alternative, but takes an empty group.
      if (pattern.parts.length === 0) return `${dialect.openGroup})`;
      return pattern.parts
        .map((part) => (part.kind === 'choice' ? grouped(part) : printPattern(part, dialect)))
        .join('');
    case 'choice':
      return pattern.options.map((option) => printPattern(option, dialect)).join('|');
    case 'repeat': {
      const body = pattern.pattern.kind === 'set' ? printPattern(pattern.pattern, dialect) : grouped(pattern.pattern);
      return body + quantifier(pattern.min, pattern.max);
    }
  }
}

/** For engines that search: a leading or trailing `.*` is left out, and the given anchors stand where there is none. */
export function printSearch(pattern: Pattern, dialect: Dialect, start: string, end: string): string {
  if (pattern.kind === 'choice') {
    return pattern.options.map((option) => printSearch(option, dialect, start, end)).join('|');
  }
  const { opens, body, closes } = splitOpenEnds(pattern);
  return (opens ? '' : start) + printPattern(body, dialect) + (closes ? '' : end);
}

/** PCRE2 and RE2, with the `s` flag. Anything that a string literal or a macro could misread is written in hexadecimal. */
export const PERL_DIALECT: Dialect = {
  openGroup: '(?:',
  character(code, inClass) {
    const character = String.fromCodePoint(code);
    if (/[^ -~]|["'`$\\]/.test(character)) return `\\x{${code.toString(16)}}`;
    return (inClass ? /[[\]^-]/ : /[.*+?^(){}[\]|]/).test(character) ? `\\${character}` : character;
  },
};

function printSet(set: CharacterSet, dialect: Dialect): string {
  const first = set.ranges[0];
  if (set.ranges.length === 1 && first && first[0] === first[1]) return dialect.character(first[0], false);
  const body = listedIn(set).map(([from, to]) =>
    from === to ? dialect.character(from, true) : `${dialect.character(from, true)}-${dialect.character(to, true)}`,
  );
  return `[${isNegated(set) ? '^' : ''}${body.join('')}]`;
}

export function quantifier(min: number, max: number | undefined): string {
  if (max === undefined) return ['*', '+'][min] ?? `{${min},}`;
  if (min === 0 && max === 1) return '?';
  return min === max ? `{${min}}` : `{${min},${max}}`;
}
