import { maskSecrets } from './mask/secrets.js';
import { RecordError } from './record-error.js';

/** Days that every month has, so that the text is valid as it stands. */
const CANONICAL = /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])T(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d{3})?Z$/;
const EPOCH = /^\d{9,19}(?:\.\d+)?$/;
const COMPACT = /^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)/;
const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:T|\b)/i;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4})\b/;
const MONTH_NAME = /\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/i;
const ZONE = /:\d\d(?:\.\d+)?(?: ?[ap]m)? ?(?:z|[+-]\d\d)|\b(?:utc?|gmt|[ecmp][sd]t)\b/i;
const LONGEST_SPELLING = 80;
const YEAR_10000 = 253_402_300_800_000;

/** Any spelling of a time, as `@timestamp` has it. A time without a zone is UTC, whatever the machine's zone. */
export function readTimestamp(value: unknown): string {
  if (typeof value === 'string' && CANONICAL.test(value)) {
    return value.length === 20 ? `${value.slice(0, 19)}.000Z` : value;
  }
  const instant = readInstant(value);
  if (instant >= 0 && instant < YEAR_10000) return new Date(instant).toISOString();
  throw invalidTime(value, 'cannot be read');
}

function readInstant(value: unknown): number {
  if (typeof value === 'number') return fromEpoch(value);
  if (typeof value !== 'string' || value.length > LONGEST_SPELLING) return NaN;
  const text = value.trim();
  if (EPOCH.test(text)) return fromEpoch(Number(text));

  const spelled = withPlainDate(text.replace(COMPACT, '$1-$2-$3 $4:$5:$6'))
    ?.replace(/\s+(?:@\s|at\s)?/g, ' ')
    .replace(/(\/\d{4}):/, '$1 ')
    .replace(/(:\d\d),(\d)/, '$1.$2')
    .replace(/:\d\d(?:\.\d+)? ?[+-]\d\d$/, (zoned) => `${zoned}00`)
    .replace(/\((UTC[^)]*)\)/, '$1');
  if (spelled === undefined) return NaN;
  return Date.parse(ZONE.test(spelled) ? spelled : `${spelled} UTC`);
}

/** Seconds, milliseconds, microseconds or nanoseconds: for any date since 1973 the size tells which. */
function fromEpoch(count: number): number {
  if (count < 1e11) return Math.round(count * 1000);
  if (count < 1e14) return count;
  return count < 1e17 ? count / 1e3 : count / 1e6;
}

/** Leaves `Date.parse` no date to guess at: it would take 03/04 as March, and `step 1` as a day in 2001. */
function withPlainDate(text: string): string | undefined {
  const yearFirst = YEAR_FIRST.exec(text);
  if (yearFirst) return plainDate(yearFirst[1], yearFirst[2], yearFirst[3], text.slice(yearFirst[0].length));

  const yearLast = YEAR_LAST.exec(text);
  if (!yearLast) return MONTH_NAME.test(text) && /\d{4}/.test(text) ? text : undefined;
  const [date, first, separator, second, year] = yearLast;
  const rest = text.slice(date.length);
  if (separator === '.' || Number(first) > 12) return plainDate(year, second, first, rest);
  if (Number(second) > 12 || Number(first) === Number(second)) return plainDate(year, first, second, rest);
  throw invalidTime(text, 'could have the day or the month first');
}

function plainDate(year = '', month = '', day = '', rest: string): string | undefined {
  const exists = new Date(Date.UTC(Number(year), Number(month) - 1, Number(day))).getUTCDate() === Number(day);
  return exists ? `${year}/${month}/${day} ${rest}` : undefined;
}

function invalidTime(value: unknown, cause: string): RecordError {
  const shown =
    typeof value === 'object' ? '' : ` ${JSON.stringify(maskSecrets(String(value)).slice(0, LONGEST_SPELLING))}`;
  return new RecordError('invalid-time', `The time${shown} ${cause}.`, 'Write times as 2026-09-24T09:00:00Z.');
}

/** Invents times that keep the order of records that have none. */
export class UntimedClock {
  /** The time of the file's latest record. Times of one file say nothing about the next. */
  previous: string | undefined;
  /** Whether any time has been invented. */
  isUsed = false;
  /** How many times it has invented with no earlier time to go by. */
  invented = 0;

  reset(invented = 0): void {
    this.previous = undefined;
    this.isUsed = false;
    this.invented = invented;
  }

  next(): string {
    this.isUsed = true;
    if (this.previous === undefined) return new Date(this.invented++).toISOString();
    this.previous = new Date(Math.min(Date.parse(this.previous) + 1, YEAR_10000 - 1)).toISOString();
    return this.previous;
  }
}
