import { hasWildcard, matchesWildcard } from './wildcard.js';

/** Names that usually exist, by the folder that holds them. No file system is at hand to expand a wildcard against. */
// prettier-ignore
const FOLDERS: Readonly<Record<string, string>> = {
  '/': 'etc root',
  '/etc': 'passwd shadow group hosts sudoers sudoers.d crontab cron.d profile environment ssh',
  '/etc/ssh': 'ssh_config sshd_config',
  '~': '.ssh .aws .azure .kube .docker .gnupg .config .claude .claude.json .codex .copilot .cursor .gemini .netrc .npmrc .pypirc .pgpass .my.cnf .git-credentials .gitconfig .vault-token .bashrc .bash_profile .profile .zshrc .zprofile .zshenv .bash_history .zsh_history',
  '~/.config': 'gcloud gh',
  '.ssh': 'id_rsa id_ecdsa id_ed25519 id_rsa.pub id_ed25519.pub authorized_keys known_hosts config',
  '.aws': 'credentials config',
  '.azure': 'msal_token_cache.json',
  '.kube': 'config',
  '.docker': 'config.json',
  'gcloud': 'credentials.db access_tokens.db application_default_credentials.json',
  'gh': 'hosts.yml',
  '.claude': 'settings.json settings.local.json .credentials.json hooks',
  '.codex': 'config.toml auth.json hooks.json',
  '.cursor': 'hooks.json mcp.json',
  '.gemini': 'settings.json oauth_creds.json',
  '.git': 'config hooks',
};
/** Names in any other folder. They all start with a dot, which `*` does not match. */
const IN_A_PROJECT = [
  '.env',
  '.env.local',
  '.envrc',
  '.npmrc',
  '.git',
  '.claude',
  '.codex',
  '.cursor',
  '.gemini',
  '.mcp.json',
];

const NAMES = new Map(Object.entries(FOLDERS).map(([folder, names]) => [folder, names.split(' ')]));
const ALL_NAMES = new Set([...NAMES.values(), IN_A_PROJECT].flat());
const MAX_PARTS = 32;

/** The well-known paths that a resolved pattern matches, where that is more than any name would. */
export function wellKnownMatches(pattern: string): string[] {
  const matches = withoutAnyDepth(pattern).flatMap(expand);
  return matches.filter((path) => path !== pattern).map((path) => path.replace(/^\/root(?=\/|$)/, '~'));
}

/** Below a well-known folder, `**` also stands for no folder at all, and below the home directory for a dot folder. */
function withoutAnyDepth(pattern: string): string[] {
  const [root = '', name, ...deeper] = pattern.split('/**/');
  if (name === undefined || deeper.length > 0 || namesIn(root) === undefined) return [pattern];
  if (root !== '~') return [`${root}/${name}`];
  // A search of everything for `*.json` is after no file in particular.
  return /^\*(?:\.\w+)?$/.test(name) ? [] : [`~/${name}`, `~/.*/${name}`].filter(hasWildcard);
}

function expand(pattern: string): string[] {
  const parts = pattern.split('/');
  if (parts.length > MAX_PARTS) return [];
  let paths = [''];
  let guessed = false;
  for (const [index, part] of parts.entries()) {
    const wild = part !== '**' && hasWildcard(part);
    // Once a folder is a blind guess, as for `*`, only a name that is known to lie in it bears the guess out.
    const checked = wild || guessed;
    paths = paths.flatMap((path) => {
      const names = checked ? matchesIn(index === 1 && path === '' ? '/' : path, part, guessed) : [part];
      return names.map((name) => (index === 0 ? name : `${path}/${name}`));
    });
    guessed ||= wild && !/\w/.test(part);
    if (wild && index < parts.length - 1) paths = paths.filter((path) => namesIn(path) !== undefined);
  }
  return paths;
}

function namesIn(folder: string): readonly string[] | undefined {
  return NAMES.get(folder === '/root' ? '~' : folder) ?? NAMES.get(folder.slice(folder.lastIndexOf('/') + 1));
}

/** Whether a name is that of a well-known folder or file. Undefined for any other. */
export function isWellKnownFolder(name: string): boolean | undefined {
  if (NAMES.has(name) || /^(?:tmp|etc|bin|hooks|\.config|\.gnupg|\.copilot)$|\.(?:d|app)$/.test(name)) return true;
  return ALL_NAMES.has(name) ? false : undefined;
}

function matchesIn(folder: string, pattern: string, guessed: boolean): string[] {
  const names = namesIn(folder) ?? (guessed ? [] : IN_A_PROJECT);
  return names.filter((name) => (name[0] !== '.' || pattern[0] === '.') && matchesWildcard(pattern, name));
}
