// The last step of the build: makes quickly loaded forms of the hook, the other commands and the library.
// startup/precompiled.cts runs the first two.

import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempDisposableSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import process from 'node:process';
import { build } from 'esbuild';
import hook from '../../dist/hook/bundle.cjs';
import { defer } from './defer.js';

const FOLDER = 'dist/startup/bundled';

const COMMON = {
  bundle: true,
  platform: 'node',
  target: 'node26',
  // Its default form hides its imports from a bundler.
  alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
};

/** Large libraries that few commands use. They load from their own packages. */
const EXTERNAL = ['@elastic/elasticsearch', 'chokidar', 'execa', 'tar', 'tinypool', 'undici'];

/** A module finds its neighbours by its own place in dist/, which a bundle would forget. */
const keepPlaces = (urlOf) => ({
  name: 'keep-places',
  setup(plugin) {
    plugin.onLoad({ filter: /\.m?js$/ }, ({ path }) => {
      const inDist = path.startsWith(resolve('dist')) ? relative('dist', path) : 'index.js';
      return { contents: readFileSync(path, 'utf8').replaceAll('import.meta.url', urlOf(inDist)) };
    });
  },
});

async function bundleProgram(program, options) {
  const { outputFiles } = await build({
    ...COMMON,
    entryPoints: [`dist/${program}/main.js`],
    write: false,
    format: 'cjs',
    supported: { 'dynamic-import': false },
    banner: { js: '(function (require, __dist) { "use strict"; const module = {};' },
    footer: { js: 'return module.exports; })' },
    ...options,
  });
  // Pure ASCII needs no decoding. esbuild escapes everything but regular expressions.
  const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  writeFileSync(`${FOLDER}/${program}.js`, outputFiles[0].text.replace(/[^\0-\x7f]/g, escape));
}

/** Plain modules, and few of them. What the library imports on demand stays apart. */
function bundleLibrary() {
  const outdir = 'dist/library';
  rmSync(outdir, { recursive: true, force: true });
  return build({
    ...COMMON,
    entryPoints: { index: 'dist/index.js', worker: 'dist/jobs/parallel/worker.js' },
    outdir,
    format: 'esm',
    splitting: true,
    external: EXTERNAL,
    plugins: [keepPlaces((path) => `new URL(${JSON.stringify(`../${path}`)}, import.meta.url).href`)],
  });
}

/** Fills the command line's code cache. A run that fails, as on a rule that is being edited, only leaves it smaller. */
function rehearseCommands() {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'hookrules-'));
  const site = folder.path;
  const commands = [
    ['init', site],
    ['test', '--site', site],
    ['scan', 'testdata/cursor/incident.jsonl'],
    ...['esql', 'spl', 'sigma'].map((target) => ['compile', '--target', target, '--out', join(site, target)]),
  ];
  for (const args of commands) spawnSync(process.execPath, ['scripts/build/rehearse-cli.js', ...args]);
}

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);
await bundleProgram('hook', { minify: true, plugins: [defer] });
await bundleProgram('cli', {
  minifyWhitespace: true,
  external: EXTERNAL,
  plugins: [keepPlaces((path) => `require('node:url').pathToFileURL(__dist + ${JSON.stringify(`/${path}`)}).href`)],
});
await bundleLibrary();
await hook.writeCodeCaches();
rehearseCommands();
