// Cuts a stream of text into JSON objects: one a line, pretty-printed, run together, or as the items of an array.

import { parseJson } from '../json.js';

/** Far above real use: the largest payloads hold one whole file, which agents limit to a few megabytes. */
export const MAX_RECORD_LENGTH = 64 * 1024 * 1024;

export type Problem = 'not-json' | 'not-utf8' | 'broken' | 'too-long';

export type Piece =
  | { readonly line: number; readonly record: unknown; readonly json: string; readonly problem?: undefined }
  | { readonly line: number; readonly problem: Problem };

/** What may stand between records on a line: space, the punctuation of an array, and byte-order marks. */
const BETWEEN = /(?:[ \t\r,[\]\uFEFF]|ï»¿)*/y;
/** On Windows the payload that a hook script wraps in an envelope starts with a byte-order mark. */
const INNER_MARKS = /(?<="event": ?)\uFEFF+/;
const LINE_START = /[ \t\uFEFF]*/y;
const STRUCTURE = /[{}"\n]/g;
const STRING_END = /["\\\n]/g;

/** An unfinished record longer than this is looked at again only once it has doubled, which keeps the cost linear. */
const EAGER_LENGTH = 256 * 1024;

export class RecordSplitter {
  #text = '';
  #position = 0;
  #line = 1;
  /** Of the next character, counted only up to a line's first record. */
  #indent: number | undefined = 0;
  #awaited = 0;
  #reported = 0;
  /** After a problem: skipping to the next line, or to the next one that opens a record at no more than this indent. */
  #skipping: 'line' | number | undefined;

  /** The line that it has come to, from 1. */
  get line(): number {
    return this.#line;
  }

  /** At the start of a line with nothing pending, where a new splitter would read on in just the same way. */
  get isIdle(): boolean {
    return this.#text === '' && this.#indent === 0 && this.#skipping === undefined;
  }

  /** Counts lines that another splitter read. */
  skipLines(count: number): void {
    this.#line += count;
  }

  /** The pieces that this text completes. */
  push(text: string, isLast = false): Piece[] {
    this.#text += text;
    const pieces: Piece[] = [];
    if (!isLast && this.#text.length < this.#awaited) return pieces;
    while (this.#position < this.#text.length && this.#step(pieces, isLast));
    this.#text = this.#text.slice(this.#position);
    this.#position = 0;
    this.#awaited = this.#text.length > EAGER_LENGTH ? Math.min(2 * this.#text.length, MAX_RECORD_LENGTH + 1) : 0;
    return pieces;
  }

  /** False where it needs more text. */
  #step(pieces: Piece[], isLast: boolean): boolean {
    if (this.#skipping === 'line') return this.#skipLine();
    const text = this.#text;
    const start = text[this.#position] === '{' ? this.#position : endOf(BETWEEN, text, this.#position);
    if (this.#indent !== undefined) this.#indent += start - this.#position;
    this.#position = start;
    if (start === text.length) return false;
    if (text[start] === '\n') return this.#skipLine();

    if (this.#skipping !== undefined) {
      const resumes = text[start] === '{' && this.#indent !== undefined && this.#indent <= this.#skipping;
      if (!resumes) return this.#skipLine();
      this.#skipping = undefined;
    }
    if (text[start] === '{' && text[start + 1] !== '\0') return this.#wholeLine(pieces) || this.#object(pieces, isLast);
    // A few more characters tell UTF-16 from other text, and complete a garbled byte-order mark.
    if (!isLast && text.length - start < 4) return false;
    return this.#fail(pieces, /[\0\uFFFD]/.test(text.slice(start, start + 4)) ? 'not-utf8' : 'not-json', 'line');
  }

  /** The usual case, which needs no scan of our own. */
  #wholeLine(pieces: Piece[]): boolean {
    if (this.#indent === undefined) return false;
    const end = this.#text.indexOf('\n', this.#position);
    if (end === -1 || end - this.#position > MAX_RECORD_LENGTH) return false;
    const json = this.#text.slice(this.#position, this.#text[end - 1] === '\r' ? end - 1 : end);
    const record = json.endsWith('}') ? parseJson(json) : undefined;
    if (record === undefined) return false;
    pieces.push({ line: this.#line, record, json });
    this.#position = end;
    return this.#skipLine();
  }

  #object(pieces: Piece[], isLast: boolean): boolean {
    const text = this.#text;
    const start = this.#position;
    const indent = this.#indent ?? 0;
    const extent = scanObject(text, start, indent);
    const isTooLong = (typeof extent === 'object' ? extent.end : text.length) - start > MAX_RECORD_LENGTH;
    if (extent === 'unfinished' && !isLast && !isTooLong) return false;

    const resume = /^[^\n]{0,200}\{[ \t\r]*\n/.test(text.slice(start, start + 256)) ? indent : 'line';
    if (extent !== 'broken' && isTooLong) return this.#fail(pieces, 'too-long', resume);
    if (typeof extent !== 'object') return this.#fail(pieces, 'broken', resume);

    const written = text.slice(start, extent.end);
    const json = written.includes('\uFEFF') ? written.replace(INNER_MARKS, '') : written;
    const record = parseJson(json);
    if (record === undefined && extent.lines > 0) return this.#fail(pieces, 'broken', resume);
    if (record === undefined) this.#report(pieces, 'broken');
    else pieces.push({ line: this.#line, record, json });
    this.#position = extent.end;
    this.#line += extent.lines;
    this.#indent = undefined;
    return true;
  }

  #fail(pieces: Piece[], problem: Problem, resume: 'line' | number): true {
    this.#report(pieces, problem);
    this.#skipping = resume;
    this.#indent = undefined;
    return true;
  }

  #report(pieces: Piece[], problem: Problem): void {
    if (this.#reported !== this.#line) pieces.push({ line: this.#line, problem });
    this.#reported = this.#line;
  }

  #skipLine(): boolean {
    const end = this.#text.indexOf('\n', this.#position);
    this.#position = end === -1 ? this.#text.length : end + 1;
    this.#indent = end === -1 ? undefined : 0;
    if (end === -1) return false;
    this.#line++;
    if (this.#skipping === 'line') this.#skipping = undefined;
    return true;
  }
}

function endOf(sticky: RegExp, text: string, from: number): number {
  sticky.lastIndex = from;
  return sticky.test(text) ? sticky.lastIndex : from;
}

/**
 * Finds where the object at `start` closes. It is broken where a line ends inside a string, or where another record
 * opens at its own indent, so that one that was cut short takes no other with it.
 */
function scanObject(
  text: string,
  start: number,
  indent: number,
): { end: number; lines: number } | 'unfinished' | 'broken' {
  let depth = 0;
  let lines = 0;
  for (let at = endOf(STRUCTURE, text, start), from = start; at > from; at = endOf(STRUCTURE, text, (from = at))) {
    const character = text[at - 1];
    if (character === '{') depth++;
    else if (character === '}' && --depth === 0) return { end: at, lines };
    else if (character === '"') {
      at = endOfString(text, at);
      if (at === -1) return 'unfinished';
      if (text[at - 1] === '\n') return 'broken';
    } else if (character === '\n') {
      const first = endOf(LINE_START, text, at);
      const isPayloadOfEnvelope = lines++ === 0 && /: *\r?\n$/.test(text.slice(Math.max(start, at - 8), at));
      if (text[first] === '{' && first - at <= indent && !isPayloadOfEnvelope) return 'broken';
    }
  }
  return 'unfinished';
}

/** The position after the closing quote or the line break that ends the string; -1 where neither has come yet. */
function endOfString(text: string, start: number): number {
  for (let from = start; ;) {
    const at = endOf(STRING_END, text, from);
    if (at === from) return -1;
    if (text[at - 1] !== '\\') return at;
    from = text[at] === '\n' ? at : at + 1;
  }
}
