// The app's macro and saved searches, through Splunk's REST API.

import { OWNER } from '../../compilers/labels.js';
import type { Stanza } from '../../compilers/spl/bundle/conf.js';
import { rowsMacro } from '../../compilers/spl/bundle/rows.js';
import { NAME_PREFIX, savedSearches } from '../../compilers/spl/bundle/saved-searches.js';
import { readField } from '../../compilers/spl/fields.js';
import { baseSearch } from '../../compilers/spl/query.js';
import type { Rule } from '../../language/rule.js';
import { JobError } from '../../schema/diagnostic.js';
import type { SiemSettings } from '../../schema/site.js';
import type { Collection, Deployed, Installation, Wanted } from '../collection.js';
import type { RemoteOptions } from '../connection.js';
import { absentOn } from '../failure.js';
import { fingerprintOf, spellFingerprint } from '../fingerprint.js';
import type { HttpClient } from '../http.js';
import type { Document } from '../stored-names.js';
import { JSON_MODE, listEntries, pathOf, save, type Entry } from './entries.js';
import { connectToSplunk, searchResults } from './search.js';

const SEARCHES = `/servicesNS/nobody/${OWNER}/saved/searches`;
const MACROS = `/servicesNS/nobody/${OWNER}/configs/conf-macros`;

/** A saved search takes any setting under `action.`, and runs only the actions that are turned on. */
const SEARCH_STAMP = `action.${OWNER}.fingerprint`;
const MACRO_STAMP = 'description';
const NOTABLE = 'action.notable';
const RETIRED = spellFingerprint(fingerprintOf({ disabled: '1' }));

/** Where the API's name for a setting is not that of savedsearches.conf. */
const API_NAMES: Readonly<Record<string, string>> = {
  enableSched: 'is_scheduled',
  counttype: 'alert_type',
  relation: 'alert_comparator',
  quantity: 'alert_threshold',
};

export async function splunkInstallation(
  rules: readonly Rule[],
  siem: SiemSettings,
  options: RemoteOptions,
): Promise<Installation> {
  const splunk = connectToSplunk(options);
  if (!(await splunk.json({ path: `/services/apps/local/${OWNER}`, query: JSON_MODE }).catch(absentOn(404)))) {
    throw new JobError(
      `${splunk.connection.label} has no ${OWNER} app, whose settings keep rows whole. ` +
        `Install the ${OWNER}.tar.gz that "hookrules compile --target spl" writes.`,
    );
  }
  return {
    collections: [macroCollection(splunk, rowsMacro(siem)), searchCollection(splunk, savedSearches(rules, siem))],
    async storedVersions(since) {
      const version = readField('_raw', 'schema.version', siem.fields);
      const search = `${baseSearch(siem)} | eval version=${version} | stats count BY version`;
      const results = await searchResults(splunk, search, { earliest_time: String(Math.floor(since / 1000)) });
      return results.map((result) => Number(result.version));
    },
  };
}

function macroCollection(splunk: HttpClient, macro: Stanza): Collection {
  return {
    kind: 'macro',
    wanted: [wantedOf(macro)],
    async list() {
      const entries = (await listEntries(splunk, MACROS)).filter(({ name }) => name === macro.name);
      return entries.map(({ name, content }) => ({
        id: name,
        settings: content,
        isOurs: true,
        stamp: content[MACRO_STAMP],
      }));
    },
    write: (write) => save(splunk, MACROS, write, { ...write.settings, [MACRO_STAMP]: write.stamp }),
  };
}

function searchCollection(splunk: HttpClient, searches: readonly Stanza[]): Collection {
  return {
    kind: 'saved search',
    wanted: searches.map(wantedOf),
    readsRows: true,
    switches: ['disabled', NOTABLE],
    list: async () => (await listEntries(splunk, SEARCHES)).map(describeSearch),
    write(write) {
      const { [NOTABLE]: notable, ...settings } = write.settings;
      // The API turns actions on and off only as a whole list, in which the analysts' own must stay.
      const others = actionsOf(write.deployed?.settings).filter((action) => action !== 'notable');
      const actions = [...others, ...(notable === '1' ? ['notable'] : [])].join(',');
      return save(splunk, SEARCHES, write, {
        ...settings,
        ...(notable !== undefined && { actions }),
        [SEARCH_STAMP]: write.stamp,
      });
    },
    async remove({ id, settings }) {
      const request = { path: pathOf(SEARCHES, id), query: JSON_MODE };
      // What came with the app's archive cannot be deleted. Its stamp says that we turned it off, should the rule return.
      if (settings.removable === false)
        await splunk.json({ ...request, form: { disabled: '1', [SEARCH_STAMP]: RETIRED } });
      else await splunk.json({ ...request, method: 'DELETE' }).catch(absentOn(404));
    },
  };
}

function wantedOf({ name, settings }: Stanza): Wanted {
  const renamed = Object.entries(settings).map(([key, value]) => [API_NAMES[key] ?? key, value]);
  return { id: name, settings: Object.fromEntries(renamed) };
}

/** An analyst's clone has our settings, and often our prefix, but lives under a name that no rule can have. */
function describeSearch({ name, acl: { removable }, content }: Entry): Deployed {
  const stamp = content[SEARCH_STAMP];
  const isOurName = name.startsWith(NAME_PREFIX) && /^[a-z\d.-]+(?: - [a-z-]+)?$/.test(name.slice(NAME_PREFIX.length));
  return {
    id: name,
    settings: { ...content, removable, [NOTABLE]: actionsOf(content).includes('notable') },
    stamp,
    isOurs: isOurName && (Boolean(stamp) || removable === false),
    isRetired: stamp === RETIRED,
  };
}

function actionsOf(settings: Document = {}): string[] {
  return String(settings.actions ?? '').match(/[^\s,]+/g) ?? [];
}
