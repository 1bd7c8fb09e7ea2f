import { join, relative } from 'node:path';
import type { RuleSet } from '../../language/load.js';
import { JobError } from '../../schema/diagnostic.js';
import { FAMILIES, type Kind } from '../../schema/rule-document.js';
import { createFile } from '../create-file.js';
import { readTemplate } from './templates.js';

/** Writes a rule of the kind that is valid and passes its tests, to edit from there. Returns its path. */
export function newRule({ directory, rules, disabled, invalid }: RuleSet, id: string, kind: Kind): string {
  if (directory === undefined)
    throw new JobError('There is no hookrules.yaml here or above. Run "hookrules init" first.');
  const [, family, name] = /^(?!lists\.)([a-z][a-z0-9-]*)\.([a-z0-9][a-z0-9_-]*)$/.exec(id) ?? [];
  if (!family || !name) {
    throw new JobError(
      `An id is <family>.<name> in lower case, such as credentials.deploy-key. The pack's families are ${FAMILIES.join(', ')}.`,
    );
  }
  const words = name.replace(/[-_]/g, ' ');
  const text = `# yaml-language-server: $schema=../../node_modules/hookrules/schema/rule.schema.json
id: ${id}
version: 1
title: '${words.charAt(0).toUpperCase()}${words.slice(1)}'
severity: medium
description: >
  Say what the agent does, what is left out, and what the rule cannot see.
false_positives: []
triage: []
attack: []
${readTemplate(`kinds/${kind}.yaml`)}`;
  const path = join(directory, 'rules', family, `${name}.yaml`);
  const isTaken = invalid.includes(id) || [...rules, ...disabled].some((rule) => rule.id === id);
  if (isTaken || !createFile(path, text)) throw new JobError(`There is already a rule ${id}.`);
  return relative('.', path);
}
