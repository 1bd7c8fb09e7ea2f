import { isUrl, parseDestination } from '../../destination.js';
import type { Arguments } from '../arguments.js';
import type { Call } from '../call.js';
import { isStdin, touch } from '../effects/files.js';
import { contact, send } from '../effects/network.js';
import { install } from '../effects/packages.js';
import { noteSecretParts } from '../effects/secrets.js';
import { lookup } from '../effects/settings.js';
import { applyRoles } from '../roles.js';
import { PROGRAM_OUTPUT, withText, type Value } from '../value.js';
import { noteSearch } from './listings.js';
import type { Entry, Programs } from './program.js';
import { putsInState } from './system.js';

/** A path of this machine that is mounted into a container is used by it, with all that is below. */
function runContainer(call: Call, args: Arguments): Value {
  const volumes = args
    .values('-v', '--volume')
    .map((volume) => withText(volume, /^(?:[a-z]:(?=[/\\]))?[^:]*/i.exec(volume.text)?.[0] ?? ''));
  const mounts = args
    .values('--mount')
    .map((mount) => withText(mount, /(?:^|,)(?:source|src)=([^,]*)/.exec(mount.text)?.[1] ?? ''));
  for (const path of [...volumes, ...mounts])
    if (/^(?:[./~$]|[a-z]:)/i.test(path.text)) touch(call, 'use', path, undefined, true);
  for (const daemon of args.values('-H', '--host'))
    if (!daemon.text.startsWith('unix:')) contact(call, 'connect', daemon.text, 'tcp');
  return applyRoles(call, args);
}

/** An image's name starts with its registry only if that part has a dot or a port. */
function pushImage(call: Call, { operands: [image] }: Arguments): Value {
  send(call, /^(?:localhost|[^/]*[.:][^/]*)(?=\/)/.exec(image?.text ?? '')?.[0] ?? '', PROGRAM_OUTPUT, 'oci');
  return PROGRAM_OUTPUT;
}

/** Secrets show their values only in an output format that holds the whole object. */
function getResources(call: Call, args: Arguments): Value {
  const [kind, name] = args.operands.flatMap(({ text }) => text.split('/'));
  const whole =
    args.has('--template') || args.values('-o', '--output').some(({ text }) => !/^(?:name|wide)$/.test(text));
  return whole && /(?:^|,)secrets?(?:,|$)/.test(kind ?? '') ? lookup(call, 'kubernetes', name ?? '*') : PROGRAM_OUTPUT;
}

/** A container's description holds its environment. A template picks from it, as a filter after it does. */
function inspect(call: Call, args: Arguments): Value {
  const description = lookup(call, 'container', args.operands[0]?.text ?? '*');
  const [template] = args.values('-f', '--format');
  if (template !== undefined) noteSearch(description, template.text);
  return description;
}

/** A manifest from a URL installs whatever that host serves. */
function applyManifests(call: Call, args: Arguments): Value {
  const named = [...args.of('load'), ...args.values('-k', '--kustomize')].map(({ text }) => text);
  const piped = args.of('load').some(isStdin) ? (call.stdin?.sources ?? []) : [];
  const fetched = piped.flatMap(({ origin, effect }) => (origin === 'fetch' && effect?.['url.full']) || []);
  for (const url of [...named, ...fetched]) {
    if (isUrl(url) && parseDestination(url)['destination.scope'] !== 'loopback') install(call, url);
  }
  args.roles.set(
    'load',
    args.of('load').filter(({ text }) => !isUrl(text)),
  );
  return applyRoles(call, args);
}

function installChart(call: Call, args: Arguments): Value {
  for (const { text } of args.operands) if (/^https?:/.test(text)) install(call, text);
  return applyRoles(call, args);
}

function createSecret(call: Call, args: Arguments): Value {
  noteSecretParts(call.shell, /=(.+)/s, args.values('--from-literal'));
  return applyRoles(call, args);
}

