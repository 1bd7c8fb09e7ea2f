import { isSecretValue, labelPatterns } from './labelled.js';
import { withoutQuoting, withPlainQuotes, type Span } from './quoting.js';
import { TOKEN_HINT, TOKEN_KINDS, TOKENS } from './tokens.js';

export const MASK = '[masked]';

/** Shorter than any secret with its label or prefix. */
const SHORTEST_MATCH = 6;
const NONE: readonly never[] = [];
const HAS_QUOTING = /['"\\`^]/;
const BASE64 = /[A-Za-z\d+/]{16,100000}={0,2}/g;
/** A word starts after punctuation, an option as in `-proot`, or an escape such as `\n` or `%3D`. */
const BEFORE_WORD = /(?:^|[^\w.-]|(?:^|[\s|'"])-[A-Za-z]{1,3}|\\[nrt]|%[\dA-F]{2})$/;

/** Masks the secrets that patterns find in a text, and those known from elsewhere in the call. */
export function maskSecrets(text: string, known: readonly string[] = NONE): string {
  return mask(text, findSpans(text), known);
}

/** A labelled value ends with its folder's name here, so that `/mnt/auth=old/.ssh/id_rsa` still shows the key. */
export function maskPath(path: string, known: readonly string[]): string {
  return mask(path, findSpans(path, true), known);
}

function mask(text: string, found: readonly Span[], known: readonly string[]): string {
  if (found.length === 0 && known.length === 0) return text;
  const spans = [...found, ...occurrences(text, known), ...quotedOccurrences(text, known), ...encodings(text, known)];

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

/** Hosted MCP servers often give each user a URL whose path is the credential. */
export function secretsInUrls(text = ''): string[] {
  return (text.match(/https?:\/\/\S+/gi) ?? []).flatMap((url) => url.split(/[/?]/).slice(3).filter(looksRandom));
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

function findSpans(text: string, isPath = false): readonly Span[] {
  if (text.length < SHORTEST_MATCH) return NONE;
  const spans: Span[] = [];
  if (TOKEN_HINT.test(text)) {
    for (const match of text.matchAll(TOKENS)) spans.push(tailSpan(match, match[secretGroup(match)] ?? ''));
  }
  const patterns = labelPatterns(text);
  if (patterns === undefined) return spans;
  for (const [start, end] of [...labelled(text, patterns), ...labelledInQuotes(text, patterns)]) {
    const slash = isPath ? text.slice(start, end).indexOf('/') : -1;
    spans.push([start, slash === -1 ? end : start + slash]);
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

function labelled(text: string, patterns: readonly RegExp[]): Span[] {
  const spans: Span[] = [];
  for (const pattern of patterns) {
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const value = match[1] ?? '';
      const [start, end] = tailSpan(match, value);
      const quote = /^\\?["']/.exec(value)?.[0] ?? '';
      if (isSecretValue(value.slice(quote.length, value.length - quote.length), quote === "'")) {
        spans.push([start + quote.length, end - quote.length]);
      }
    }
  }
  return spans;
}

/** In code that is itself quoted, as `password='\''x'\''`. */
function labelledInQuotes(text: string, patterns: readonly RegExp[]): readonly Span[] {
  const view = withPlainQuotes(text);
  if (view === undefined) return NONE;
  // An empty string has become one quote, so what follows it is no value. Nor is a variable, whatever its quotes were.
  const isValue = ([start]: Span): boolean => !/[,;)\]}$]/.test(view.text.charAt(start));
  return labelled(view.text, patterns).filter(isValue).map(view.locate);
}

/** A password such as `root` is masked only as a whole word. */
function occurrences(text: string, secrets: readonly string[]): Span[] {
  const spans: Span[] = [];
  for (const secret of secrets) {
    const anywhere = looksRandom(secret);
    for (let start = text.indexOf(secret); start !== -1; start = text.indexOf(secret, start + secret.length)) {
      const end = start + secret.length;
      const startsWord = BEFORE_WORD.test(text.slice(Math.max(0, start - 6), start));
      if (anywhere || (startsWord && !/\w/.test(text.charAt(end)))) spans.push([start, end]);
    }
  }
  return spans;
}

/** Where the text or the secret is written with escapes or in pieces. */
function quotedOccurrences(text: string, secrets: readonly string[]): readonly Span[] {
  if (secrets.length === 0 || ![text, ...secrets].some((each) => HAS_QUOTING.test(each))) return NONE;
  const view = withoutQuoting(text);
  const unquoted = secrets.map((secret) => withoutQuoting(secret).text).filter((secret) => /\w/.test(secret));
  return occurrences(view.text, unquoted).map(view.locate);
}

/** Base64 that holds a secret, such as the script after `powershell -EncodedCommand`, which is in UTF-16. */
function encodings(text: string, secrets: readonly string[]): Span[] {
  const spans: Span[] = [];
  for (const match of secrets.length === 0 ? NONE : text.matchAll(BASE64)) {
    const decoded = Buffer.from(match[0], 'base64').toString().replaceAll('\0', '');
    if (secrets.some((secret) => secret.length >= SHORTEST_MATCH && decoded.includes(secret))) {
      spans.push(tailSpan(match, match[0]));
    }
  }
  return spans;
}
