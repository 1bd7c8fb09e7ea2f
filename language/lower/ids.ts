// A rule's id is its file's path, is no other rule's, and is what a site's settings name it by.

import type { RuleFile } from '../files.js';
import { unknownRuleRemedy } from '../select.js';
import type { YamlNode } from '../yaml/node.js';

export function hasIdOfPath(node: YamlNode, id: string): true | undefined {
  if (node.text === undefined || node.text === id) return true;
  const home = `rules/${node.text.replace('.', '/')}.yaml`;
  const remedy = id.includes('.') ? `Write "id: ${id}", or move the file to ${home}.` : `Move the file to ${home}.`;
  return node.error('id-mismatch', `The id "${node.text}" does not fit the file's path.`, remedy);
}

/** Reports each file that takes another's id, and marks it as unsound. */
export function markDuplicates(files: readonly RuleFile[]): RuleFile[] {
  const declaredId = ({ root, id }: RuleFile): string => root.at('id').text ?? id;
  // The file whose path fits an id has the first claim to it.
  const rightful = files.filter((file) => declaredId(file) === file.id);
  const owners = new Map(rightful.toReversed().map((file) => [file.id, file]));
  return files.map((file) => {
    const owner = owners.get(declaredId(file)) ?? file;
    owners.set(declaredId(file), owner);
    if (owner === file) return file;
    const remedy =
      owner.origin === file.origin ? 'Rename one.' : "Rename yours; `overrides` can tune or disable the pack's.";
    file.root
      .at('id')
      .error('duplicate-id', `Duplicate id "${declaredId(file)}": ${owner.root.place.file} has it too.`, remedy);
    return { ...file, isSound: false };
  });
}

export function reportUnknownRule(node: YamlNode, selector: string, ids: readonly string[]): undefined {
  return node.error('unknown-rule', `There is no rule "${selector}".`, unknownRuleRemedy(selector, ids));
}
