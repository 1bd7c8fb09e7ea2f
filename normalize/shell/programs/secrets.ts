import type { Arguments } from '../arguments.js';
import type { Call } from '../call.js';
import { read, touch, write } from '../effects/files.js';
import { lookup } from '../effects/settings.js';
import { applyRoles } from '../roles.js';
import { PROGRAM_OUTPUT, type Value } from '../value.js';
import { fromBase64 } from './encodings.js';
import { STORES_SECRET } from './logins.js';
import { stream } from './network.js';
import type { Entry, Programs } from './program.js';

const ITEM: Entry = { operands: ['lookup'], defaults: { lookup: '*' } };
const EVERYTHING: Entry = { defaults: { lookup: '*' } };
const RUNS: Entry = { operands: ['command'] };

/** Without `-w` or `-g` the keychain shows an item's attributes, and not its password. */
function findPassword(call: Call, args: Arguments): Value {
  const [name] = [...args.values('-s', '-l'), ...args.values('-a')];
  return args.has('-w', '-g') ? lookup(call, 'keychain', name?.text ?? '*') : applyRoles(call, args);
}

/** `ssh-keygen` makes the key, only looks at it, or with `-p` opens it to change its passphrase. */
function manageKey(call: Call, args: Arguments): Value {
  for (const path of args.values('-f')) {
    if (args.has('-p')) read(call, path, 'load');
    if (args.has('-l', '-y', '-e', '-F', '-B')) touch(call, 'use', path);
    else write(call, path);
  }
  return PROGRAM_OUTPUT;
}

function secureClient(call: Call, args: Arguments): Value {
  return stream(call, (args.values('-connect')[0] ?? args.operands[0])?.text ?? '', 'tls');
}

const CIPHER: Entry = { when: { '-d': { output: 'decoded' } } };

// prettier-ignore
export const SECRETS: Programs = {
  security: {
    store: 'keychain',
    subcommands: {
      'find-generic-password find-internet-password': { options: { text: '-s -a -l -D -c -r' }, run: findPassword },
      'dump-keychain': EVERYTHING,
      export: { ...EVERYTHING, options: { write: '-o', use: '-k', password: '-P', text: '-t -f' } },
      'add-generic-password add-internet-password': { options: { set: '-s', password: '-w', text: '-a -l' } },
      'delete-generic-password delete-internet-password': { options: { unset: '-s', text: '-a -l' } },
      'unlock-keychain': { options: { password: '-p' } },
    },
  },
  'secret-tool': { store: 'keychain', subcommands: { 'lookup search': { ...EVERYTHING, operands: ['text', 'lookup'] } } },
  'docker-credential-desktop docker-credential-osxkeychain docker-credential-secretservice docker-credential-pass docker-credential-wincred': {
    store: 'docker-credential', subcommands: { get: EVERYTHING },
  },
  keyring: { store: 'keychain', subcommands: { get: ITEM } },
  'kwallet-query': { store: 'keychain', options: { lookup: '-r --read-password' } },
  'vault bao': {
    store: 'vault', wordOptions: true, options: { text: '-field -format -mount -address -namespace' },
    subcommands: { read: ITEM, kv: { subcommands: { get: ITEM, 'put patch': STORES_SECRET } }, operator: { subcommands: { unseal: { operands: ['password'] } } }, print: { subcommands: { token: { defaults: { lookup: 'token' } } } }, login: { operands: ['password'] } },
  },
  op: {
    store: '1password', options: { text: '--vault --fields --field --format --account' },
    subcommands: { read: ITEM, 'item document': { subcommands: { get: ITEM } }, get: { subcommands: { item: ITEM } }, inject: EVERYTHING, run: RUNS },
  },
  bw: { store: 'bitwarden', options: { password: '--session' }, subcommands: { get: { subcommands: { '*': ITEM } }, list: { subcommands: { items: EVERYTHING } }, export: EVERYTHING } },
  lpass: { store: 'lastpass', subcommands: { show: ITEM, export: EVERYTHING } },
  'pass gopass': { store: 'pass', operands: ['lookup'], subcommands: { 'show grep': ITEM, 'ls list find search init insert add edit generate rm mv cp git help version': {} } },
  'keepassxc-cli': { store: 'keepass', subcommands: { 'show export clip': { ...EVERYTHING, operands: ['use', 'lookup'] } } },
  'doppler infisical': { subcommands: { secrets: { ...EVERYTHING, when: { '--only-names': { defaults: {} } }, subcommands: { get: ITEM, download: EVERYTHING, set: STORES_SECRET } }, export: EVERYTHING, run: RUNS } },
  sops: { store: 'sops', when: { '-d --decrypt': { operands: ['lookup'] } }, operands: ['use'], subcommands: { decrypt: ITEM } },
  'ansible-vault': { store: 'ansible-vault', subcommands: { 'view decrypt': ITEM } },
  'ssh-agent': { output: 'summary' },
  'ssh-add': { operands: ['use...'], store: 'ssh-agent', options: { text: '-t -E' }, when: { '-l -L': EVERYTHING } },
  'ssh-keygen': { options: { text: '-f -t -b -C -m -E -R -F', password: '-N -P' }, run: manageKey },
  'gpg gpg2': {
    operands: ['show...'], store: 'gpg',
    options: { write: '-o --output', text: '-r --recipient -u --local-user --keyserver --cipher-algo --pinentry-mode --homedir --keyid-format', password: '--passphrase' },
    when: {
      '--export-secret-keys --export-secret-subkeys --export-secret-key': ITEM,
      '-d --decrypt': { output: 'decoded' },
      '-k -K --list-keys --list-secret-keys --export --recv-keys --fingerprint': { operands: ['text...'] },
      '--verify --import': { operands: ['load...'] },
    },
  },
  'age rage': { operands: ['show'], options: { write: '-o --output', use: '-i --identity', text: '-r -R' }, when: { '-d --decrypt': { output: 'decoded' } } },
  openssl: {
    wordOptions: true,
    options: { show: '-in', write: '-out', create: '-keyout', use: '-key -inkey -cert -CAfile -signkey -CAkey -CA -config', password: '-k -pass -passin -passout', text: '-connect -servername -subj -days -newkey' },
    subcommands: { '*': CIPHER, s_client: { run: secureClient }, passwd: { operands: ['password...'], options: { text: '-salt' } }, s_server: { options: { listen: '-accept -port' } }, base64: { when: { '-d': { run: fromBase64 } } }, 'dgst sha256 md5 rand': { output: 'summary' } },
  },
  steghide: { wordOptions: true, subcommands: { embed: { options: { show: '-ef --embedfile', edit: '-cf --coverfile', write: '-sf --stegofile', password: '-p' } } } },
  'trufflehog gitleaks': { subcommands: { 'filesystem dir': { operands: ['search...'], recursive: true } } },
};
