import { isSecretValue, LABELLED, mayHoldLabel } from './labelled.js';
import { TOKEN_HINT, TOKEN_KINDS, TOKENS } from './tokens.js';

export const MASK = '[masked]';

type Span = readonly [start: number, end: number];

/** Shorter than any secret with its label or prefix. */
const SHORTEST_MATCH = 6;
const NONE: readonly never[] = [];

/** Masks the secrets that patterns find in a text, and those known from elsewhere in the call. */
export function maskSecrets(text: string, known: readonly string[] = NONE): string {
  const found = findSpans(text);
  if (found.length === 0 && known.length === 0) return text;
  const spans = [...found];
  for (const secret of known) addOccurrences(text, secret, spans);

  let masked = '';
  let position = 0;
  for (const [start, end] of spans.sort((left, right) => left[0] - right[0])) {
    if (start > position || masked === '') masked += text.slice(position, start) + MASK;
    position = Math.max(position, end);
  }
  return masked + text.slice(position);
}

/** The secrets in a text, so that they can be masked where they stand without their label. */
export function findSecrets(text: string): string[] {
  return findSpans(text).map(([start, end]) => text.slice(start, end));
}

/** The kind of the first secret in the text that has a known shape. */
export function tokenKind(text: string): string | undefined {
  if (!TOKEN_HINT.test(text)) return undefined;
  const [match] = text.matchAll(TOKENS);
  return match && TOKEN_KINDS[secretGroup(match) - 1];
}

/** No word or file name looks like this, so masking it anywhere hides nothing that a rule looks for. */
export function looksRandom(secret: string): boolean {
  return /^[^\s/.]{10,}$/.test(secret) && /\d/.test(secret) && (secret.length >= 20 || /[A-Z]/.test(secret));
}

function findSpans(text: string): readonly Span[] {
  if (text.length < SHORTEST_MATCH) return NONE;
  const spans: Span[] = [];
  if (TOKEN_HINT.test(text)) {
    for (const match of text.matchAll(TOKENS)) spans.push(tailSpan(match, match[secretGroup(match)] ?? ''));
  }
  if (mayHoldLabel(text)) {
    for (const pattern of LABELLED) addLabelled(text, pattern, spans);
  }
  return spans;
}

function secretGroup(match: RegExpExecArray): number {
  return match.findIndex((group, index) => index > 0 && typeof group === 'string');
}

function tailSpan(match: RegExpExecArray, tail: string): Span {
  const end = match.index + match[0].length;
  return [end - tail.length, end];
}

function addLabelled(text: string, pattern: RegExp, spans: Span[]): void {
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const value = match[1] ?? '';
    const [start, end] = tailSpan(match, value);
    const quote = /^\\?["']/.exec(value)?.[0] ?? '';
    if (isSecretValue(value.slice(quote.length, value.length - quote.length), quote === "'")) {
      spans.push([start + quote.length, end - quote.length]);
    }
  }
}

/** A password such as `root` is masked only as a whole word, or directly after an option as in `-proot`. */
function addOccurrences(text: string, secret: string, spans: Span[]): void {
  const anywhere = looksRandom(secret);
  for (let start = text.indexOf(secret); start !== -1; start = text.indexOf(secret, start + secret.length)) {
    const end = start + secret.length;
    const startsWord = /(?:^|[^\w.-]|(?:^|[\s|])-[A-Za-z]{1,3})$/.test(text.slice(Math.max(0, start - 6), start));
    if (anywhere || (startsWord && !/\w/.test(text.charAt(end)))) spans.push([start, end]);
  }
}
