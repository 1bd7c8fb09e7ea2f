import { dump } from 'js-yaml';
import { storedName } from '../../schema/site.js';
import { jsonFile, type Target } from '../target.js';
import { sigmaDocuments } from './documents.js';
import { pipelines } from './pipelines.js';
import { planDetection } from './plan.js';

export const sigma: Target = {
  extension: 'yml',

  compileRule(rule, { siem, now }) {
    const plan = planDetection(rule.detection, now);
    const documents = sigmaDocuments(rule, plan, (field) => storedName(field, siem.fields));
    const text = documents.map((document) => dump(document, { lineWidth: -1, noRefs: true })).join('---\n');
    return { text, differences: plan.differences };
  },

  // As JSON, which pySigma reads too, because tools that are given the folder take each YAML file in it for a rule.
  bundle(_rules, { siem }) {
    return Object.entries(pipelines(siem)).map(([name, pipeline]) => jsonFile(`${name}-pipeline.json`, pipeline));
  },
};
