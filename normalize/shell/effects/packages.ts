import type { RowFields } from '../../../schema/row.js';
import type { Call } from '../call.js';

type PackageOrigin = NonNullable<RowFields['package.origin']>;

const PACKAGE_FILE = /\.(?:whl|tgz|tar\.(?:gz|xz|zst)|zip|deb|rpm|snap|gem|vsix|apk|nupkg|msix|appx)$/i;

/** Records that a package is installed. One that is a file on this machine gives the row its path. */
export function install(call: Call, name: string): void {
  const effect = call.effect('install');
  const origin = packageOrigin(name, call.name);
  if (name !== '') effect['package.name'] = name;
  effect['package.manager'] = call.name;
  effect['package.origin'] = origin;
  if (origin === 'path' && PACKAGE_FILE.test(name) && !call.shell.scope.remote)
    effect['file.path'] = call.shell.resolve(name);
}

function packageOrigin(name: string, manager: string): PackageOrigin {
  if (/(?:^|[@ ])(?:git[+@:]|github:|gitlab:|bitbucket:|gist:)|\.git(?:[#@]|$)/.test(name)) return 'git';
  if (/(?:https?|ftp):\/\//i.test(name)) return 'url';
  if (/^(?:[./~]|[a-z]:[/\\]|file:|link:)/i.test(name) || PACKAGE_FILE.test(name)) return 'path';
  // To the JavaScript package managers `owner/name` is a GitHub repository.
  return /^(?:p?np[mx]|yarn|bunx?)$/.test(manager) && /^[\w.-]+\/[\w.-]+(?:#.*)?$/.test(name) ? 'git' : 'registry';
}
