import type { Arguments } from '../arguments.js';
import type { Call } from '../call.js';
import { read } from '../effects/files.js';
import { lookup } from '../effects/settings.js';
import { applyRoles } from '../roles.js';
import { concat, derived, PROGRAM_OUTPUT, withText, type Value } from '../value.js';
import { noteSearch, showOnlyNames } from './listings.js';
import type { Entry, Programs } from './program.js';

function cut(call: Call, args: Arguments): Value {
  const onlyNames = args.values('-d')[0]?.text === '=' && args.values('-f')[0]?.text === '1';
  return onlyNames && showOnlyNames(call) ? PROGRAM_OUTPUT : applyRoles(call, args);
}

/** `--arg name value` and its kind become one word, `--arg=name=value`. */
function joinPairs(argv: readonly Value[]): Value[] {
  const isPair = (index: number): boolean => /^--(?:arg|argjson|slurpfile|rawfile)$/.test(argv[index]?.text ?? '');
  return argv.flatMap((word, index) => {
    if (isPair(index)) return [concat(argv.slice(index, index + 3), '=')];
    return isPair(index - 1) || isPair(index - 2) ? [] : [word];
  });
}

function jq(call: Call, args: Arguments): Value {
  const variable = /^(?:\$ENV|env)(?:\.(\w+))?$/.exec(args.operands[0]?.text ?? '');
  if (variable !== null) return lookup(call, 'environment', variable[1] ?? '*');
  if (call.stdin?.sources.some(({ store }) => store === 'container'))
    noteSearch(call.stdin, args.operands[0]?.text ?? '');
  const files = args.values('--rawfile', '--slurpfile').map((pair) => withText(pair, pair.text.replace(/^[^=]*=/, '')));
  const named = [...files.map((path) => read(call, path, 'show')), ...args.values('--arg', '--argjson')];
  return derived(concat([applyRoles(call, args), ...named]));
}

const shows = (text = ''): Entry => ({ operands: ['show...'], options: { text } });
const keepsLines = (text = ''): Entry => ({ ...shows(text), output: 'same' });

// prettier-ignore
export const TEXT: Programs = {
  'cat gcat': keepsLines(),
  'head tail ghead gtail': keepsLines('-n -c --lines --bytes'),
  'less more most tac pv': keepsLines(),
  'bat batcat': keepsLines('-l --language -r --line-range --style'),
  'sort shuf': { ...keepsLines(), options: { text: '-k -t -S -T', write: '-o --output' } },
  uniq: { operands: ['show', 'write'], options: { text: '-f -s -w' }, output: 'same' },
  // An option's value that is taken for a file does less harm than a file that is taken for a value.
  'pr expand unexpand col strings hd look comm glow pdftotext': shows(),
  nl: shows('-w -b -s -v'),
  'fold fmt': shows('-w'),
  'paste join': shows('-d -t'),
  column: shows('-s'),
  'od hexdump': shows('-A -t -j -N -n -e'),
  xmllint: shows('--xpath'),
  'diff sdiff colordiff delta': { ...shows('-U -x --exclude -I -L --label'), flags: { recursive: '-r --recursive' } },
  iconv: { ...shows(), options: { text: '-f -t', write: '-o' } },
  cut: { ...shows('-d -f -c -b'), run: cut },
  'tr envsubst': {},
  'wc cmp cksum sum md5 md5sum sha1sum sha256sum sha512sum shasum b2sum cloc tokei': {
    operands: ['list...'], options: { text: '-a' }, output: 'summary', run: (call, args) => (showOnlyNames(call) ? PROGRAM_OUTPUT : applyRoles(call, args)),
  },
  'tee sponge': { operands: ['write...'], output: 'same', when: { '-a --append': { operands: ['append...'] } } },
  'jq gojq jaq': {
    operands: ['text', 'show...'], options: { text: '--indent', load: '-f --from-file' },
    when: { '-f --from-file': { operands: ['show...'] } }, prepare: joinPairs, run: jq,
  },
  yq: {
    operands: ['text', 'show...'], options: { text: '-o -p' }, prepare: (argv) => argv.filter(({ text }, index) => index !== 1 || !/^e(?:val)?$/.test(text)),
    when: { '-i --inplace --in-place': { operands: ['text', 'edit...'] } },
  },
  json: { options: { show: '-f', text: '-e -c -o -d' }, when: { '-I --in-place': { options: { edit: '-f' } } } },
  dasel: { operands: ['text...'], options: { show: '-f --file', text: '-r -w -t -v -s' }, subcommands: { 'put delete': { options: { edit: '-f --file' } } } },
  'pbcopy xclip xsel wl-copy': { ...shows('-selection -sel'), wordOptions: true, output: 'summary' },
  'pbpaste wl-paste': { defaults: { lookup: '*' }, store: 'clipboard' },
};
