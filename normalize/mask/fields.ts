// Makes the values of a call safe to store: masked, cut to the SIEMs' limit, and well-formed.

import { FIELD_NAMES, fieldSpec, type FieldName } from '../../schema/fields.js';
import { MAX_VALUE_LENGTH, type Effect, type RowFields } from '../../schema/row.js';
import { cut } from '../content.js';
import { isSecretName, isSecretValue } from './labelled.js';
import { findSecrets, looksRandom, MASK, maskPath, maskSecrets } from './secrets.js';

/** Each known secret costs a pass over every value, so their number is limited. */
const MOST_SECRETS = 200;

type Values = Partial<Record<FieldName, unknown>>;

interface Treatment {
  /** Its values are our own words. */
  readonly isClosed: boolean;
  /** It quotes the call. */
  readonly quotes: boolean;
  /** The last value that needed no change. Most values are the same as in the event before. */
  lastPlain: string;
}

const TREATMENTS = new Map<FieldName, Treatment>(
  FIELD_NAMES.map((name) => {
    const { type, values, privacy } = fieldSpec(name);
    return [name, { isClosed: values !== undefined || type === 'date', quotes: privacy !== undefined, lastPlain: '' }];
  }),
);

/**
 * A secret that is found once, by its label or its position, is masked in all values of the call. The exception is
 * a secret that reads like a word, in a field that names a thing: `TOKEN=id_rsa cat ~/.ssh/id_rsa` must not hide the key.
 */
export class CallMasker {
  /** Too many secrets to mask one by one, so all text that quotes the command is masked whole. */
  readonly overwhelmed: boolean;
  readonly #secrets: readonly string[];
  readonly #random: readonly string[];
  /** The command, if neither it nor any of its statements holds a secret. */
  readonly #plain: string | undefined;
  #lastStatement: { readonly text: string; readonly masked: string } | undefined;

  constructor(command: string | undefined, positional: readonly string[] = [], effects: readonly Effect[] = []) {
    const found = command === undefined ? [] : findSecrets(command);
    for (const secret of positional) if (secret !== '') found.push(secret);
    for (const secret of secretsInEffects(effects, command)) found.push(secret);
    const secrets = found.length > 1 ? [...new Set(found)] : found;
    this.overwhelmed = secrets.length > MOST_SECRETS;
    this.#secrets = this.overwhelmed ? secrets.slice(0, MOST_SECRETS) : secrets;
    this.#random = secrets.length === 0 ? secrets : this.#secrets.filter(looksRandom);
    this.#plain = secrets.length === 0 ? command : undefined;
  }

  /** Masks text that quotes the call. */
  quote(text: string): string {
    return text === this.#plain ? text : maskSecrets(text, this.#secrets);
  }

  /** Copies the fields that have a value, apart from `content.text`. */
  clean(fields: RowFields, target: RowFields): void {
    for (const key in fields) {
      const name = key as FieldName;
      const value = fields[name];
      if (value === undefined || value === '' || name === 'content.text') continue;
      (target as Values)[name] = typeof value === 'string' ? this.#cleanText(fields, name, value, target) : value;
    }
  }

  cleanInPlace(fields: RowFields): void {
    for (const key in fields) {
      const name = key as FieldName;
      const value = fields[name];
      if (typeof value !== 'string') continue;
      const clean = this.#cleanText(fields, name, value, fields) || undefined;
      if (clean !== value) (fields as Values)[name] = clean;
    }
  }

  #cleanText(fields: RowFields, name: FieldName, text: string, target: RowFields): string {
    const treatment = TREATMENTS.get(name) as Treatment;
    if (treatment.isClosed || (this.#secrets.length === 0 && text === treatment.lastPlain)) return text;
    const masked = this.#mask(fields, name, text);
    const clean = cut(masked, 0);
    if (masked.length > MAX_VALUE_LENGTH) target['action.cut'] = true;
    else if (clean === text) treatment.lastPlain = text;
    return clean;
  }

  #mask(fields: RowFields, name: FieldName, text: string): string {
    // Each effect of a statement quotes it, and a long one has many effects.
    if (name === 'process.command_line' && !this.overwhelmed) {
      if (this.#plain !== undefined) return text;
      if (this.#lastStatement?.text !== text) this.#lastStatement = { text, masked: this.quote(text) };
      return this.#lastStatement.masked;
    }
    if (TREATMENTS.get(name)?.quotes) return this.overwhelmed ? MASK : this.quote(text);
    // These may be only a guess at what an unknown program's operand is, which can be its password.
    const isGuess = name === 'action.target' || (name === 'file.path' && fields['event.action'] === 'reference');
    return (name === 'file.path' ? maskPath : maskSecrets)(text, isGuess ? this.#secrets : this.#random);
  }
}

/** The secrets that show once a command's words are expanded, and the values of settings with a secret's name. */
export function secretsInEffects(effects: readonly Effect[], command: string | undefined): string[] {
  const secrets: string[] = [];
  let searched = command;
  for (const { 'process.command_line': statement, 'setting.name': name, 'setting.value': value } of effects) {
    if (statement !== undefined && statement !== searched) {
      for (const secret of findSecrets((searched = statement))) secrets.push(secret);
    }
    if (name && value && isSecretName(name) && isSecretValue(value)) secrets.push(value);
  }
  return secrets;
}
