import type { Arguments } from '../arguments.js';
import type { Call } from '../call.js';
import { amending } from '../effects/amend.js';
import { read } from '../effects/files.js';
import { concat, derived, EMPTY, literal, PROGRAM_OUTPUT, type Value } from '../value.js';
import { narrowEnvironment, noteSearch, searchListing, showOnlyNames } from './listings.js';
import { below, listMatching, namesOutput } from './paths.js';
import type { Programs } from './program.js';

const HERE = [literal('.')];
const SHOWS_NO_LINES = ['-c', '-q', '--count', '--quiet'];

function wantedNames(args: Arguments): string[] {
  const patterns = args.values('--include', '-g', '--glob', '--iglob').map(({ text }) => text);
  return patterns.filter((pattern) => pattern[0] !== '!');
}

function patternOf(args: Arguments): string {
  const patterns = args.values('-e', '--regexp', '-pattern');
  return concat(patterns.length > 0 ? patterns : args.operands.slice(0, 1), '|').text;
}

function grep(call: Call, args: Arguments): Value {
  const piped = call.stdin !== undefined && !args.flagged('recursive');
  const roots = args.roles.has('search') ? args.of('search') : args.recursive && !piped ? HERE : [];
  for (const path of args.of('load')) read(call, path, 'load');
  if (roots.length === 0) return filterInput(call, args);
  const names = args.recursive && call.shell.afford(roots.length * args.options.length * 64) ? wantedNames(args) : [];
  const whole = args.recursive && names.length === 0;
  const paths = names.length === 0 ? roots : roots.flatMap((root) => names.map((name) => below(root, name)));
  const pattern = patternOf(args);
  const search = (): Value => concat(paths.map((path) => read(call, path, 'search', whole)));
  const found = amending(call, (effect) => (effect['search.text'] = pattern), search);
  if (args.has('-l', '--files-with-matches')) return namesOutput(whole ? roots.map((root) => below(root, '*')) : paths);
  return args.has(...SHOWS_NO_LINES) ? PROGRAM_OUTPUT : derived(found);
}

function filterInput(call: Call, args: Arguments): Value {
  if (args.has(...SHOWS_NO_LINES)) {
    showOnlyNames(call);
    return PROGRAM_OUTPUT;
  }
  const input = call.stdin ?? EMPTY;
  if (args.has('-v', '--invert-match')) return input;
  const pattern = patternOf(args);
  narrowEnvironment(call, pattern);
  searchListing(call, input, pattern);
  noteSearch(input, pattern);
  return input;
}

function listSearched(call: Call, args: Arguments): Value {
  return listMatching(call, args.operands.length > 0 ? args.operands : HERE, wantedNames(args));
}

const VALUES =
  '-e --regexp -A -B -C -m --include --exclude --exclude-dir --max-count --context --after-context --before-context';
const PATTERN_GIVEN: Programs = { '-e --regexp -f --file': { operands: ['search...'] } };

// prettier-ignore
export const SEARCH: Programs = {
  'grep egrep fgrep ggrep zgrep': {
    operands: ['text', 'search...'], options: { text: `${VALUES} -d`, load: '-f --file' },
    flags: { recursive: '-r -R --recursive' }, when: PATTERN_GIVEN, run: grep,
  },
  'rg ag ack': {
    operands: ['text', 'search...'], recursive: true, run: grep,
    options: { text: `${VALUES} -g --glob --iglob -t --type -T --type-not -r --replace -j -M --max-depth --max-columns --color --sort --type-add`, load: '-f --file' },
    when: { ...PATTERN_GIVEN, '--files': { run: listSearched } },
  },
};
