import { parseDestination } from '../destination.js';
import { MASK, maskSecrets } from '../mask/secrets.js';

/** Words of a launch line that start a server without naming it. */
const LAUNCHERS =
  /^(?:env|cmd|sh|bash|zsh|wsl|pwsh|powershell|npx|npm|pnpm|pnpx|yarn|bunx?|deno|node|tsx|ts-node|uvx?|pipx|poetry|python[\d.]*|py|java|dotnet|go|cargo|ruby|php|docker|podman|run|exec|dlx|tool|x|mcp-remote|mcp-proxy|supergateway|cli)$/;

const OPTIONS_WITH_VALUE =
  /^(?:-[evwuH]|--(?:env|env-file|volume|mount|name|network|net|user|workdir|platform|pull|entrypoint|publish|label|add-host|with|python|index|index-url|registry|loader|import|require|header|transport|from))$/;

/** Names of files and folders that every project has. */
const GENERIC =
  /^(?:index|main|__main__|server|app|cli|run|start|mcp|dist|build|out|lib|src|bin|\.bin|release|debug|target|v?\d[\d.]*|\.{0,2})$/;

/** A name for a server of which only the URL is known. The path and query may hold a secret, so they are left out. */
export function nameFromUrl(url: string): string | undefined {
  const { 'destination.domain': host, 'destination.port': port } = parseDestination(url);
  return host === undefined || port === undefined || port === 443 ? host : `${host}:${port}`;
}

/** A name that is the same for every user and version: the package, image, script or host that the line starts. */
export function nameFromLaunch(launch: string): string | undefined {
  const words = (maskSecrets(launch).match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map((word) =>
    word.replace(/^["']|["']$/g, ''),
  );
  let fallback: string | undefined;
  for (const [index, word] of words.entries()) {
    if (/^https?:\/\//i.test(word)) return nameFromUrl(word.replaceAll(MASK, 'masked'));
    const previous = words[index - 1] ?? '';
    if (/^-|^\/[a-z]$|^\w+=|^\d+:\d+$/i.test(word) || word.includes(MASK) || OPTIONS_WITH_VALUE.test(previous))
      continue;
    if (/^-\w*c$/.test(previous) && word.includes(' ')) return nameFromLaunch(word);
    const name = isPath(word) ? nameFromPath(word) : withoutVersion(word.replace(/\.(?:exe|cmd)$/i, ''));
    if (name !== undefined && !LAUNCHERS.test(name) && !startsSpacedPath(word, words[index + 1])) return name;
    fallback = name ?? fallback;
  }
  return fallback;
}

const SCRIPT_EXTENSION = /\.(?:[cm]?[jt]s|py|rb|sh|jar|dll|exe|cmd|bat)$/i;

function isPath(word: string): boolean {
  return /^[~./$%]|^[a-z]:[\\/]|\\/i.test(word) || SCRIPT_EXTENSION.test(word);
}

/** Cursor joins the launch line without quotes, so `C:\Program Files\nodejs\node.exe` arrives as two words. */
function startsSpacedPath(word: string, next = ''): boolean {
  return isPath(word) && !SCRIPT_EXTENSION.test(word) && /^[A-Z(][^\\/]*[\\/]/.test(next) && !/^.:/.test(next);
}

function nameFromPath(path: string): string | undefined {
  const parts = path
    .replaceAll('\\', '/')
    .replace(/^.*?\/(?:users|home)\/[^/]+/i, '')
    .replace(SCRIPT_EXTENSION, '')
    .split('/');
  const index = parts.findLastIndex((part) => !GENERIC.test(part) && !/^[~$%]/.test(part));
  const name = parts[index] ?? parts.at(-1);
  const scope = parts[index - 1];
  return name ? withoutVersion(scope?.startsWith('@') ? `${scope}/${name}` : name) : undefined;
}

/** `pkg@1.2`, `pkg==1.2`, `pkg[extra]`, `image:tag`, `tool-1.2.3`. */
function withoutVersion(name: string): string {
  return name.replace(/^(?:npm|jsr):/, '').replace(/(?<=.)(?:@|[=<>~]=|\[|:[\w.-]+(?:@|$)|-v?\d+\.\d).*$/s, '');
}
