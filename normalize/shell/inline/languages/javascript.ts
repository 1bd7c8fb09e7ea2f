import type { InlineLanguage } from '../language.js';
import { call, method, property, recursive, returning, type CallTable } from '../library.js';
import type { Syntax } from '../syntax.js';
import { textThing } from '../thing.js';
import { FILE_VERBS } from '../verbs/files.js';
import { looksUp } from '../verbs/process.js';
import type { VerbHandler } from '../verbs/verb.js';

const syntax: Syntax = {
  comment: /\/\/.*|\/\*[^]*?(?:\*\/|$)/y,
  name: /[a-z_$][\w$]*/iy,
  filler: /(?:await|async|const|let|var|new|return|throw|void|yield|export|else)\b/y,
  member: /\s*\??\.(?=[a-z_])/iy,
  concatenation: '+',
  quotes: [
    { open: /["']/y },
    { open: /`/y, code: /\$\{/y },
    { open: /\//y, makes: 'pattern' },
    { open: /(?:Bun\.)?\$`/y, code: /\$\{/y, makes: 'command' },
  ],
  loop: /for *(?:await *)?\((?:const|let|var)? *[\w$[\], ]{1,80}? of\b/y,
  lambda: /function\b[ *\w$]*/y,
  arrows: true,
  imports: { statement: /import\b[\w$\s{},*]{1,400}\bfrom *['"][^'"\n]*['"]/y, names: importedNames },
};

function importedNames(statement: string): [string, string][] {
  const [clause = '', module = ''] = statement.slice('import'.length).split(/\bfrom *['"]|['"]$/);
  const [whole = '', members = ''] = clause.split(/[{}]/);
  const namesIn = (list: string): string[][] => list.split(',').map((item) => item.match(/[\w$]+/g) ?? []);
  return [
    ...namesIn(whole).map((words): [string, string] => [words.at(-1) ?? '', module]),
    ...namesIn(members).map((words): [string, string] => [words.at(-1) ?? '', `${module}.${words[0] ?? ''}`]),
  ];
}

/** These libraries are told where the archive goes only when it is done. */
const startArchive: VerbHandler = (machine, invocation) =>
  FILE_VERBS.openArchive(machine, { ...invocation, mode: textThing('w') });

const calls: CallTable = {
  '': {
    'require import': call('import', 'name'),
    'eval Function': call('evaluate', 'data'),
    fetch: call('request', 'url', 'options'),
    'axios got': call('request', 'url', 'options'),
    'adm-zip archiver': returning('zip', call(startArchive)),
    Request: call('make', 'url', 'options'),
    WebSocket: call('connect', 'url'),
    'String URL Object.entries': call('same'),
    'Boolean Object.keys': call('measure'),
    'JSON.stringify btoa encodeURIComponent URLSearchParams': call('encode'),
    atob: call('decode', 'data'),
    'Buffer.from': call('decode', 'data', 'format'),
    'process.stdin Bun.stdin Deno.stdin': property(call('input')),
    '``': call('shell', 'command'),
    __dirname: property(call('here')),
  },
  '*': {
    'write end send': call('put', 'data'),
    pipe: method('put', 'data', 'target'),
    'append push set': call('collect', 'data'),
    'toString trim': method('same'),
    'length size': property(call('measure')),
    'includes startsWith endsWith test digest': call('measure'),
    join: method('joinText', 'data', 'format'),
    split: method('split'),
    'slice substring': method('slice'),
    'replace replaceAll': method('replace'),
    doShellScript: call('shell', 'command'),
  },
  console: { 'log error warn info dir table': call('print') },
  process: { 'stdout.write': call('print'), cwd: call('here'), chdir: call('changeDirectory', 'path') },
  os: { homedir: call('home'), tmpdir: call('temporary') },
  path: { 'join resolve normalize': call('joinPath'), dirname: call('parent', 'path') },
  'fs fs-extra Deno': {
    'readFile readTextFile readJson createReadStream': call('read', 'path'),
    'writeFile writeTextFile writeJson outputFile': call('write', 'path', 'data'),
    truncate: call('write', 'path'),
    mkdir: call('makeFolder', 'path'),
    appendFile: call('append', 'path', 'data'),
    open: call('open', 'path', 'mode'),
    createWriteStream: call('create', 'path'),
    'rm rmdir unlink remove': call('delete', 'path', 'options'),
    'readdir readDir stat lstat exists access glob': call('list', 'path', 'options'),
    'copyFile cp': call('copy', 'path', 'target', 'options'),
    copy: recursive(call('copy', 'path', 'target')),
    'rename move': call('move', 'path', 'target'),
    'symlink link': call('link', 'path', 'target'),
    chmod: call('permit', 'path', 'mode'),
  },
  Deno: {
    'env.get': call('getVariable', 'name'),
    'env.set': call('setVariable', 'name', 'data'),
    'env.toObject': call('getVariable'),
    Command: call('spawn', 'command', 'options'),
    connect: call('connect', 'options'),
    'listen serve': call('listen', 'options'),
  },
  Bun: {
    file: call('read', 'path'),
    write: call('write', 'path', 'data'),
    spawn: call('spawn', 'command', 'options'),
    connect: call('connect', 'options'),
    'listen serve': call('listen', 'options'),
  },
  child_process: {
    exec: call('shell', 'command', 'options'),
    'spawn execFile': call('spawn', 'command', 'arguments', 'options'),
    fork: call('include', 'path'),
  },
  vm: { 'runInThisContext runInNewContext runInContext Script': call('evaluate', 'data') },
  zlib: { 'gunzip inflate unzip brotliDecompress': call('decode', 'data') },
  'http https': { get: call('request', 'url', 'options'), request: call('prepare', 'url', 'options') },
  'axios got': { 'get head delete': call('request', 'url', 'options'), 'post put patch': call('post', 'url', 'data') },
  'http https net tls': { createServer: returning('server', call('make')) },
  server: { listen: call('listen', 'port', 'host') },
  'net tls socket': {
    Socket: returning('socket', call('make')),
    'connect createConnection': returning('socket', call('connect', 'port', 'host')),
  },
  keytar: { 'getPassword findPassword findCredentials': call(looksUp('keychain'), 'name') },
  tar: { 'c create': call('pack', 'options', 'path') },
  zip: { 'addLocalFile addLocalFolder file directory': call('store', 'path') },
  dns: { 'lookup resolve resolve4 resolveTxt': call('resolve', 'host') },
};

export const JAVASCRIPT: InlineLanguage = {
  syntax,
  calls,
  printOption: /\|(?:-pe?|--print)\|/,
  argv: { name: 'process.argv', first: 1 },
  environment: ['process.env', 'Bun.env'],
  // prettier-ignore
  keys: {
    hostname: 'host', body: 'data', json: 'data', input: 'stdin', stdio: 'stdin', cwd: 'directory',
    args: 'arguments', cmd: 'command', file: 'target',
  },
  canonical: (name) => name.replace(/^(?:node:|globalThis\.)|[./]promises\b|\.default\b|Sync$/g, ''),
};
