import { RegExpParser, RegExpSyntaxError, type AST } from '@eslint-community/regexpp';
import {
  ANY_CHARACTER,
  ANY_TEXT,
  character,
  choice,
  complement,
  concat,
  mergeRanges,
  withBothCases,
  type CodeRange,
  type Pattern,
} from './pattern.js';

/** RE2's limit on a counted repeat, nested ones multiplied. */
const MAX_REPEAT = 1000;
/** PCRE allows 250 levels of groups, and a compiler may add some. */
const MAX_NESTING = 100;

const PARSER = new RegExpParser({ ecmaVersion: 2024 });

// prettier-ignore
const SHORTHANDS: Record<AST.EscapeCharacterSet['kind'], readonly CodeRange[]> = {
  digit: [[0x30, 0x39]],
  space: [[0x09, 0x0d], [0x20, 0x20]],
  word: [[0x30, 0x39], [0x41, 0x5a], [0x5f, 0x5f], [0x61, 0x7a]],
};

export class UnportablePattern extends Error {
  constructor(
    message: string,
    readonly remedy: string,
  ) {
    super(message);
  }
}

/** Which ends of the whole expression a part of it touches. Only there can an anchor stand. */
interface Ends {
  readonly start: boolean;
  readonly end: boolean;
}

const INSIDE: Ends = { start: false, end: false };

/** Lowers a regular expression, which searches unless anchored, to a pattern for the whole value. */
export function parseRegex(source: string, cased: boolean): Pattern {
  const pattern = lowerAlternatives(parse(source).alternatives, { start: true, end: true }, cased);
  if (repeatCount(pattern) > MAX_REPEAT) {
    throw new UnportablePattern(`it repeats more than ${MAX_REPEAT} times`, 'Use + or * for a long run.');
  }
  return pattern;
}

function parse(source: string): AST.Pattern {
  if (/^\(\?[a-z]+\)/.test(source)) {
    throw new UnportablePattern('Lucene has no inline flags', 'Remove them: case is ignored unless you add |cased.');
  }
  // Unicode mode refuses what other engines would each read in their own way, but also a harmless `\-`.
  const strict = source.replace(/\\([^A-Za-z0-9])/gu, (_, mark: string) => `\\u{${mark.codePointAt(0)?.toString(16)}}`);
  if (nestingOf(strict) > MAX_NESTING) {
    throw new UnportablePattern(`its groups nest more than ${MAX_NESTING} deep`, 'Split it into several values.');
  }
  try {
    return PARSER.parsePattern(strict, 0, strict.length, { unicode: true });
  } catch (error) {
    if (!(error instanceof RegExpSyntaxError)) throw error;
    const cause = error.message.slice(error.message.lastIndexOf(': ') + 2).toLowerCase();
    throw new UnportablePattern(
      cause,
      'Put a backslash before punctuation that stands for itself, and before no letter.',
    );
  }
}

/** Of a source with no escaped bracket. It is asked before parsing, which recurses. */
function nestingOf(source: string): number {
  let [depth, deepest] = [0, 0];
  for (const token of source.match(/\[[^\]]*\]?|[()]/g) ?? []) {
    if (token === '(') deepest = Math.max(deepest, ++depth);
    if (token === ')') depth--;
  }
  return deepest;
}

function lowerAlternatives(alternatives: readonly AST.Alternative[], ends: Ends, cased: boolean): Pattern {
  return choice(alternatives.map(({ elements }) => lowerElements(elements, ends, cased)));
}

function lowerElements(elements: readonly AST.Element[], ends: Ends, cased: boolean): Pattern {
  const first = elements[0];
  const last = elements.at(-1);
  // An end with no anchor is open. One whose anchor is inside a group, as in `(^|/)`, is that group's to settle.
  const start = ends.start && first !== undefined && holdsAnchor(first, 'start');
  const end = ends.end && last !== undefined && holdsAnchor(last, 'end');
  const parts = elements.map((element) =>
    lowerElement(element, { start: start && element === first, end: end && element === last }, cased),
  );
  return concat([...(ends.start && !start ? [ANY_TEXT] : []), ...parts, ...(ends.end && !end ? [ANY_TEXT] : [])]);
}

