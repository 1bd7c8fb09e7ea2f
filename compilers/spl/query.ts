import type { Rule } from '../../language/rule.js';
import type { Detection } from '../../language/tree.js';
import type { SiemSettings } from '../../schema/site.js';
import { foldAlerts } from './alerts.js';
import { readField, type SiteNames } from './fields.js';
import { completeAbsence } from './kinds/absence.js';
import { completeFirstSeen } from './kinds/first-seen.js';
import { completeMatch } from './kinds/match.js';
import { completeSequence } from './kinds/sequence.js';
import { completeThreshold } from './kinds/threshold.js';
import { readRows } from './rows.js';
import type { Completion } from './stages.js';
import { definite, join, quoteName, whereCommand } from './syntax.js';

/** Times and spans are milliseconds. */
export interface QueryOptions {
  readonly siem: SiemSettings;
  /** The start of the period, as a time or as a span before the clock. Earlier rows complete no rule. */
  readonly since?: number | { readonly ago: number };
  /** By default the query reads Splunk's clock, which in a scheduled search is the time that it was due. */
  readonly now?: number;
  /** SPL that selects the rows, such as a macro, with no pipe. By default, the site's index and sourcetype. */
  readonly base?: string;
}

/** A search that gives one result for each alert. Its columns have the schema's names, whatever the site stores. */
export function splQuery(
  rule: Pick<Rule, 'id' | 'detection'>,
  { siem, since, now, base = baseSearch(siem) }: QueryOptions,
): string {
  const clock = now === undefined ? 'now()*1000' : String(now);
  const start = typeof since === 'object' ? `${clock}-${since.ago}` : since;
  const completion = complete(rule.detection, clock);
  return [
    ...readRows(rule.detection, base, siem.fields),
    ...completion.commands,
    ...(start === undefined ? [] : [inPeriod(start, siem.fields)]),
    ...foldAlerts(rule, completion, siem.fields),
  ].join('\n');
}

export function baseSearch({ splunk }: SiemSettings): string {
  return `index=${quoteName(splunk.index)} sourcetype=${quoteName(splunk.sourcetype)}`;
}

/** A row with no time of its own cannot be shown to be history. */
function inPeriod(start: number | string, names: SiteNames): string {
  const untimed = definite(`${readField('row', 'event.untimed', names)}="true"`);
  return whereCommand(join([`time>=${start}`, untimed], ' OR '));
}

function complete(detection: Detection, now: string): Completion {
  switch (detection.kind) {
    case 'match':
      return completeMatch(detection, now);
    case 'sequence':
      return completeSequence(detection, now);
    case 'threshold':
      return completeThreshold(detection, now);
    case 'first_seen':
      return completeFirstSeen(detection, now);
    case 'absence':
      return completeAbsence(detection, now);
  }
}
