// Cursor's transcripts have neither the hooks' ids nor times of their own, so their steps are recognised by what they do.

import { stepOf } from '../../report/steps.js';
import type { Step } from '../../schema/timeline.js';
import { TRANSCRIPT_PRECISION } from '../transcript-twins.js';

/** Joins each step of a transcript to the same step in the hooks. One that the hooks lack stays among its neighbours. */
export function joinTranscript(steps: readonly Step[]): Step[] {
  const transcribed = steps.filter((step) => step.rows.every((row) => row['event.provider'] === 'transcript'));
  const others = steps.filter((step) => step.rows.some((row) => row['event.provider'] !== 'transcript'));
  const twins = findTwins(transcribed, others);
  const copies = new Map([...twins].map(([copy, twin]) => [twin, copy]));
  const turns = new Map([...twins].map(([copy, twin]) => [copy.first.generation_id, twin.first.generation_id]));

  const placed = others.map((step) => {
    const copy = copies.get(step);
    return { place: instantOf(step), step: copy ? stepOf(step.first, [...step.rows, ...copy.rows]) : step };
  });
  let place = -Infinity;
  for (const step of transcribed) {
    place = Math.max(place, instantOf(twins.get(step) ?? step));
    const generation_id = turns.get(step.first.generation_id) ?? step.first.generation_id;
    if (!twins.has(step)) placed.push({ place, step: { ...step, first: { ...step.first, generation_id } } });
  }
  return placed.sort((a, b) => a.place - b.place).map(({ step }) => step);
}

/**
 * For each transcribed step, a step of the hooks that does the same during its turn. They are paired from the end,
 * or a turn would take the steps of the next one's first minute.
 */
function findTwins(transcribed: readonly Step[], others: readonly Step[]): Map<Step, Step> {
  const hooked = others.filter((step) => step.rows.every((row) => !row['event.provider']));
  const unpaired = Map.groupBy(hooked, signatureOf);
  const turnEnds = turnEndsOf(transcribed);
  const twins = new Map<Step, Step>();
  for (const step of transcribed.toReversed()) {
    const alike = unpaired.get(signatureOf(step)) ?? [];
    const [start, end] = [instantOf(step), turnEnds.get(step.first.generation_id) ?? Infinity];
    const isTimed = (other?: Step): other is Step =>
      other !== undefined && !other.first['event.untimed'] && !step.first['event.untimed'];
    const isLate = (other?: Step): boolean => isTimed(other) && instantOf(other) > end + TRANSCRIPT_PRECISION;
    const isEarly = (other?: Step): boolean => isTimed(other) && instantOf(other) < start - TRANSCRIPT_PRECISION;
    while (isLate(alike.at(-1))) alike.pop();
    const twin = isEarly(alike.at(-1)) ? undefined : alike.pop();
    if (twin) twins.set(step, twin);
  }
  return twins;
}

/** A turn ends when the next begins. */
function turnEndsOf(transcribed: readonly Step[]): Map<string | undefined, number> {
  const ends = new Map<string | undefined, number>();
  transcribed.forEach(({ first }, index) => {
    const next = transcribed[index + 1];
    if (next && next.first.generation_id !== first.generation_id) ends.set(first.generation_id, instantOf(next));
  });
  return ends;
}

function signatureOf({ first }: Step): string {
  const subject = first['action.command'] ?? first['mcp.tool'] ?? first['file.path'] ?? first['url.full'];
  const isMessage = first['event.action'] === 'prompt' || first['event.action'] === 'response';
  return `${first['event.action']} ${isMessage ? first['content.size'] : (subject ?? first['tool.name'])}`;
}

function instantOf({ first }: Step): number {
  return Date.parse(first['@timestamp']);
}
