import { ANY_TEXT, choice, concat, splitOpenEnds, type Pattern } from './pattern.js';

/**
 * The same pattern with `.*a.*|.*b.*` written as `.*(a|b).*`. A deterministic automaton for the first form remembers
 * which options it has seen, so it doubles with each of them.
 */
export function withSharedEnds(pattern: Pattern): Pattern {
  if (pattern.kind === 'concat') return concat(pattern.parts.map(withSharedEnds));
  if (pattern.kind !== 'choice') return pattern;
  const options = pattern.options.map((option) => splitOpenEnds(withSharedEnds(option)));
  const groups = [false, true].flatMap((opens) =>
    [false, true].flatMap((closes) => {
      const bodies = options.filter((option) => option.opens === opens && option.closes === closes);
      if (bodies.length === 0) return [];
      const body = choice(bodies.map((option) => concat([option.body])));
      return [concat([...(opens ? [ANY_TEXT] : []), body, ...(closes ? [ANY_TEXT] : [])])];
    }),
  );
  return choice(groups);
}
