import type { Context } from '../../normalize/activity.js';
import { readRecords, type LogRecord } from '../../normalize/input/records.js';
import { createNormalizer } from '../../normalize/normalizer.js';
import { RecordError } from '../../normalize/record-error.js';
import { JobError, type Diagnostic } from '../../schema/diagnostic.js';

const MOST_LISTED = 20;

export interface Selection {
  /** May be left out where the logs hold only one, or where `turn` settles it. */
  readonly conversation?: string;
  readonly turn?: string;
}

/** The log records of one conversation or turn, as they were written. */
export async function selectRecords(
  paths: readonly string[],
  { conversation, turn }: Selection,
  onDiagnostic: (diagnostic: Diagnostic) => void,
): Promise<unknown[]> {
  const isWanted = ({ conversation_id, generation_id = conversation_id }: Context): boolean =>
    (conversation === undefined || conversation_id === conversation) && (turn === undefined || generation_id === turn);
  const contextsOf = contextReader(onDiagnostic);
  const [selected, inLogs, matching] = [[] as unknown[], new Set<string | undefined>(), new Set<string | undefined>()];
  for await (const batch of readRecords(paths, { onDiagnostic })) {
    for (const found of batch) {
      const contexts = contextsOf(found);
      for (const context of contexts) if (inLogs.size <= MOST_LISTED) inLogs.add(context.conversation_id);
      if (!contexts.some(isWanted)) continue;
      if (!contexts.every(isWanted)) {
        throw new JobError(`${found.file}:${found.line} also holds other events. Export one event a line.`);
      }
      for (const context of contexts) matching.add(context.conversation_id);
      if (matching.size === 1) selected.push(found.record);
    }
  }
  if (matching.size === 1) return selected;
  const names = [...inLogs].filter(Boolean);
  const listing = `${names.slice(0, MOST_LISTED).join(', ')}${names.length > MOST_LISTED ? ' and more' : ''}`;
  const problem = matching.size === 0 ? 'No event fits.' : 'The logs hold several conversations.';
  throw new JobError(`${problem} Choose with --conversation from: ${listing || '(none)'}.`);
}

/** Says whose each event of a record is, without the cost of analysing it. */
function contextReader(onDiagnostic: (diagnostic: Diagnostic) => void): (found: LogRecord) => Context[] {
  let contexts: Context[] = [];
  const normalizer = createNormalizer({}, (context) => {
    contexts.push(context);
    return false;
  });
  return ({ file, line, record }) => {
    contexts = [];
    try {
      normalizer.read(record);
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      onDiagnostic(error.at({ file, line }));
      return [];
    }
    if (!normalizer.sources.hasTranscript) return contexts;
    throw new JobError(`${file} is a transcript, whose lines cannot be cut apart. Give its rows, from normalize.`);
  };
}
