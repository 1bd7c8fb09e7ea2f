import { asText, isObject, type JsonObject } from '../json.js';
import { isSecretName, isSecretValue } from '../mask/labelled.js';
import { findSecrets, MASK, maskSecrets } from '../mask/secrets.js';

/** Arguments that hold what someone wrote, however short. */
const PROSE_KEY =
  /(?:contents?|text|body|messages?|prompt|thought|description|comment|summary|notes?|subject|observations|markdown|html|data|patch|diff|code|old_?str(?:ing)?|new_?str(?:ing)?)$/i;

/** Arguments that say what the call does, however long. */
const OPERATIVE_KEY = /(?:command|cmd|args|sql|query|statement|paths?|ur[il]s?)$/i;

/** A substitution, or a chained program with an option, path or URL. Such a line is no prose, however many words it has. */
const SHELL_SYNTAX = /\$\(|(?:[;|`]|&&) ?[a-z][\w.-]* (?:[-/~]|https?:)/;

const LONGEST_LABEL = 200;
const MOST_WORDS = 5;
const DEEPEST = 16;

/** Beside a `value`, these say what it is: the name of a header or a variable, or the field of a form. */
const LABEL_KEYS = ['name', 'key', 'label', 'selector', 'element'];

export interface Summary {
  /** JSON that is safe to store. Keys are sorted, as the events of one call differ in their order. */
  readonly text: string;
  /** What was masked in it, which may stand in the call's other fields too. */
  readonly secrets: readonly string[];
}

export function summarizeArguments(tool: string, input: JsonObject): Summary {
  const secrets: string[] = [];
  return { text: summarize(input, tool, 0, secrets), secrets };
}

/** `key` is the name that the value stands under, which for the arguments as a whole is the tool's. */
function summarize(value: unknown, key: string, depth: number, secrets: string[]): string {
  if (typeof value === 'string') return JSON.stringify(summarizeText(value, key, secrets).toWellFormed());
  if (typeof value === 'number') return isSecretName(key) ? `"${MASK}"` : JSON.stringify(value);
  if (typeof value !== 'object' || value === null) return String(value === undefined ? null : value);
  if (depth === DEEPEST) return '"[nested]"';
  const inner = (item: unknown, name: string): string => summarize(item, name, depth + 1, secrets);
  if (!isObject(value)) {
    const items = value as unknown[];
    return `[${items.map((item, index) => inner(item, secretLabelOf(items[index - 1]) ?? key)).join(',')}]`;
  }
  const members = Object.keys(value)
    .sort()
    .map((name) => `${JSON.stringify(maskSecrets(name))}:${inner(value[name], labelOfMember(value, name, key))}`);
  return `{${members.join(',')}}`;
}

/** The first of `["--token", "x"]` or `["Authorization", "x"]`. A list of plain names, as of columns, labels nothing. */
function secretLabelOf(item: unknown): string | undefined {
  return typeof item === 'string' && /^[-A-Z][\w-]*$/.test(item) && isSecretName(item) ? item : undefined;
}

/** A `value` or `key` is named by what surrounds it: `{name: "Password", value}`, `credentials: {key}`. */
function labelOfMember(object: JsonObject, name: string, parent: string): string {
  if (name === 'key') return object.value === undefined && isSecretName(parent) ? parent : name;
  if (name !== 'value') return name;
  const labels = [parent, ...LABEL_KEYS.flatMap((key) => asText(object[key]) ?? [])];
  return labels.flatMap((label) => label.split(/[^\w-]+/)).find(isSecretName) ?? name;
}

function summarizeText(text: string, key: string, secrets: string[]): string {
  if (text === '') return text;
  if (isSecretName(key) && isSecretValue(text)) {
    secrets.push(text);
    return MASK;
  }
  if (PROSE_KEY.test(key) || (!OPERATIVE_KEY.test(key) && !isLabel(text))) return `[${text.length} characters]`;
  const found = findSecrets(text);
  for (const secret of found) secrets.push(secret);
  return found.length === 0 ? text : maskSecrets(text);
}

function isLabel(text: string): boolean {
  if (text.length > LONGEST_LABEL || text.includes('\n')) return false;
  return text.split(' ').length <= MOST_WORDS || SHELL_SYNTAX.test(text);
}
