export function hasWildcard(text: string): boolean {
  return /[*?[]/.test(text);
}

/** Whether a shell pattern (`*`, `?`, `[a-z]`) matches all of a text. It never backtracks past the latest star. */
export function matchesWildcard(pattern: string, text: string): boolean {
  let at = 0;
  let position = 0;
  let star = -1;
  let starPosition = 0;
  while (position < text.length) {
    if (pattern[at] === '*') {
      star = ++at;
      starPosition = position;
      continue;
    }
    const next = step(pattern, at, text.charAt(position));
    if (next !== undefined) {
      at = next;
      position++;
    } else if (star === -1) {
      return false;
    } else {
      at = star;
      position = ++starPosition;
    }
  }
  while (pattern[at] === '*') at++;
  return at === pattern.length;
}

/** Where the pattern goes on, if its element at `at` matches the character. */
function step(pattern: string, at: number, character: string): number | undefined {
  const close = pattern[at] === '[' ? pattern.indexOf(']', at + 2) : -1;
  if (close === -1) return pattern[at] === '?' || pattern[at] === character ? at + 1 : undefined;
  const negated = pattern[at + 1] === '!' || pattern[at + 1] === '^';
  let found = false;
  for (let index = at + (negated ? 2 : 1); index < close; index++) {
    const first = pattern.charAt(index);
    const last = pattern[index + 1] === '-' && index + 2 < close ? pattern.charAt((index += 2)) : first;
    found ||= first <= character && character <= last;
  }
  return found === negated ? undefined : close + 1;
}
