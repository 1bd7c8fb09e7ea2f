import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { globSync } from 'tinyglobby';
import type { DocumentKind } from '../schema/document-schemas.js';
import { prebuiltKey, type PrebuiltFiles } from './prebuilt.js';
import type { Rule } from './rule.js';
import { YamlNode } from './yaml/node.js';
import { parseYaml, type ParsedYaml } from './yaml/parse.js';
import type { Problems } from './yaml/problems.js';
import { hasShape } from './yaml/shape.js';

export interface RuleFile {
  readonly root: YamlNode;
  /** It passed the checks of its syntax and shape. */
  readonly isSound: boolean;
  /** The id that its path gives it. */
  readonly id: string;
  readonly origin: Rule['origin'];
}

/** What one `rules/` folder holds. */
export interface RuleFolder {
  /** Of every rule file, readable or not. */
  readonly ids: readonly string[];
  readonly rules: readonly RuleFile[];
  readonly definitions: readonly YamlNode[];
}

const UTF8 = new TextDecoder();

export function listRuleFiles(directory: string): string[] {
  return globSync('**/*.{yaml,yml}', { cwd: join(directory, 'rules'), caseSensitiveMatch: false }).sort();
}

export function readRuleFolder(
  directory: string,
  origin: RuleFile['origin'],
  problems: Problems,
  prebuilt?: PrebuiltFiles,
): RuleFolder {
  const paths = listRuleFiles(directory);
  const folder = relative('.', join(directory, 'rules'));
  const read = (path: string, kind: DocumentKind): ParsedYaml | undefined =>
    readDocument(join(folder, path), kind, problems, prebuilt);
  const idOf = (path: string): string => path.replace(/\.ya?ml$/i, '').replaceAll('/', '.');
  const isList = (path: string): boolean => path.startsWith('lists/');
  const rulePaths = paths.filter((path) => !isList(path));
  return {
    ids: rulePaths.map(idOf),
    rules: rulePaths.flatMap((path) => {
      const parsed = read(path, 'rule');
      return parsed ? [{ ...parsed, id: idOf(path), origin }] : [];
    }),
    definitions: paths.filter(isList).flatMap((path) => read(path, 'lists')?.root ?? []),
  };
}

/** Diagnostics name the file as it is given here. */
export function readDocument(
  file: string,
  kind: DocumentKind,
  problems: Problems,
  prebuilt?: PrebuiltFiles,
): ParsedYaml | undefined {
  const source = readText(file, problems);
  if (source === undefined) return undefined;
  const known = prebuilt?.[prebuiltKey(kind, source)];
  const origin = { file, source, problems, isPrebuilt: known !== undefined };
  if (known) return { root: new YamlNode(origin, known.value, known.position), isSound: true };
  const parsed = parseYaml(origin);
  return parsed && { root: parsed.root, isSound: hasShape(parsed.root, kind) && parsed.isSound };
}

function readText(file: string, problems: Problems): string | undefined {
  try {
    return UTF8.decode(readFileSync(file));
  } catch (error) {
    const message = `Cannot read the file: ${(error as Error).message}.`;
    problems.add({ level: 'error', code: 'unreadable', file, message });
    return undefined;
  }
}

/** Stands for a file that is not there. */
export function emptyDocument(problems: Problems): YamlNode {
  return new YamlNode({ file: '', source: '', problems, isPrebuilt: false }, {}, { start: 0 });
}