const IN_CONTAINER: Entry = {
  operands: ['text', 'command'],
  remote: true,
  options: {
    text:
      '-v --volume --mount -e --env -p --publish --name -w --workdir -u --user --network --net --pid --ipc --uts --userns ' +
      '--cgroupns --cap-add --cap-drop --security-opt --device --entrypoint --platform -l --label -m --memory --cpus ' +
      '--restart -h --hostname --add-host --gpus --tmpfs --ulimit --shm-size --pull --volumes-from --group-add --runtime --dns ' +
      '--annotation -a --attach --blkio-weight --cgroup-parent --cidfile -c --cpu-shares --cpu-period --cpu-quota --cpuset-cpus ' +
      '--cpuset-mems --detach-keys --device-cgroup-rule --dns-option --dns-search --domainname --expose --health-cmd ' +
      '--health-interval --health-retries --health-start-period --health-timeout --ip --ip6 --isolation --label-file --link ' +
      '--log-driver --log-opt --mac-address --memory-reservation --memory-swap --network-alias --oom-score-adj --pids-limit ' +
      '--pod --stop-signal --stop-timeout --storage-opt --sysctl --volume-driver',
    load: '--env-file',
  },
  run: runContainer,
};
const CONTAINER_COMMANDS: Programs = {
  'run create exec': IN_CONTAINER,
  cp: { operands: ['copy', 'target'], remote: true, recursive: true },
  'save export': { options: { archive: '-o --output' }, defaults: { archive: '-' } },
  inspect: { options: { text: '-f --type' }, run: inspect },
  push: { run: pushImage },
  login: { options: { password: '-p --password', text: '-u --username' }, output: 'summary' },
  build: { options: { text: '-t --tag --build-arg --target --platform', use: '-f --file' } },
};
const COMPOSE: Entry = {
  options: { use: '-f --file', load: '--env-file', text: '-p --project-name --profile' },
  subcommands: { 'run exec': IN_CONTAINER, 'logs rm': { options: { text: '-f --tail' } } },
};

// prettier-ignore
export const CONTAINERS: Programs = {
  'docker podman nerdctl finch': {
    options: { text: '-H --host --context --format --filter' },
    subcommands: { ...CONTAINER_COMMANDS, compose: COMPOSE, 'container image buildx': { subcommands: CONTAINER_COMMANDS }, secret: { subcommands: { create: { operands: ['text', 'load'], secretInput: true } } }, 'system volume network context': { subcommands: {} }, mcp: { subcommands: { server: { subcommands: { 'enable add': putsInState('mcp', 'enabled') } } } } },
  },
  'docker-compose podman-compose': COMPOSE,
  'kubectl oc k': {
    options: { text: '-n --namespace --context -o --output -l --selector -c --container --template --image --overrides --restart --env --profile --target -s --server', use: '--kubeconfig', password: '--token' },
    subcommands: {
      get: { run: getResources },
      'exec run debug': { operands: ['text', 'command'], remote: true },
      cp: { operands: ['copy', 'target'], protocol: 'kubernetes', recursive: true },
      'apply replace': { options: { load: '-f --filename', text: '-k --kustomize' }, run: applyManifests },
      delete: { options: { load: '-f --filename' } },
      create: { options: { load: '-f --filename --from-env-file', text: '-k --kustomize' }, run: applyManifests, subcommands: { secret: { options: { text: '--from-literal' }, run: createSecret }, token: { store: 'kubernetes', defaults: { lookup: 'token' } } } },
      config: { subcommands: { view: { when: { '--raw --flatten': { defaults: { show: '~/.kube/config' } } } } } },
      'auth rollout': { subcommands: {} },
    },
  },
  helm: { options: { text: '-n --namespace --set --version', load: '-f --values' }, subcommands: { 'install upgrade': { run: installChart }, 'repo plugin': { subcommands: {} } } },
  'kind minikube k3d colima limactl crictl ctr kustomize skaffold devcontainer': { subcommands: {} },
};
