import { dirname, join, relative } from 'node:path';
import type { Diagnostic } from '../schema/diagnostic.js';
import { emptyDocument, listRuleFiles, readDocument, readRuleFolder, type RuleFolder } from './files.js';
import { findSiteFile, isSameFolder, packDirectory, siteFilesIn } from './locate.js';
import { lowerClause } from './lower/condition.js';
import { markDuplicates } from './lower/ids.js';
import { lowerRule } from './lower/rule.js';
import { lowerSettings, type Settings } from './lower/settings.js';
import { Tuning } from './lower/tuning.js';
import { Vocabulary } from './lower/vocabulary.js';
import { readPrebuilt } from './prebuilt.js';
import type { Rule } from './rule.js';
import type { YamlNode } from './yaml/node.js';
import { Problems } from './yaml/problems.js';

export interface LoadOptions {
  /**
   * The folder that holds `hookrules.yaml`. By default it is sought from the current folder upwards; with none
   * found, or with `false`, the pack alone is used.
   */
  readonly directory?: string | false;
  /** The folder that holds the pack's `rules/` and `testdata/`. By default, this package. */
  readonly pack?: string;
}

export interface RuleSet extends Settings {
  /** The valid, enabled rules, in order of id. */
  readonly rules: readonly Rule[];
  /** The valid rules that the site turned off. */
  readonly disabled: readonly Rule[];
  /** The ids of the rules that have errors. */
  readonly invalid: readonly string[];
  readonly diagnostics: readonly Diagnostic[];
  /** The site's folder, where there is a site. */
  readonly directory?: string;
}

const NO_RULES: RuleFolder = { ids: [], rules: [], definitions: [] };

/** Loads the pack and the site's own rules, and applies the site's settings. A faulty rule costs no other. */
export function loadRules(options: LoadOptions = {}): RuleSet {
  const problems = new Problems();
  const packRoot = options.pack ?? packDirectory();
  const { directory, written, site } = readSite(options, problems);
  if (options.directory === undefined && !directory) warnOfIgnoredRules(packRoot, problems);

  const pack = readRuleFolder(packRoot, 'pack', problems, readPrebuilt());
  const own = directory && !isSameFolder(directory, packRoot) ? readRuleFolder(directory, 'site', problems) : NO_RULES;

  const packVocabulary = new Vocabulary().define(pack.definitions);
  const defined = packVocabulary.define(own.definitions);
  const vocabulary = defined.extend(written);
  const packFixtures = [join(packRoot, 'testdata')];
  const siteFixtures = directory ? [join(directory, 'testdata'), ...packFixtures] : packFixtures;
  const ids = [...pack.ids, ...own.ids];
  const tuningOf = (node: YamlNode): Tuning => new Tuning(node, ids, vocabulary, siteFixtures);
  const tuning = tuningOf(site);
  // Tuning that is not applied is checked all the same.
  if (site !== written) tuningOf(written);

  const settings = lowerSettings(site);
  const shared = { vocabulary, tuning, lateness: settings.siem.lateness };
  const scopes = {
    pack: { ...shared, authorsVocabulary: packVocabulary, fixtureFolders: packFixtures },
    site: { ...shared, authorsVocabulary: vocabulary, fixtureFolders: siteFixtures },
  };
  const rules = markDuplicates([...pack.rules, ...own.rules])
    .flatMap((file) => lowerRule(file, scopes[file.origin]) ?? [])
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  // A condition that no rule uses yet is checked all the same.
  for (const [, node] of [...pack.definitions, ...own.definitions].flatMap((file) => file.at('conditions').entries())) {
    lowerClause(node.at('match'), vocabulary);
  }
  defined.reportUnused(written);

  const validIds = new Set(rules.map((rule) => rule.id));
  return {
    ...settings,
    rules: rules.filter((rule) => tuning.isEnabled(rule.id)),
    disabled: rules.filter((rule) => !tuning.isEnabled(rule.id)),
    invalid: ids.filter((id) => !validIds.has(id)),
    diagnostics: problems.all,
    ...(directory && { directory }),
  };
}

/** Reads `hookrules.yaml` alone, for a job that runs no rule. */
export function loadSettings(options: LoadOptions = {}): Settings & Pick<RuleSet, 'diagnostics'> {
  const problems = new Problems();
  return { ...lowerSettings(readSite(options, problems).site), diagnostics: problems.all };
}

/** Tuning of the wrong shape could hide alerts in ways that nobody meant, so it is `written`, but `site` is empty. */
function readSite(options: LoadOptions, problems: Problems): { directory?: string; written: YamlNode; site: YamlNode } {
  const file = options.directory === false ? undefined : findSiteFile(options.directory);
  const parsed = file === undefined ? undefined : readDocument(relative('.', file), 'site', problems);
  if (file !== undefined) warnOfSecondSiteFile(dirname(file), problems);
  const empty = emptyDocument(problems);
  return {
    directory: file && dirname(file),
    written: parsed?.root ?? empty,
    site: parsed?.isSound ? parsed.root : empty,
  };
}

function warnOfSecondSiteFile(directory: string, problems: Problems): void {
  const [, second] = siteFilesIn(directory);
  if (second === undefined) return;
  problems.add({
    level: 'warning',
    code: 'second-site-file',
    file: relative('.', second),
    message: 'This file is not read, because hookrules.yaml is beside it.',
    remedy: 'Merge the two.',
  });
}

function warnOfIgnoredRules(packRoot: string, problems: Problems): void {
  if (isSameFolder('.', packRoot) || listRuleFiles('.').length === 0) return;
  problems.add({
    level: 'warning',
    code: 'no-site-file',
    file: 'rules',
    message: 'These rules are not loaded, because there is no hookrules.yaml beside the folder.',
    remedy: 'Run "hookrules init".',
  });
}
