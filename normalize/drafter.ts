import type { Draft } from '../schema/draft.js';
import type { ProgramSpec } from '../schema/program.js';
import type { Effect, Row } from '../schema/row.js';
import { ActivityDraft } from './activity-draft.js';
import type { Activity, Result } from './activity.js';
import { CallDraft } from './call-draft.js';
import { effectsOf } from './effects.js';
import type { Envelope } from './envelope.js';
import { hasSameRoots, locate } from './location.js';
import { withResult } from './result.js';
import { sharedFieldsOf, type Moment } from './shared.js';
import { analyzeCommand } from './shell/analyze.js';
import type { CommandAnalysis, CommandContext } from './shell/command.js';
import { draftOfRow } from './stored-row.js';

export interface NormalizeOptions {
  /** Write prompts, output and file content into the rows, masked. */
  readonly content?: boolean;
  /** The site's additions to the program table. */
  readonly programs?: Readonly<Record<string, ProgramSpec>>;
}

/** An activity, with what the record around it says. */
interface Happening {
  readonly activity: Activity;
  readonly envelope: Envelope;
  readonly moment: Moment;
}

/** One thing that a record reports. Nothing in it has been analysed yet. */
export type Entry = Happening | { readonly row: Row };

const REMEMBERED_COMMANDS = 128;
const LONGEST_REMEMBERED = 8192;
const DENIAL: Result = { ending: 'permission_denied' };

/** Turns activities into drafts. Up to four events report one command, close together, so it remembers the latest. */
export class Drafter {
  readonly #analyses = new Map<string, { readonly context: CommandContext; readonly analysis: CommandAnalysis }>();
  /** By the effects of each remembered analysis. */
  readonly #calls = new Map<readonly Effect[], CallDraft>();

  constructor(private readonly options: NormalizeOptions) {}

  /** Each step is taken for all entries in turn, which keeps its code in the processor's caches. */
  draft(entries: readonly Entry[]): Draft[] {
    const calls = entries.map((entry) => ('row' in entry ? undefined : this.#callOf(entry)));
    return entries.map((entry, index) =>
      'row' in entry ? draftOfRow(entry.row) : draftOf(entry, calls[index] as CallDraft),
    );
  }

  #callOf({ activity, moment }: Happening): CallDraft {
    const { kind } = activity.call;
    const location = locate(activity.folders);
    const turn = activity.context.generation_id ?? moment.timestamp;
    const effects = effectsOf(activity.call, { location, turn, analyze: this.#analyze });
    const isRepeated = kind === 'shell' && (effects.command?.length ?? 0) <= LONGEST_REMEMBERED;
    const known = isRepeated ? this.#calls.get(effects.effects) : undefined;
    if (known && hasSameRoots(known.location, location) && known.location.account === location.account) return known;
    const call = new CallDraft(kind, effects, location, this.options.content === true);
    if (isRepeated) this.#calls.set(effects.effects, call);
    return call;
  }

  readonly #analyze = (command: string, { cwd, home, windows, dialect }: CommandContext): CommandAnalysis => {
    const known = this.#analyses.get(command);
    const was = known?.context;
    if (known && was?.cwd === cwd && was?.home === home && was?.windows === windows && was?.dialect === dialect) {
      return known.analysis;
    }
    const context = { cwd, home, windows, dialect, programs: this.options.programs };
    const analysis = analyzeCommand(command, context);
    if (Math.max(this.#analyses.size, this.#calls.size) >= REMEMBERED_COMMANDS) {
      this.#analyses.clear();
      this.#calls.clear();
    }
    if (command.length <= LONGEST_REMEMBERED) this.#analyses.set(command, { context, analysis });
    return analysis;
  };
}

function draftOf({ activity, envelope, moment }: Happening, draft: CallDraft): Draft {
  const shared = sharedFieldsOf(activity, envelope, draft.location, moment);
  draft.masker.cleanInPlace(shared);
  const result = envelope.denied ? DENIAL : activity.result;
  return new ActivityDraft(draft, result ? withResult(draft.call, result) : draft.call.effects, shared);
}
