import { concat, withText, type Value } from '../../value.js';

/** An argument as Windows programs take it: they expand wildcards themselves, quoted or not. `dir\` is `dir/`. */
export function argument(value: Value): Value {
  const word = value.text.endsWith('\\') ? withText(value, `${value.text.slice(0, -1)}/`) : value;
  return /[*?]/.test(word.text) && !word.text.includes('://') ? { ...word, glob: true } : word;
}

/** A Windows program is given one line, and splits it itself. Only double quotes group. */
export function splitArguments(line: Value): Value[] {
  const words = line.text.match(/(?:\\"|[^\s"]|"(?:\\"(?!\s|$)|[^"])*"?)+/g) ?? [];
  return words.map((word) => argument(withText(line, unquoted(word))));
}

/** The reverse, for a program that hands the rest of its line on. */
export function joinArguments(words: readonly Value[]): Value {
  const quote = (word: Value): Value => (/\s/.test(word.text) ? withText(word, `"${word.text}"`) : word);
  return concat(words.length === 1 ? words : words.map(quote), ' ');
}

export function unquoted(word: string): string {
  return word.replace(/\\"(?!$)|"/g, (quote) => quote.slice(1));
}
