import type { RowFields } from '../../../schema/row.js';
import type { Call } from '../call.js';

type PackageOrigin = NonNullable<RowFields['package.origin']>;

/** Records that a package is installed, and gives where it comes from. */
export function install(call: Call, name: string, manager = call.name): PackageOrigin {
  const effect = call.effect('install');
  if (name !== '') effect['package.name'] = name;
  effect['package.manager'] = manager;
  return (effect['package.origin'] = packageOrigin(name, manager));
}

function packageOrigin(name: string, manager: string): PackageOrigin {
  if (/(?:^|[@ ])(?:git[+@:]|github:|gitlab:|bitbucket:|gist:)|\.git(?:[#@]|$)/.test(name)) return 'git';
  if (/(?:https?|ftp):\/\//i.test(name)) return 'url';
  if (/^(?:[./~]|[a-z]:[/\\]|file:|link:)|\.(?:whl|tgz|tar\.gz|zip|deb|rpm|gem|vsix|apk)$/i.test(name)) return 'path';
  // To the JavaScript package managers `owner/name` is a GitHub repository.
  return /^(?:p?np[mx]|yarn|bunx?)$/.test(manager) && /^[\w.-]+\/[\w.-]+(?:#.*)?$/.test(name) ? 'git' : 'registry';
}
