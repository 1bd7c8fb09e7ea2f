import { hash } from 'node:crypto';
import { gzipSync } from 'fflate';
import { createTar } from 'nanotar';
import type { Rule } from '../../../language/rule.js';
import { SCHEMA_VERSION } from '../../../schema/row.js';
import type { SiemSettings } from '../../../schema/site.js';
import { OWNER } from '../../labels.js';
import type { OutputFile } from '../../target.js';
import { confText, type Stanza } from './conf.js';
import { NAVIGATION, OVERVIEW } from './dashboard.js';
import { rowProps, rowsMacro } from './rows.js';
import { savedSearches } from './saved-searches.js';

const FOLDERS = [
  '',
  'default/',
  'default/data/',
  'default/data/ui/',
  'default/data/ui/nav/',
  'default/data/ui/views/',
  'metadata/',
];

const ACCESS = 'read : [ * ], write : [ admin, sc_admin ]';

/** Enterprise Security and the Search app see only what is exported. */
const METADATA: readonly Stanza[] = [
  { name: '', settings: { access: ACCESS, export: 'system' } },
  { name: 'views', settings: { export: 'none' } },
  { name: 'nav', settings: { export: 'none' } },
];

/** The same rules give the same bytes on every machine: the archive has no time, owner or system in it. */
export function splunkApp(rules: readonly Rule[], siem: SiemSettings): OutputFile {
  const content = {
    'default/macros.conf': confText([rowsMacro(siem)]),
    'default/props.conf': confText([rowProps(siem)]),
    'default/savedsearches.conf': confText(savedSearches(rules, siem)),
    'default/data/ui/nav/default.xml': NAVIGATION,
    'default/data/ui/views/overview.xml': OVERVIEW,
    'metadata/default.meta': confText(METADATA),
  };
  const files = { 'default/app.conf': confText(appSettings(Object.values(content))), ...content };
  const entries = [
    ...FOLDERS.map((path) => ({ name: `${OWNER}/${path}`, attrs: { mode: '755' } })),
    ...Object.entries(files).map(([path, data]) => ({ name: `${OWNER}/${path}`, data, attrs: { mode: '644' } })),
  ];
  const archive = createTar(entries, { attrs: { mtime: 0, uid: 0, gid: 0 } });
  return { path: `${OWNER}.tar.gz`, content: gzipSync(archive, { mtime: 0 }) };
}

function appSettings(content: readonly string[]): Stanza[] {
  // Splunk Cloud takes an upload as an update only if its version differs, and a site's settings change no rule's.
  const build = String(hash('sha256', content.join('\0'), 'buffer').readUIntBE(0, 3));
  const version = `${SCHEMA_VERSION}.0.${build}`;
  return [
    { name: 'id', settings: { name: OWNER, version } },
    { name: 'package', settings: { id: OWNER, check_for_updates: 'false' } },
    { name: 'install', settings: { is_configured: 'false', build } },
    { name: 'launcher', settings: { author: OWNER, description: 'Detection rules for AI coding agents.', version } },
    { name: 'ui', settings: { is_visible: 'true', label: OWNER } },
  ];
}
