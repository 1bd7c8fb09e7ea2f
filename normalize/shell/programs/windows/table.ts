import type { Programs } from '../program.js';
import { CMDLET_PROGRAMS } from './cmdlets.js';
import { SHELLS } from './shells.js';
import { WINDOWS_TOOLS } from './system.js';

/** Windows' part of the program table. */
export const WINDOWS: Programs = { ...SHELLS, ...WINDOWS_TOOLS, ...CMDLET_PROGRAMS };