function holdsAnchor(element: AST.Element, kind: 'start' | 'end'): boolean {
  if (element.type === 'Assertion') return element.kind === kind;
  if (element.type !== 'Group' && element.type !== 'CapturingGroup') return false;
  return element.alternatives.some(({ elements }) => elements.some((inner) => holdsAnchor(inner, kind)));
}

function lowerElement(element: AST.Element, ends: Ends, cased: boolean): Pattern {
  switch (element.type) {
    case 'Assertion':
      if ((element.kind === 'start' || element.kind === 'end') && ends[element.kind]) return concat([]);
      throw refuseAssertion(element);
    case 'Group':
    case 'CapturingGroup':
      return lowerAlternatives(element.alternatives, ends, cased);
    case 'Quantifier': {
      const pattern = lowerElement(element.element, INSIDE, cased);
      return { kind: 'repeat', pattern, min: element.min, ...(element.max !== Infinity && { max: element.max }) };
    }
    case 'Backreference':
      throw new UnportablePattern('Lucene has no backreferences', 'Spell out the alternatives.');
    default:
      return element.type === 'CharacterSet' && element.kind === 'any' ? ANY_CHARACTER : lowerSet(element, cased);
  }
}

function refuseAssertion({ kind }: AST.Assertion): UnportablePattern {
  if (kind === 'word') {
    return new UnportablePattern('Lucene has no word boundary', 'Write (^|\\W) before the word and (\\W|$) after it.');
  }
  return kind === 'start' || kind === 'end'
    ? new UnportablePattern('an anchor stands inside the pattern', 'Keep ^ at the very start and $ at the very end.')
    : new UnportablePattern('Lucene has no lookaround', 'Use a second test, under `not` if it is negative.');
}

function lowerSet(node: AST.Node, cased: boolean): Pattern {
  if (node.type === 'Character' && !isSurrogate(node.value)) return character(node.value, cased);
  const ranges = rangesOf(node, cased);
  if (ranges.length === 0) throw new UnportablePattern(`${node.raw} matches no character`, 'Remove it.');
  return { kind: 'set', ranges };
}

function rangesOf(node: AST.Node, cased: boolean): readonly CodeRange[] {
  const span = (from: number, to: number): CodeRange[] => {
    if (isSurrogate(from) || isSurrogate(to)) {
      throw new UnportablePattern(
        `${node.raw} is half of a character`,
        'Write the whole code point, as in \\u{1f600}.',
      );
    }
    return cased ? [[from, to]] : withBothCases([[from, to]]);
  };
  if (node.type === 'Character') return span(node.value, node.value);
  if (node.type === 'CharacterClassRange') return span(node.min.value, node.max.value);
  if (node.type === 'CharacterClass') {
    const ranges = mergeRanges(node.elements.flatMap((element) => rangesOf(element, cased)));
    return node.negate ? complement(ranges) : ranges;
  }
  if (node.type === 'CharacterSet' && node.kind !== 'any' && node.kind !== 'property') {
    return node.negate ? complement(SHORTHANDS[node.kind]) : SHORTHANDS[node.kind];
  }
  throw new UnportablePattern(`Lucene has no ${node.raw}`, 'Spell out the characters, as in [a-z\\u00e0-\\u00ff].');
}

function isSurrogate(code: number): boolean {
  return code >= 0xd800 && code <= 0xdfff;
}

function repeatCount(pattern: Pattern): number {
  if (pattern.kind === 'set') return 1;
  if (pattern.kind === 'repeat') return Math.max(1, pattern.max ?? pattern.min) * repeatCount(pattern.pattern);
  return Math.max(1, ...(pattern.kind === 'concat' ? pattern.parts : pattern.options).map(repeatCount));
}
