/** Where a text may stand to be replaced. Each is a sticky pattern that takes no characters. */
export interface Bounds {
  readonly before: RegExp;
  readonly after: RegExp;
}

export interface Replacement {
  readonly original: string;
  readonly standIn: string;
  readonly bounds: Bounds;
}

/**
 * Replaces many texts in one pass, without case and the longest first, so that no stand-in is replaced again. One
 * pattern of them all would try each of a long conversation's ids at each character.
 */
export function replacerOf(replacements: readonly Replacement[]): (text: string) => string {
  const byText = new Map(replacements.map((one) => [one.original.toLowerCase(), one]));
  const lengthsByInitial = new Map<string, number[]>();
  for (const { original } of replacements) {
    for (const initial of new Set([original[0], original[0]?.toLowerCase(), original[0]?.toUpperCase()])) {
      const lengths = new Set(lengthsByInitial.get(initial ?? '')).add(original.length);
      lengthsByInitial.set(
        initial ?? '',
        [...lengths].sort((a, b) => b - a),
      );
    }
  }

  const foundAt = (text: string, start: number): Replacement | undefined => {
    for (const length of lengthsByInitial.get(text.charAt(start)) ?? []) {
      if (start + length > text.length) continue;
      const found = byText.get(text.slice(start, start + length).toLowerCase());
      if (found && holdsAt(found.bounds.before, text, start) && holdsAt(found.bounds.after, text, start + length)) {
        return found;
      }
    }
    return undefined;
  };

  return (text) => {
    let [result, copied] = ['', 0];
    for (let at = 0; at < text.length; at = Math.max(at + 1, copied)) {
      const found = foundAt(text, at);
      if (!found) continue;
      result += text.slice(copied, at) + found.standIn;
      copied = at + found.original.length;
    }
    return result + text.slice(copied);
  };
}

function holdsAt(sticky: RegExp, text: string, position: number): boolean {
  sticky.lastIndex = position;
  return sticky.test(text);
}
