// An esbuild plugin for the hook: a deferred module is not set up until one of its functions is called.

import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL, URL } from 'node:url';

/** Large parts that most events never reach. Each exports only functions, or tables of them. */
const DEFERRED = [
  'dist/normalize/shell/analyze.js',
  'dist/normalize/shell/inline/front-ends.js',
  'dist/normalize/shell/windows/cmd/run.js',
  'dist/normalize/shell/windows/is-cmdlet.js',
  'dist/normalize/shell/windows/powershell/run.js',
].map((path) => resolve(path));

/** Source text for a value that stands in for `value`, and loads the real one when it is first called. */
function forwarder(value, access) {
  if (typeof value === 'function') return `(...args) => ${access}(...args)`;
  if (typeof value !== 'object') throw new Error(`${access} is not a function, so it cannot be deferred.`);
  const parts = Object.entries(value).map(([key, part]) => `${key}: ${forwarder(part, `${access}.${key}`)}`);
  return `{ ${parts.join(', ')} }`;
}

/** Source text for themes.js with the names alone, so that a command sets up only the themes of its own programs. */
async function themesOnDemand(path) {
  const url = pathToFileURL(path);
  const { THEMES } = await import(url.href);
  const loaders = new Map();
  for (const [, name, file] of readFileSync(path, 'utf8').matchAll(/^import \{ (\w+) \} from '(.+)';$/gm)) {
    loaders.set((await import(new URL(file, url).href))[name], `() => require('${file}').${name}`);
  }
  const index = THEMES.map((theme) => {
    if (!loaders.has(theme)) throw new Error(`${path} must import each theme in a line of its own.`);
    return `[${JSON.stringify(` ${Object.keys(theme).join(' ')} `)}, ${loaders.get(theme)}]`;
  });
  return `import { byName } from './program.js';
    const themes = [${index.join(', ')}];
    export function builtInEntry(name) {
      const theme = themes.findLast(([names]) => names.includes(' ' + name + ' '));
      return theme && (theme[2] ??= byName(theme[1]())).get(name);
    }`;
}

export const defer = {
  name: 'defer',
  setup(plugin) {
    plugin.onResolve({ filter: /^\./ }, ({ path, resolveDir }) => {
      const file = resolve(resolveDir, path);
      return DEFERRED.includes(file) ? { path: file, namespace: 'deferred' } : undefined;
    });
    plugin.onLoad({ filter: /programs.themes\.js$/ }, async ({ path }) => ({ contents: await themesOnDemand(path) }));
    plugin.onLoad({ filter: /./, namespace: 'deferred' }, async ({ path }) => {
      const exports = Object.entries(await import(pathToFileURL(path).href)).map(
        ([name, value]) => `export const ${name} = ${forwarder(value, `load().${name}`)};`,
      );
      const load = `let real; const load = () => (real ??= require(${JSON.stringify(path)}));`;
      return { contents: [load, ...exports].join('\n'), resolveDir: '.' };
    });
  },
};
