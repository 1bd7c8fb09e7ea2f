import { FIELD_NAMES, fieldSpec } from '../../../schema/fields.js';
import { storedName, type SiemSettings } from '../../../schema/site.js';
import { OWNER } from '../../labels.js';

const ALERT_INDICES = ['.alerts-security.alerts-*', '.internal.alerts-security.alerts-*'];
const READ = ['read', 'view_index_metadata'];

/** Bodies for Elasticsearch's role API, by the role's name. */
export function roles({ elastic, fields }: SiemSettings): Record<string, object> {
  const rows = [elastic.index];
  const privateFields = FIELD_NAMES.filter((field) => fieldSpec(field).privacy);
  const stored = privateFields.map((field) => storedName(field, fields));
  // An alert has copies of stored fields, results under the schema's names, and evidence such as `step1.url.full`.
  const inAlerts = [...stored, ...privateFields, ...privateFields.map((field) => `*.${field}`)];
  return {
    [`${OWNER}_analyst`]: {
      description: 'Reads hookrules rows and alerts, without commands or content.',
      indices: [readWithout(rows, stored), readWithout(ALERT_INDICES, inAlerts)],
    },
    [`${OWNER}_investigator`]: {
      description: 'Reads hookrules rows and alerts in full.',
      indices: [{ names: [...rows, ...ALERT_INDICES], privileges: READ }],
    },
    [`${OWNER}_shipper`]: {
      description: 'Adds hookrules rows, and can neither read nor change them.',
      indices: [{ names: rows, privileges: ['create_doc', 'auto_configure'] }],
    },
  };
}

function readWithout(names: readonly string[], fields: readonly string[]): object {
  // ECS indexes some fields a second time, as `process.command_line.text`.
  const except = [...new Set(fields)].flatMap((field) => [field, `${field}.*`]);
  return { names, privileges: READ, field_security: { grant: ['*'], except } };
}
