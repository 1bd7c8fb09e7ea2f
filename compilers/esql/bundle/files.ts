import { dump } from 'js-yaml';
import type { Rule } from '../../../language/rule.js';
import type { SiemSettings } from '../../../schema/site.js';
import { HUNT_NAMES, HUNTS } from '../../hunts.js';
import { jsonFile, type OutputFile } from '../../target.js';
import { comment } from '../syntax.js';
import { agentInput } from './agent-input.js';
import { huntQuery } from './hunts.js';
import { kibanaRules } from './kibana-rules.js';
import { roles } from './roles.js';
import { indexTemplate, ingestPipeline } from './storage.js';

export function elasticBundle(rules: readonly Rule[], siem: SiemSettings): OutputFile[] {
  const lines = kibanaRules(rules, siem).map((rule) => `${JSON.stringify(rule)}\n`);
  const input = agentInput(siem);
  return [
    { path: 'kibana-rules.ndjson', content: lines.join('') },
    jsonFile('index-template.json', indexTemplate(siem)),
    jsonFile('ingest-pipeline.json', ingestPipeline(siem)),
    ...(input ? [{ path: 'elastic-agent.yml', content: dump(input) }] : []),
    ...Object.entries(roles(siem)).map(([name, role]) => jsonFile(`roles/${name}.json`, role)),
    ...HUNT_NAMES.map((name) => ({
      path: `hunts/${name}.esql`,
      content: `${comment(HUNTS[name].about)}\n${huntQuery(name, siem)}\n`,
    })),
  ];
}
