import { isUrl } from '../../destination.js';
import { baseName } from '../../path.js';
import type { Arguments } from '../arguments.js';
import type { Call } from '../call.js';
import { runFile } from '../effects/files.js';
import { fetch } from '../effects/network.js';
import { install } from '../effects/packages.js';
import { noteSecret } from '../effects/secrets.js';
import { set } from '../effects/settings.js';
import { applyRoles } from '../roles.js';
import { literal, PROGRAM_OUTPUT, withText, type Value } from '../value.js';
import { RUNS_LOCATION } from './interpreters.js';
import { STORES_SECRET } from './logins.js';
import { extend, type Entry, type Programs } from './program.js';
import { putsInState } from './system.js';

const REGISTRY_OPTIONS = ['--registry', '--index-url', '--extra-index-url', '--index', '--default-index'];
/** These also take a folder or a name. */
const SOURCE_OPTIONS = ['-s', '--source', '-f', '--find-links', '--channel'];

/** A registry that is named for one call is a setting too. */
function setRegistries(call: Call, args: Arguments): void {
  const { store = call.name } = args.program.entry;
  for (const { name, value } of args.options) {
    const setting = name === '-i' && store === 'pip' ? '--index-url' : name;
    const isSource = SOURCE_OPTIONS.includes(name) && isUrl(value?.text ?? '');
    if (isSource || REGISTRY_OPTIONS.includes(setting))
      set(call, store, isSource ? 'source' : setting.slice(2), value?.text);
  }
}

function installPackages(call: Call, args: Arguments): Value {
  setRegistries(call, args);
  return applyRoles(call, args);
}

/** `gem sources --add URL`, `poetry source add NAME URL`. */
function addSource(call: Call, args: Arguments): Value {
  const url = [...args.values('-s', '--source'), ...args.operands].find(({ text }) => isUrl(text));
  if (url !== undefined) set(call, args.program.entry.store ?? call.name, 'source', url.text);
  return PROGRAM_OUTPUT;
}

/** `poetry config pypi-token.NAME TOKEN` and `poetry config http-basic.NAME USER PASSWORD`. */
function configure({ shell }: Call, { operands: [name, ...values] }: Arguments): Value {
  if (/^(?:pypi-token|http-basic)\./.test(name?.text ?? '')) noteSecret(shell, values.at(-1));
  return PROGRAM_OUTPUT;
}

/** Packages whose program has another name than they have. */
const PROGRAM_OF_PACKAGE = new Map([
  ['@anthropic-ai/claude-code', 'claude'],
  ['@google/gemini-cli', 'gemini'],
  ['@qwen-code/qwen-code', 'qwen'],
  ['@smithery/cli', 'smithery'],
  ['opencode-ai', 'opencode'],
  ['typescript', 'tsc'],
]);

/** `npx tool@1 args` fetches the package if it is missing, and runs its program. */
function runPackage(call: Call, args: Arguments): Value {
  setRegistries(call, args);
  const [wanted, ...rest] = args.of('command');
  const named = args.of('install');
  for (const { text } of named.length > 0 || wanted === undefined ? named : [wanted]) install(call, text);
  const [script] = args.of('code');
  if (script !== undefined) return call.runScript(script);
  if (wanted === undefined) return PROGRAM_OUTPUT;
  const name = wanted.text.replace(/(?<=.)(?:@|==)[^/@=]*$/, '');
  return call.run([withText(wanted, PROGRAM_OF_PACKAGE.get(name) ?? baseName(name)), ...rest]);
}

/** `uv run tool.py` runs Python; `uv run pytest` runs that program. */
function runInEnvironment(call: Call, args: Arguments): Value {
  for (const { text } of args.of('install')) install(call, text);
  const words = args.of('command');
  const first = words[0]?.text ?? '';
  if (isUrl(first)) return call.interpret('python', fetch(call, literal(first)));
  const before = args.has('-m') ? ['python', '-m'] : /\.py$|^-$/.test(first) ? ['python'] : [];
  return words.length === 0 ? PROGRAM_OUTPUT : call.run([...before.map((word) => literal(word)), ...words]);
}

const installs = (options: Entry['options'] = {}): Entry => ({
  operands: ['install...'],
  options,
  run: installPackages,
});
const publishes = (protocol: string): Entry => ({
  defaults: { send: '' },
  protocol,
  options: { send: '--registry --repository-url', password: '--token --otp -p --password' },
});
const CONFIG: Programs = {
  set: { operands: ['set', 'value'] },
  get: { operands: ['lookup'] },
  'delete unset rm': { operands: ['unset...'] },
};
const RUNS: Entry = { operands: ['command'] };
const RUNS_PACKAGE: Entry = {
  ...RUNS,
  options: {
    install: '-p --package --from --spec',
    code: '-c --call',
    text: '--with --python --registry --index --index-url --default-index --prefix',
  },
  run: runPackage,
};
const PIP_INSTALL = installs({
  load: '-r --requirement -c --constraint',
  install: '-e --editable',
  text: '-i --index-url --extra-index-url --index --default-index -f --find-links -t --target --prefix --trusted-host --python --group --extra --optional --platform --only-binary',
});
const NODE_COMMANDS: Programs = {
  'install i add in ci': installs({ text: '--registry --tag --omit' }),
  'dlx x create': RUNS_PACKAGE,
  publish: publishes('npm'),
  pack: { defaults: { member: '.' }, recursive: true },
  config: { subcommands: CONFIG },
  set: { operands: ['set', 'value'] },
  'token cache pm global': { subcommands: { add: installs() } },
};
const nodeManager = (subcommands: Programs): Entry => ({
  store: 'npm',
  options: { directory: '--prefix -C --dir --cwd', text: '--filter -F --workspace --registry' },
  subcommands: { ...NODE_COMMANDS, ...subcommands },
});
const RUNS_IN_ENVIRONMENT: Entry = {
  ...RUNS,
  options: { install: '--with', text: '-p --python --extra --group --package -n --name', load: '--env-file' },
  run: runInEnvironment,
};

