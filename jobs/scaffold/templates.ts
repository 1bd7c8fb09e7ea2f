import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packDirectory } from '../../language/locate.js';

export function readTemplate(name: string): string {
  return readFileSync(join(packDirectory(), 'templates', name), 'utf8');
}
