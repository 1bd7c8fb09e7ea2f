#!/usr/bin/env node
// The package's command. An agent starts the hook at every step, so that is a program of its own, with nothing else in it.

import bundle = require('../hook/bundle.cjs');
import precompiled = require('../startup/precompiled.cjs');

const OLDEST_NODE = 26;

const [command, subcommand = ''] = process.argv.slice(2);
const isHook = command === 'hook' && !['install', 'uninstall', 'status', 'help', '--help', '-h'].includes(subcommand);

if (parseInt(process.versions.node) < OLDEST_NODE) {
  // npm only warns of this, and the first missing function would say nothing of the cause.
  console.error(`hookrules needs Node ${OLDEST_NODE} or later, and ${process.execPath} is ${process.versions.node}.`);
  // An agent takes 2 from its hook for a denial.
  process.exitCode = isHook ? 1 : 2;
} else if (isHook) {
  bundle.run(process.argv.slice(3));
} else {
  precompiled.load('cli', precompiled.cacheFile('cli'));
}
