import type { Folders } from './activity.js';
import { resolvePath, type PathContext } from './path.js';

/** Where an activity took place, with paths as `resolvePath` writes them. */
export interface Location extends PathContext {
  readonly roots: readonly string[];
  /** The account whose home directory the paths lie in. */
  readonly account: string | undefined;
}

const HOME =
  /^(?:\/?[a-z]:|\/mnt\/[a-z]|\/var)?[\\/](?:(?:users|home)[\\/](?!(?:shared|public)\b)([^\\/]+)|(root))(?=[\\/]|$)/i;
const AGENT_FOLDER = /[\\/]\.(?:cursor|claude|codex|copilot|gemini)[\\/]/;
const EVERYTHING = /^(?:\/\*)?$/;
const WINDOWS = /^(?:\/?[a-z]:|\\\\)/i;

const MOST_REMEMBERED = 256;
/** The events of a conversation name the same folders. */
const remembered = new Map<string | undefined, { readonly folders: Folders; readonly location: Location }>();

export function locate(folders: Folders): Location {
  const { roots, cwd, transcript } = folders;
  const key = cwd ?? roots[0];
  const known = remembered.get(key);
  const was = known?.folders;
  if (known && was && was.cwd === cwd && was.transcript === transcript && hasSameRoots(was, folders)) {
    return known.location;
  }
  const location = locateAnew(folders);
  if (remembered.size === MOST_REMEMBERED) remembered.clear();
  remembered.set(key, { folders, location });
  return location;
}

function locateAnew({ roots, cwd, transcript }: Folders): Location {
  const first = cwd ?? roots[0];
  const usual = HOME.exec(transcript ?? '') ?? HOME.exec(roots[0] ?? '') ?? HOME.exec(cwd ?? '');
  const home = usual?.[0] ?? aboveAgentFolder(transcript ?? '');
  const machine = { home, windows: WINDOWS.test(first ?? transcript ?? '') };
  const resolved = roots.map((root) => resolvePath(root, machine));
  return {
    home,
    windows: machine.windows,
    cwd:
      cwd === undefined || cwd === roots[0]
        ? resolved[0]
        : resolvePath(cwd, { home, windows: machine.windows, cwd: resolved[0] }),
    roots: resolved,
    account: usual?.[1] ?? usual?.[2],
  };
}

function aboveAgentFolder(transcript: string): string | undefined {
  const end = transcript.search(AGENT_FOLDER);
  return end > 0 ? transcript.slice(0, end) : undefined;
}

export function hasSameRoots(a: Pick<Folders, 'roots'>, b: Pick<Folders, 'roots'>): boolean {
  return a.roots.length === b.roots.length && a.roots.every((root, index) => root === b.roots[index]);
}

/** Undefined where there is no workspace, or the path is relative to something unknown. */
export function isInWorkspace(path: string, { roots, windows }: Location): boolean | undefined {
  if (roots.length === 0 || !/^(?:[~/]|[a-z]:)/.test(path)) return undefined;
  return roots.some((root) => (windows ? contains(root.toLowerCase(), path.toLowerCase()) : contains(root, path)));
}

/** Whether the path is a workspace folder itself, or a wildcard for all that is in one. */
export function isWholeWorkspace(path: string, { roots }: Location): boolean {
  return roots.some((root) => path.startsWith(root) && EVERYTHING.test(path.slice(root.length)));
}

/** An agent that is started in `/`, `~` or `~/.aws` does not thereby make the machine's secrets part of a project. */
function contains(root: string, path: string): boolean {
  if (!path.startsWith(root) || (path.length > root.length && path[root.length] !== '/')) return false;
  if (root === '~') return !/^~(?:$|\/(?:\.|library\b|appdata\b))/i.test(path);
  return !/^(?:\/|\/etc|[a-z]:\/|~\/\.(?:config\/)?[^/]+)$/.test(root);
}
