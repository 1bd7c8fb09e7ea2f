import type { Language } from '../../../schema/program.js';
import type { Arguments } from '../arguments.js';
import type { Call } from '../call.js';
import { read, runFile, touch, write } from '../effects/files.js';
import { applyRoles } from '../roles.js';
import { concat, derived, EMPTY, literal, PROGRAM_OUTPUT, type Value } from '../value.js';
import { showOnlyNames } from './listings.js';
import { Program, type Entry, type Programs } from './program.js';

const SHEBANG = /^#![^\n]{0,100}?\b(python|node|ruby|perl|php)/;

/** The language of a script that is run by its path. */
export function languageOfScript(text: string): Language {
  return (SHEBANG.exec(text)?.[1] as Language | undefined) ?? 'posix';
}

/** `python -m pip install x` is `pip install x`. */
function runModule(call: Call, args: Arguments): Value {
  return call.run([...args.values('-m'), ...args.operands]);
}

/** For a language that goes through files line by line, as `awk` and `perl -n` do. */
function filterFiles(call: Call, args: Arguments): Value {
  const [script] = args.of('script');
  const code = script === undefined ? concat(args.of('code'), '\n') : runFile(call, script);
  if (/^\{ ?print \$1;? ?\}$/.test(code.text) && args.values('-F')[0]?.text === '=' && showOnlyNames(call))
    return PROGRAM_OUTPUT;
  const files = args.of('show').filter(({ text }) => !/^\w+=/.test(text));
  const inPlace = args.options.some(
    ({ name, value }) => name.startsWith('-i') && (call.name.includes('awk') ? value?.text === 'inplace' : true),
  );
  if (inPlace) for (const path of files) write(call, path, undefined, 'edit');
  else if (files.length > 0) call.stdin = concat(files.map((path) => read(call, path, 'show')));
  const printed = call.interpret(args.program.entry.language ?? 'other', code);
  return derived(concat([call.stdin ?? EMPTY, printed]));
}

/** `deno run https://...` fetches what it runs. */
function runLocation(call: Call, args: Arguments): Value {
  const [script] = args.of('script');
  if (script === undefined || !/^https?:\/\//.test(script.text)) return applyRoles(call, args);
  args.roles.delete('script');
  args.add('fetch', script);
  call.exec['process.code_origin'] = 'fetch';
  return applyRoles(call, args);
}

function serveFolder(call: Call, args: Arguments): Value {
  touch(call, 'use', args.values('-d', '--directory')[0] ?? literal('.'), undefined, true);
  return applyRoles(call, args);
}

function osascript(call: Call, args: Arguments): Value {
  if (args.values('-l')[0]?.text === 'JavaScript') args.program = new Program({ language: 'node' });
  return applyRoles(call, args);
}

const SCRIPT: Entry = { operands: ['script'] };
const INLINE: Entry = { operands: ['text...'] };
const LINE_BY_LINE: Programs = { '-n -p -i -a': { operands: ['show...'], run: filterFiles } };
/** `-i.bak` has its value attached or none, which a bundle cannot say. */
const withoutBackupSuffix = (argv: readonly Value[]): Value[] => {
  return argv.map((word) => (/^-\w*i[.~]/.test(word.text) ? literal(word.text.replace(/i[.~].*/s, 'i')) : word));
};

export const RUNS_LOCATION: Entry = { ...SCRIPT, language: 'node', run: runLocation };

// prettier-ignore
export const INTERPRETERS: Programs = {
  'sh bash zsh dash ksh ash mksh csh tcsh fish': {
    ...SCRIPT, language: 'posix', options: { text: '-o -O --rcfile --init-file' }, flags: { 'dry-run': '-n' },
    when: { '-c': { operands: ['code', 'command'], run: (call, { operands }) => call.interpret('posix', operands[0] ?? EMPTY, operands.slice(1)) }, '-s': INLINE },
  },
  'python pypy py pythonw ipython': {
    ...SCRIPT, language: 'python', options: { code: '-c', text: '-m -W -X' },
    when: { '-c': { ...INLINE, verbatim: true }, '-m': { ...INLINE, verbatim: true, run: runModule } },
  },
  'json.tool': { operands: ['show', 'write'], options: { text: '--indent' } },
  'http.server': { operands: ['listen'], defaults: { listen: '8000' }, protocol: 'http', options: { text: '-b --bind -d --directory' }, run: serveFolder },
  'venv virtualenv': { operands: ['create'], options: { text: '-p --python' } },
  'node nodejs tsx ts-node vite-node esno zx': {
    ...SCRIPT, language: 'node', options: { code: '-e --eval -p --print -pe', text: '-r --require --import --loader --input-type --project', load: '--env-file' },
    flags: { 'dry-run': '-c --check -v' }, when: { '-e --eval -p --print -pe --test': INLINE },
  },
  deno: { subcommands: { run: RUNS_LOCATION, eval: { operands: ['code'], language: 'node' }, 'install add': { operands: ['install...'] } } },
  ruby: { ...SCRIPT, language: 'ruby', options: { code: '-e', text: '-r -I' }, flags: { 'dry-run': '-c' }, prepare: withoutBackupSuffix, when: LINE_BY_LINE },
  perl: { ...SCRIPT, language: 'perl', options: { code: '-e -E', text: '-M -m -I -F' }, flags: { 'dry-run': '-c' }, prepare: withoutBackupSuffix, when: LINE_BY_LINE },
  php: { ...SCRIPT, language: 'php', options: { code: '-r', script: '-f', text: '-d -c -t', listen: '-S' }, flags: { 'dry-run': '-l' } },
  'awk gawk mawk nawk': {
    operands: ['code', 'show...'], language: 'awk', options: { script: '-f --file', text: '-F -v -i --assign' },
    when: { '-f --file': { operands: ['show...'] } }, run: filterFiles,
  },
  'lua luajit rscript julia elixir groovy swift': { ...SCRIPT, language: 'other', options: { code: '-e', text: '-l' } },
  osascript: { ...SCRIPT, language: 'applescript', options: { code: '-e', text: '-l' }, run: osascript },
  'tclsh expect': { ...SCRIPT, language: 'other', options: { code: '-c' } },
  'at batch': { language: 'posix', store: 'crontab', defaults: { set: 'at' }, options: { script: '-f' }, flags: { 'dry-run': '-l' } },
};
