// Apart from dialect.ts, so that the hook sets up the cmdlets only for a command that may hold one.

import { CMDLETS } from '../programs/windows/cmdlets.js';

export function isCmdlet(name: string): boolean {
  return CMDLETS.has(name.toLowerCase());
}
