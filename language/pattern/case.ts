import { remembered } from '../remembered.js';
import {
  complement,
  isNegated,
  LAST_ASCII,
  listedIn,
  mergeRanges,
  withBothCases,
  type CharacterSet,
  type CodeRange,
  type Pattern,
} from './pattern.js';

const CAPITALS: CodeRange = [0x41, 0x5a];

/**
 * The same pattern with `c` for `[Cc]`, for a target that folds case itself. Undefined where the pattern tells the
 * cases apart, or names a character beyond ASCII that a target which folds all of `unicode` could take for another.
 */
export function inLowerCase(pattern: Pattern, folding: 'ascii' | 'unicode'): Pattern | undefined {
  const each = (patterns: readonly Pattern[]): Pattern[] | undefined => {
    const lowered = patterns.map((part) => inLowerCase(part, folding));
    return lowered.every((part) => part !== undefined) ? lowered : undefined;
  };
  switch (pattern.kind) {
    case 'set':
      return folding === 'unicode' && listedIn(pattern).some(([, to]) => to > LAST_ASCII)
        ? undefined
        : withoutCapitals(pattern);
    case 'concat': {
      const parts = each(pattern.parts);
      return parts && { kind: 'concat', parts };
    }
    case 'choice': {
      const options = each(pattern.options);
      return options && { kind: 'choice', options };
    }
    case 'repeat': {
      const repeated = inLowerCase(pattern.pattern, folding);
      return repeated && { ...pattern, pattern: repeated };
    }
  }
}

/** Leaves A-Z out of what a class lists, be it negated or not. */
const withoutCapitals = remembered((set: CharacterSet): CharacterSet | undefined => {
  const listed = listedIn(set);
  const hasBothCases = withBothCases(listed).every(
    ([from, to], at) => from === listed[at]?.[0] && to === listed[at][1],
  );
  if (!hasBothCases) return undefined;
  const unlisted = mergeRanges([...complement(listed), CAPITALS]);
  return { kind: 'set', ranges: isNegated(set) ? unlisted : complement(unlisted) };
});
