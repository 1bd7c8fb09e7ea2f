import { joinWords } from '../../../schema/row.js';
import { isUrl, parseDestination } from '../../destination.js';
import { baseName } from '../../path.js';
import type { Arguments } from '../arguments.js';
import type { Call } from '../call.js';
import { amending } from '../effects/amend.js';
import { archive, read, write } from '../effects/files.js';
import { fetch, send } from '../effects/network.js';
import { lookup, set } from '../effects/settings.js';
import { applyRoles } from '../roles.js';
import { concat, derived, EMPTY, literal, PROGRAM_OUTPUT, unknown, withText, type Value } from '../value.js';
import { applyDiff } from './editors.js';
import type { Entry, Handler, Programs } from './program.js';

const HERE = literal('.');

/** A remote's address. For its name, what the line has set it to, or else empty text. */
function addressOf({ shell }: Call, remote: Value | undefined): Value {
  if (remote === undefined) return EMPTY;
  if (isUrl(remote.text) || /^[^/:]{2,}:/.test(remote.text)) return remote;
  return shell.scope.variables.get(`remote.${remote.text}.url`)?.[0] ?? EMPTY;
}

function isLocal(remote: Value | undefined): boolean {
  return /^(?:[./~]|file:)/.test(remote?.text ?? '');
}

/** Records an effect on a remote, whose protocol is `git` however it is reached. */
function reach(call: Call, record: () => Value): Value {
  return amending(call, (effect) => (effect['network.protocol'] = 'git'), record);
}

function push(call: Call, { operands: [remote, ...refspecs] }: Arguments): Value {
  const branches = joinWords(refspecs.map(({ text }) => text.replace(/^(?:[^:]*:|\+)?(?:refs\/heads\/)?/, '')));
  if (branches !== undefined) call.exec['git.branches'] = branches;
  if (!isLocal(remote)) reach(call, () => send(call, addressOf(call, remote).text, PROGRAM_OUTPUT, 'git'));
  return PROGRAM_OUTPUT;
}

function pull(call: Call, { operands: [remote] }: Arguments): Value {
  if (!isLocal(remote)) reach(call, () => fetch(call, addressOf(call, remote), 'git'));
  return PROGRAM_OUTPUT;
}

function clone(call: Call, { operands: [remote, folder] }: Arguments): Value {
  if (remote === undefined) return PROGRAM_OUTPUT;
  const data = isLocal(remote)
    ? read(call, remote, 'copy', true)
    : reach(call, () => fetch(call, addressOf(call, remote), 'git'));
  write(call, folder ?? literal(baseName(remote.text).replace(/^.*:|\.git$/g, '')), data, undefined, true);
  return PROGRAM_OUTPUT;
}

function setRemote(call: Call, { operands: [name, url] }: Arguments): Value {
  if (name !== undefined && url !== undefined) setOption(call, `remote.${name.text}.url`, url);
  return EMPTY;
}

/** A remote's URL, and a URL that stands in for others, also give the row its destination. */
function setOption(call: Call, name: string, value: Value): void {
  const isRemote = /^remote\..+\.(?:push)?url$/i.test(name);
  if (isRemote) call.shell.scope.variables.set(name, [value]);
  const address = isRemote ? value.text : /^url\.(.+)\.(?:push)?insteadof$/i.exec(name)?.[1];
  const destination = address === undefined || isLocal(literal(address)) ? {} : parseDestination(address, 'git');
  amending(
    call,
    (effect) => Object.assign(effect, destination),
    () => set(call, 'git', name, value.text),
  );
}

function config(call: Call, args: Arguments): Value {
  const verb = /^(?:get|set|unset|list)$/.test(args.operands[0]?.text ?? '') ? args.operands[0]?.text : undefined;
  const [name, value] = args.operands.slice(verb === undefined ? 0 : 1);
  if (verb === 'unset' || args.has('--unset', '--unset-all', '--remove-section')) set(call, 'git', name?.text ?? '');
  else if (value === undefined || args.has('--get', '--get-all', '--get-regexp')) {
    for (const file of args.values('-f', '--file')) read(call, file, 'show');
    return lookup(call, 'git', name?.text ?? '*');
  } else setOption(call, name?.text ?? '', value);
  for (const file of args.values('-f', '--file')) write(call, file, undefined, 'edit');
  return EMPTY;
}

/** The folders of a repository, as they are when the command runs at its top. */
function locateInRepository(_call: Call, args: Arguments): Value {
  const [inside] = args.values('--git-path');
  if (inside !== undefined) return unknown([], `.git/${inside.text}\n`);
  if (args.has('--git-dir', '--git-common-dir', '--absolute-git-dir')) return unknown([], '.git\n');
  return args.has('--show-toplevel') ? unknown([], '.\n') : PROGRAM_OUTPUT;
}

/** `git show HEAD:.env` shows a version of that file. */
function showObjects(call: Call, { operands }: Arguments): Value {
  const paths = operands.filter(({ text }) => /^[^:]*:[^/:]/.test(text));
  return derived(concat(paths.map((path) => read(call, withText(path, path.text.replace(/^[^:]*:/, '')), 'show'))));
}

/** `git checkout REV PATH` rewrites the paths. One operand without `--` is a path only if no branch could have its name. */
function checkout(call: Call, args: Arguments): Value {
  const { operands, separator = /^\.|\/\./.test(operands[0]?.text ?? '') ? 0 : 1 } = args;
  if (args.has('-b', '-B', '--orphan')) return PROGRAM_OUTPUT;
  for (const path of operands.slice(separator)) write(call, path, undefined, 'edit');
  return PROGRAM_OUTPUT;
}

