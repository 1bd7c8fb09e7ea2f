import { DAY, parseDuration } from '../../schema/duration.js';
import { FIELD_NAMES } from '../../schema/fields.js';
import type { ProgramSpec } from '../../schema/program.js';
import type { SiteDocument } from '../../schema/rule-document.js';
import { DEFAULT_HOOK, DEFAULT_SIEM, type HookSettings, type SiemSettings } from '../../schema/site.js';
import type { YamlNode } from '../yaml/node.js';

/** The parts of `hookrules.yaml` that are not about single rules. */
export interface Settings {
  readonly programs: Readonly<Record<string, ProgramSpec>>;
  readonly siem: SiemSettings;
  readonly hook: HookSettings;
}

export function lowerSettings(site: YamlNode): Settings {
  const { programs, siem, hook } = site.value as SiteDocument;
  const span = (text: string | undefined, fallback: number): number => (text ? parseDuration(text) : fallback);
  reportClashingNames(site.at('siem').at('fields'));
  const retention = span(siem?.elastic?.retention, DEFAULT_SIEM.elastic.retention);
  if (retention < DAY) {
    // `3m` is an easy slip for three months, and Elasticsearch would delete the rows.
    const node = site.at('siem').at('elastic').at('retention');
    node.error('out-of-range', 'Rows must be kept for at least a day.', 'Write it in days, like 90d.');
  }
  return {
    programs: programs ?? {},
    siem: {
      elastic: {
        index: siem?.elastic?.index ?? DEFAULT_SIEM.elastic.index,
        retention,
      },
      splunk: { ...DEFAULT_SIEM.splunk, ...siem?.splunk },
      fields: siem?.fields ?? {},
      interval: span(siem?.interval, DEFAULT_SIEM.interval),
      lateness: span(siem?.lateness, DEFAULT_SIEM.lateness),
    },
    hook: {
      enforce: hook?.enforce ?? {},
      onFailure: hook?.on_failure ?? DEFAULT_HOOK.onFailure,
      budget: span(hook?.budget, DEFAULT_HOOK.budget),
    },
  };
}

/** Elasticsearch cannot hold both `user` and `user.name`, and two fields under one name would overwrite each other. */
function reportClashingNames(fields: YamlNode): void {
  const prefixOf = (field: string): string => `${fields.at(field).text ?? field}.`;
  for (const [field, node] of fields.entries()) {
    const clash = FIELD_NAMES.find(
      (other) =>
        other !== field && (prefixOf(other).startsWith(prefixOf(field)) || prefixOf(field).startsWith(prefixOf(other))),
    );
    if (clash)
      node.error('duplicate-name', `"${node.text}" clashes with the name of ${clash}.`, 'Choose another name.');
  }
}
