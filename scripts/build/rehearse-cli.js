// Runs one command, and adds the functions that it used to the command line's code cache.

import { writeFileSync } from 'node:fs';
import process from 'node:process';
import v8 from 'node:v8';
import precompiled from '../../dist/startup/precompiled.cjs';

// V8 refuses a cache that was written under other flags than those that a process starts with.
v8.setFlagsFromString = () => undefined;

const cache = precompiled.cacheFile('cli');
const cli = precompiled.load('cli', cache);
process.on('exit', () => writeFileSync(cache, cli.compiledForm()));
