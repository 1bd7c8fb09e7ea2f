import { secretsInEffects } from '../../normalize/mask/fields.js';
import { isSecretName, isSecretValue } from '../../normalize/mask/labelled.js';
import { findSecrets, looksRandom, tokenKind } from '../../normalize/mask/secrets.js';
import { analyzeCommand } from '../../normalize/shell/analyze.js';
import type { Settings } from '../../language/lower/settings.js';
import type { FieldName } from '../../schema/fields.js';
import type { Row } from '../../schema/row.js';
import { leavesOf, mapLeaves } from './leaves.js';
import { replacerOf, type Bounds, type Replacement } from './replacer.js';

const STAND_INS = {
  secret: (count: number, secret: string) =>
    tokenKind(secret) ? inSameShape(secret, count) : `example-secret-${count}`,
  address: (count: number) => `user${count}@example.com`,
  user: (count: number) => `user${count}`,
  host: (count: number) => `host${count}.internal`,
  conversation: (count: number) => `conversation-${count}`,
  turn: (count: number) => `turn-${count}`,
  call: (count: number) => `call-${count}`,
  id: (count: number) => `id-${count}`,
};
type Kind = keyof typeof STAND_INS;

const FIELD_KINDS: readonly [FieldName, Kind][] = [
  ['user.email', 'address'],
  ['user.name', 'user'],
  ['host.name', 'host'],
  ['conversation_id', 'conversation'],
  ['generation_id', 'turn'],
  ['tool_use_id', 'call'],
  ['subagent.id', 'id'],
];

/** These name nobody, and also stand in paths such as /dev/null. */
const COMMON_ACCOUNTS = /^(dev|root|user|admin|ubuntu|runner|node|test|git|home|app)$/i;
/** Not the login of a URL or of a git remote, which is followed by a host that is evidence. */
const ADDRESS =
  /(?<![\w.%+-]|:\/\/(?:[^\s/:@]{1,64}:)?)(?!git@)[\w.%+-]{1,64}@(?:[a-z0-9-]{1,63}\.){1,8}[a-z]{2,24}\b(?!:)/gi;
const UUID = /\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b/gi;
const HOME_OWNER = /[\\/](?:users|home)[\\/](?!(?:shared|public)\b)([\w.-]{1,64})/gi;
/** A shorter id, such as `t1`, could be any word of a command. */
const SHORTEST_LOOSE_ID = 8;

const BOUNDS = {
  anywhere: { before: /(?:)/y, after: /(?:)/y },
  argument: { before: /(?<=^|[^\w.-]|\s-[a-z])/iy, after: /(?!\w)/y },
  word: { before: /(?<![a-z0-9])/iy, after: /(?![a-z0-9])/iy },
  whole: { before: /^/y, after: /$/y },
} satisfies Record<string, Bounds>;

/** Replaces users, hosts, ids and secrets, each by the same stand-in wherever it occurs. */
export function withPseudonyms(
  records: readonly unknown[],
  rows: readonly Row[],
  programs: Settings['programs'],
): unknown[] {
  const replacements = new Map<string, Replacement>();
  const counts = new Map<Kind, number>();
  for (const [kind, original] of identifiersIn(records, rows, programs)) {
    if (!original || replacements.has(original.toLowerCase())) continue;
    if (kind === 'user' && COMMON_ACCOUNTS.test(original)) continue;
    const count = (counts.get(kind) ?? 0) + 1;
    counts.set(kind, count);
    const standIn = STAND_INS[kind](count, original);
    replacements.set(original.toLowerCase(), { original, standIn, bounds: boundsOf(kind, original) });
  }
  const replace = replacerOf([...replacements.values()]);
  return records.map((record) =>
    mapLeaves(record, ({ value }) => (typeof value === 'string' ? replace(value) : value)),
  );
}

function* identifiersIn(
  records: readonly unknown[],
  rows: readonly Row[],
  programs: Settings['programs'],
): Generator<[Kind, string | undefined]> {
  const texts = distinctTexts(records);
  for (const { text, key } of texts) {
    const command = /^(command|cmd)$/i.test(key) ? analyzeCommand(text, { programs }) : undefined;
    const positional = command ? [...command.secrets, ...secretsInEffects(command.effects, text)] : [];
    const labelled = isSecretName(key) && isSecretValue(text) ? [text] : [];
    for (const secret of [...findSecrets(text), ...positional, ...labelled]) yield ['secret', secret];
  }
  for (const row of rows) {
    for (const [field, kind] of FIELD_KINDS) yield [kind, row[field]?.toString()];
    // A public host is evidence, and an address means what its range does. An inside name is the site's own.
    const destination = row['destination.domain'];
    if (row['destination.scope'] === 'private' && /^[a-z][\w.-]*$/.test(destination ?? '')) yield ['host', destination];
  }
  for (const { text, key } of texts) {
    for (const [address] of text.matchAll(ADDRESS)) yield ['address', address];
    for (const [, owner] of text.matchAll(HOME_OWNER)) yield ['user', owner];
    for (const [uuid] of text.matchAll(UUID)) yield ['id', uuid];
    if (/(_id|Id)$/.test(key) && !/model/i.test(key)) yield ['id', text];
  }
  for (const row of rows) {
    yield ['user', row['user.email']?.split('@')[0]];
    yield ['host', row['host.name']?.split('.')[0]];
  }
}

/** Each event repeats its conversation's context, and several repeat a command. */
function distinctTexts(records: readonly unknown[]): { text: string; key: string }[] {
  const texts = new Map<string, { text: string; key: string }>();
  for (const record of records) {
    for (const { value: text, key } of leavesOf(record)) {
      if (typeof text === 'string') texts.set(`${key} ${text}`, { text, key });
    }
  }
  return [...texts.values()];
}

function boundsOf(kind: Kind, value: string): Bounds {
  if (kind === 'secret') return looksRandom(value) ? BOUNDS.anywhere : BOUNDS.argument;
  const isName = kind === 'user' || kind === 'host' || kind === 'address';
  return isName || value.length >= SHORTEST_LOOSE_ID ? BOUNDS.word : BOUNDS.whole;
}

/** Keeps what a token is recognised by, its prefix and layout, so that a rule about such tokens still fires. */
function inSameShape(token: string, count: number): string {
  const blank = (part: string): string => part.replace(/[a-z0-9]/gi, '0').replace(/0$/, String(count % 10));
  if (token.startsWith('-----')) return token.replace(/(?<=^|\n)[A-Za-z0-9+/=]{4,}(?=\r?\n|$)/g, blank);
  const [prefix = ''] = /^(?:[A-Za-z]{2,8}\d{0,2}[_.-]){1,3}|^.{4}/.exec(token) ?? [];
  return (
    prefix +
    token
      .slice(prefix.length)
      .split(/(\.eyJ)/)
      .map((part) => (part === '.eyJ' ? part : blank(part)))
      .join('')
  );
}
