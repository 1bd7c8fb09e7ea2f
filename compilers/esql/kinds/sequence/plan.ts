import type { Sequence } from '../../../../language/tree.js';
import { alertFields, evidenceFields } from '../../../alert-fields.js';
import { where } from '../../expression.js';
import { firstOfEachAction, packingOf, packStages, timeIn, unpack, unpackStages } from '../../packed-row.js';
import { flagStages, type Context } from '../../source.js';
import { heading, span } from '../../syntax.js';
import type { Plan } from '../plan.js';
import { manyStepStages } from './many-steps.js';
import { twoStepStages } from './two-steps.js';

export function sequencePlan(sequence: Sequence, context: Context): Plan {
  const { steps, within } = sequence;
  const packing = packingOf(['event.sequence'], alertFields(sequence));
  const flags = steps.map((condition, index) => ({
    column: `_step${index + 1}`,
    condition,
    completes: index === steps.length - 1,
  }));
  const shown = ['@timestamp', ...evidenceFields(sequence)] as const;
  const earlier = steps.slice(0, -1).map((_, index) => ({ column: `_row${index + 1}`, prefix: `step${index + 1}.` }));
  return {
    evidence: earlier.flatMap(({ prefix }) => shown.map((field) => prefix + field)),
    stages: [
      ...flagStages(flags, context),
      ...packStages(packing),
      ...(steps.length === 2 ? twoStepStages : manyStepStages)(sequence, packing),
      heading(`The steps must lie within ${span(within)}.`),
      where(`${timeIn('_earlier')} >= ${timeIn('_row')} - ${span(within)}`),
      '| EVAL _row = CONCAT(_row, ";", _earlier)',
      ...firstOfEachAction(packing),
      `| DISSECT _row "%{_row};${earlier.map(({ column }) => `%{${column}}`).join(';')}"`,
      ...unpackStages(packing, alertFields(sequence)),
      ...earlier.flatMap(({ column, prefix }) => unpack(column, packing, shown, prefix)),
    ],
  };
}