/** Only what follows `--` is certain to be a path and not a revision. */
function searchTree(call: Call, { operands, separator }: Arguments): Value {
  const paths = separator === undefined ? [HERE] : operands.slice(separator);
  return derived(concat(paths.map((path) => read(call, path, 'search', true))));
}

/** `git stash push PATH` puts the paths back as they were committed. */
function stash(call: Call, { operands, separator }: Arguments): Value {
  const first = separator ?? (operands[0]?.text === 'push' ? 1 : operands.length);
  for (const path of operands.slice(first)) write(call, path, undefined, 'edit');
  return PROGRAM_OUTPUT;
}

function packTree(call: Call, args: Arguments): Value {
  const bundle = args.subcommand === 'bundle create';
  const paths = bundle || args.operands.length < 2 ? [HERE] : args.operands.slice(1);
  const members = concat(paths.map((path) => read(call, path, 'archive', true)));
  return archive(call, members, bundle ? args.operands[0] : args.values('-o', '--output')[0]);
}

/** Every subcommand takes `-c name=value` before it, which holds for that call. */
function subcommand(entry: Entry = {}, run: Handler = applyRoles): Entry {
  return {
    ...entry,
    // After the subcommand, `-C` is no longer the folder to work in.
    options: { ...entry.options, text: `${entry.options?.text ?? ''} -C` },
    run: (call, args) => {
      for (const setting of args.values('-c', '--config')) {
        const [, name, value = ''] = /^([\w-]+\.[^=]+)=(.*)/s.exec(setting.text) ?? [];
        if (name !== undefined) setOption(call, name, withText(setting, value));
      }
      return run(call, args);
    },
  };
}

const DRY = { 'dry-run': '-n' };
const PLAIN = subcommand({ output: 'summary' });

// prettier-ignore
export const GIT: Programs = {
  git: {
    options: { directory: '-C', text: '-c --git-dir --work-tree --namespace' },
    subcommands: {
      '*': PLAIN,
      push: subcommand({ options: { text: '-o --push-option --repo' }, flags: DRY }, push),
      'fetch pull ls-remote': subcommand({ options: { text: '--depth -j -s -X' } }, pull),
      clone: subcommand({ options: { text: '-b --branch --depth -o --origin --filter --config --reference -j' } }, clone),
      remote: subcommand({ subcommands: { 'add set-url': subcommand({ options: { text: '-t -m' } }, setRemote) } }),
      config: subcommand({ options: { text: '-f --file --type --default' } }, config),
      commit: subcommand({ options: { text: '-m --message --author --date', load: '-F --file' }, output: 'summary' }),
      stash: subcommand({ options: { text: '-m --message' } }, stash),
      'tag merge notes': subcommand({ options: { text: '-m --message' }, output: 'summary' }),
      'show cat-file': subcommand({}, showObjects),
      log: subcommand({ options: { text: '-n -S -G --grep --author --since --until' } }),
      diff: subcommand({ when: { '--no-index': { operands: ['show...'] } } }),
      blame: subcommand({ operands: ['show'], options: { text: '-L' } }),
      'hash-object': subcommand({ when: { '-w': { operands: ['load...'] } }, options: { text: '-t --path' }, output: 'summary' }),
      grep: subcommand({ options: { text: '-A -B -e' } }, searchTree),
      add: subcommand({ operands: ['use...'], flags: DRY }),
      rm: subcommand({ operands: ['delete...'], flags: { ...DRY, recursive: '-r' }, when: { '--cached': { operands: ['text...'] } } }),
      mv: subcommand({ operands: ['move...', 'target'], flags: DRY }),
      clean: subcommand({ operands: ['delete...'], options: { text: '-e --exclude' }, flags: DRY }),
      checkout: subcommand({ options: { text: '-b -B' } }, checkout),
      restore: subcommand({ operands: ['edit...'], options: { text: '-s --source' }, when: { '--staged': { operands: ['text...'] }, '--worktree': { operands: ['edit...'] } } }),
      'apply am': subcommand({ operands: ['load...'], flags: { 'dry-run': '--check --stat' } }, applyDiff),
      archive: subcommand({ options: { text: '-o --output --format --prefix --remote' } }, packTree),
      'send-email': subcommand({ operands: ['upload...'], options: { text: '--to --cc --from --subject', send: '--smtp-server', password: '--smtp-pass' }, defaults: { send: '' }, protocol: 'smtp' }),
      bundle: { subcommands: { create: subcommand({}, packTree) } },
      submodule: { subcommands: { add: subcommand({ options: { text: '-b' } }, clone), foreach: { operands: ['code...'] }, '*': PLAIN } },
      'worktree reflog lfs': { subcommands: { '*': PLAIN } },
      'credential credential-osxkeychain credential-store credential-manager': {
        subcommands: { 'fill get': { run: (call) => lookup(call, 'git-credential', '*') } },
      },
      'rev-parse': { options: { text: '--git-path' }, run: locateInRepository },
    },
  },
  'hg svn jj': { subcommands: { 'push': { defaults: { send: '' }, protocol: 'git' } } },
  'git-filter-repo bfg pre-commit husky lefthook': { subcommands: {} },
};
