import { isUrl } from '../../destination.js';
import { baseName } from '../../path.js';
import type { Arguments } from '../arguments.js';
import type { Call } from '../call.js';
import { read, write } from '../effects/files.js';
import { fetch, payload, send } from '../effects/network.js';
import { concat, EMPTY, literal, PROGRAM_OUTPUT, withText, type Value } from '../value.js';
import type { Entry, Programs } from './program.js';

/** `gh api` sends only with fields or an input. */
function api(call: Call, args: Arguments): Value {
  const [endpoint = EMPTY] = args.operands;
  const url = isUrl(endpoint.text)
    ? endpoint
    : withText(endpoint, `https://api.github.com/${endpoint.text.replace(/^\//, '')}`);
  const body = [
    ...args.of('upload').map((path) => read(call, path, 'upload')),
    ...args.of('data').map((field) => payload(call, field)),
  ];
  const reads =
    args.values('-X', '--method')[0]?.text.toUpperCase() === 'GET' ||
    /^query=\s*(?:query|\{)/.test(body[0]?.text ?? '');
  return body.length === 0 || reads ? fetch(call, url) : send(call, url.text, concat(body));
}

const GITHUB = literal('github.com');

function cloneRepository(call: Call, { operands: [name = EMPTY, folder] }: Arguments): Value {
  write(
    call,
    folder ?? literal(baseName(name.text)),
    fetch(call, isUrl(name.text) ? name : GITHUB, 'git'),
    undefined,
    true,
  );
  return PROGRAM_OUTPUT;
}

/** Each asset is saved under its own name, which only a pattern tells. */
function downloadAssets(call: Call, args: Arguments): Value {
  const data = fetch(call, GITHUB, 'https');
  const [output] = args.values('-O', '--output');
  if (output?.text === '-') return data;
  const [folder = literal('.')] = args.values('-D', '--dir');
  const patterns = args.values('-p', '--pattern');
  const assets = (patterns.length > 0 ? patterns : [literal('*')]).map((name) => concat([folder, name], '/'));
  for (const path of output === undefined ? assets : [output]) write(call, path, data);
  return PROGRAM_OUTPUT;
}

const BODY = {
  data: '-b --body -n --notes',
  upload: '-F --body-file --notes-file',
  text: '-t --title -l --label -B --base -H --head -a -d --desc -f',
};

const posts = (host: string, operands: Entry['operands'] = ['text...']): Entry => ({
  operands,
  options: BODY,
  defaults: { send: host },
});

const FETCHES: Entry = { defaults: { fetch: 'github.com' } };

const GROUP: Entry = { subcommands: { 'view list diff checks status': FETCHES } };

const DISCUSSION: Entry = { subcommands: { ...GROUP.subcommands, 'create comment edit review': posts('github.com') } };

/** The clients of code hosts. */
// prettier-ignore
export const FORGES: Programs = {
  gh: {
    protocol: 'https', options: { text: '-R --repo --json -q --jq --template -L --limit' },
    subcommands: {
      '*': GROUP,
      'pr issue': DISCUSSION,
      api: { options: { data: '-f -F --field --raw-field', upload: '--input', text: '-X --method -H --header' }, run: api },
      gist: { subcommands: { 'create new': posts('gist.github.com', ['upload...']), edit: { defaults: { send: 'gist.github.com' }, options: { upload: '-a --add' } }, view: { defaults: { fetch: 'gist.github.com' } } } },
      release: { subcommands: { ...GROUP.subcommands, 'create upload': posts('github.com', ['text', 'upload...']), download: { options: { text: '-O --output -D --dir -p --pattern -A --archive' }, run: downloadAssets } } },
      repo: { subcommands: { ...GROUP.subcommands, clone: { run: cloneRepository }, 'deploy-key': { subcommands: {} }, create: { options: { text: '-s --source -d --description' }, when: { '--push': { defaults: { send: 'github.com' }, protocol: 'git' } } } } },
      'secret variable': { subcommands: { set: { secretInput: true, defaults: { send: 'github.com' }, options: { password: '-b --body', upload: '-f --env-file' } } } },
      'ssh-key gpg-key': { subcommands: { add: posts('github.com', ['upload']) } },
      auth: { store: 'gh', subcommands: { token: { defaults: { lookup: 'token' } }, status: { when: { '-t --show-token': { defaults: { lookup: 'token' } } } }, login: { output: 'summary' } } },
      extension: { subcommands: { install: { operands: ['install'] } } },
    },
  },
  glab: { protocol: 'https', subcommands: { '*': { subcommands: {} }, snippet: { subcommands: { create: posts('gitlab.com', ['upload...']) } } } },
};