/** `go run FILE.go` runs that file; any other operand names a package. */
function runGo(call: Call, { operands }: Arguments): Value {
  const file = operands.find(({ text }) => text.endsWith('.go'));
  return file === undefined ? PROGRAM_OUTPUT : call.interpret('other', runFile(call, file));
}

/** All that follows `--command` is the command. */
function runRest(call: Call, { argv }: Arguments): Value {
  return call.run(argv.slice(argv.findIndex(({ text }) => /^(?:-c|--command)$/.test(text)) + 1));
}

/** `bun FILE` and `bun run FILE` run a file; with a name, a script of the package. */
function bunRun(call: Call, args: Arguments): Value {
  if (!/\.[cm]?[jt]sx?$|^-$/.test(args.operands[0]?.text ?? '-')) args.roles.delete('script');
  return args.roles.has('script') || args.operands.length === 0 ? applyRoles(call, args) : PROGRAM_OUTPUT;
}

// prettier-ignore
export const PACKAGES: Programs = {
  npm: nodeManager({ exec: RUNS_PACKAGE }),
  'pnpm yarn': nodeManager({ exec: RUNS, npm: { subcommands: { publish: publishes('npm') } } }),
  bun: {
    ...nodeManager({ run: { ...RUNS_LOCATION, run: bunRun }, 'test build remove update init link outdated upgrade': {} }), ...RUNS_LOCATION, run: bunRun,
    options: { code: '-e --eval -p --print', directory: '--cwd', text: '--filter --preload', load: '--env-file' },
  },
  'npx pnpx bunx uvx': RUNS_PACKAGE,
  pip: { store: 'pip', subcommands: { 'install download': PIP_INSTALL, config: { subcommands: CONFIG } } },
  pipx: { store: 'pip', subcommands: { install: PIP_INSTALL, run: RUNS_PACKAGE } },
  uv: {
    store: 'pip', options: { directory: '--directory', text: '--project' },
    subcommands: { run: RUNS_IN_ENVIRONMENT, add: PIP_INSTALL, 'pip tool python': { subcommands: { install: PIP_INSTALL, run: RUNS_PACKAGE } }, publish: publishes('pypi') },
  },
  'poetry pipenv pdm hatch rye pixi flit': { store: 'pip', subcommands: { run: RUNS_IN_ENVIRONMENT, 'add install': PIP_INSTALL, source: { subcommands: { add: { run: addSource } } }, config: { run: configure }, publish: publishes('pypi') } },
  'conda mamba micromamba': { subcommands: { run: RUNS_IN_ENVIRONMENT, install: installs({ text: '-n --name -c --channel -p' }) } },
  twine: { subcommands: { upload: { ...publishes('pypi'), operands: ['upload...'] } } },
  cargo: { options: { text: '--manifest-path -p --package --features -F' }, subcommands: { 'install add': installs({ install: '--git --path', text: '--version --branch --tag --rev --registry --index' }), publish: publishes('cargo'), login: { operands: ['password'] } } },
  go: { wordOptions: true, options: { directory: '-C' }, subcommands: { 'install get': installs({ text: '-tags -ldflags' }), 'mod tool': { subcommands: {} }, build: { options: { create: '-o' } }, run: { run: runGo }, env: { store: 'go', when: { '-w': { operands: ['set...'] } } } } },
  gem: { subcommands: { 'sources source': { when: { '-a --add': { run: addSource } } }, install: installs({ text: '-v --version -s --source' }), push: { ...publishes('gem'), operands: ['upload'] } } },
  'bundle bundler': { subcommands: { exec: RUNS, add: installs() } },
  composer: { subcommands: { require: installs() } },
  'dotnet nuget': { subcommands: { 'nuget tool': { subcommands: { add: { run: addSource }, push: extend(publishes('nuget'), { operands: ['upload'], options: { password: '-k -sk' } }), install: installs() } }, 'user-secrets': { subcommands: { set: STORES_SECRET } } } },
  'apt apt-get aptitude dnf yum zypper brew port snap flatpak apk opkg': { options: { text: '-o -t' }, subcommands: { 'install add reinstall localinstall': installs(), tap: { operands: ['install'] }, services: { subcommands: { 'stop kill': putsInState('service', 'stopped') } } } },
  'dpkg rpm': { when: { '-i --install -U --upgrade': installs(), '-q --query': { run: () => PROGRAM_OUTPUT } } },
  gdebi: installs(),
  pacman: { when: { '-S -U': installs(), '-s -i': { operands: ['text...'] } } },
  'mise asdf nvm fnm volta pyenv rbenv rustup corepack sdk': { subcommands: {} },
  nix: { subcommands: { 'develop shell': { when: { '-c --command': { run: runRest } } } } },
  'nix-shell': { options: { code: '--run --command' } },
};
