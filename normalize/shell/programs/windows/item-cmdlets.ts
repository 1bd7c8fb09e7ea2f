import type { Arguments } from '../../arguments.js';
import type { Call } from '../../call.js';
import { makeFolder, touch, write } from '../../effects/files.js';
import { assign, lookup, set } from '../../effects/settings.js';
import { transfer } from '../../effects/transfer.js';
import { applyRoles } from '../../roles.js';
import { concat, EMPTY, literal, withText, type Value } from '../../value.js';
import { below, listBelow, namesOutput } from '../paths.js';
import { permit } from '../permissions.js';
import type { Handler } from '../program.js';
import type { Cmdlets } from './cmdlet.js';
import { registryName } from './registry.js';
import { argument } from './words.js';

const ENVIRONMENT_DRIVE = /^env:[\\/]?/i;
const OTHER_DRIVE = /^(?:alias|cert|function|variable|wsman):/i;

/** Item cmdlets work on the environment and the registry as they do on files. */
function onDrives(does: 'lookup' | 'set' | 'nothing', onFiles: Handler = applyRoles): Handler {
  return (call, args) => {
    const outputs = args.operands.flatMap(({ text }) => {
      const isVariable = ENVIRONMENT_DRIVE.test(text);
      const store = isVariable ? 'environment' : 'registry';
      const name = isVariable
        ? text.replace(ENVIRONMENT_DRIVE, '').toUpperCase()
        : registryName(text, args.values('-name')[0]);
      if (name === undefined) return OTHER_DRIVE.test(text) ? [EMPTY] : [];
      if (does === 'set') set(call, store, name, call.stdin?.text);
      if (does === 'set' && isVariable) assign(call.shell, name, [call.stdin ?? EMPTY]);
      return [does === 'lookup' ? lookup(call, store, name) : EMPTY];
    });
    return outputs.length > 0 ? concat(outputs) : onFiles(call, args);
  };
}

function listChildren(call: Call, args: Arguments): Value {
  const roots = args.of('list');
  const names = args.values('-filter', '-include').map(({ text }) => text);
  if (args.recursive) return concat(roots.map((root) => listBelow(call, root, names)));
  for (const root of roots) touch(call, 'list', root);
  const inside = (root: Value): Value[] =>
    (names.length > 0 ? names : ['*']).map((name) => argument(concat([root, literal(`/${name}`)])));
  return namesOutput(roots.flatMap((root) => (root.glob || /\w\.\w+$/.test(root.text) ? [root] : inside(root))));
}

function listItems(call: Call, args: Arguments): Value {
  applyRoles(call, args);
  return namesOutput(args.operands);
}

function newItem(call: Call, args: Arguments): Value {
  const path = concat([args.operands[0] ?? literal('.'), ...args.values('-name')], '/');
  const type = args.values('-itemtype')[0]?.text ?? '';
  if (/link|junction/i.test(type) && call.stdin)
    return transfer(call, { method: 'link', sources: [call.stdin], target: path });
  if (/^d/i.test(type)) makeFolder(call, path);
  else write(call, path, call.stdin);
  return namesOutput([path]);
}

function rename(call: Call, args: Arguments): Value {
  const [source = EMPTY] = args.operands;
  const [name = EMPTY] = args.values('-newname');
  const target = /[\\/]/.test(name.text) ? name : withText(name, `${source.text}/../${name.text}`);
  return transfer(call, { method: 'move', sources: [source], target });
}

function writes(call: Call, args: Arguments): Value {
  const method = call.name === 'add-content' || args.has('-append') ? 'append' : undefined;
  for (const path of args.operands) write(call, path, call.stdin ?? EMPTY, method);
  return call.name === 'tee-object' ? (call.stdin ?? EMPTY) : EMPTY;
}

/** With `-Include`, only the matching names below the path go. */
function removeItems(call: Call, args: Arguments): Value {
  const names = args.values('-include', '-filter');
  if (names.length === 0) return applyRoles(call, args);
  for (const root of args.operands) for (const { text } of names) touch(call, 'delete', below(root, text));
  return EMPTY;
}

const PATH = '-path|-literalpath|-lp|-pspath';
const FILE_PATH = `-filepath|${PATH}`;
const FILTERS = '-filter -include -exclude';
const RECURSE = { recursive: '-recurse' };

// prettier-ignore
export const ITEM_CMDLETS: Cmdlets = {
  'get-content import-csv import-clixml format-hex': {
    positions: PATH, piped: 'operands', operands: ['show...'], output: 'same', run: onDrives('lookup'),
    options: { text: `${FILTERS} -encoding -totalcount -head -first -tail -last -delimiter -readcount -stream` }, switches: '-raw -wait -asbytestream',
  },
  'get-childitem': {
    positions: `${PATH} -filter`, piped: 'operands', givesPaths: true, operands: ['list...'], defaults: { list: '.' }, flags: RECURSE,
    options: { text: `${FILTERS} -depth -attributes` }, switches: '-file -directory -hidden -name', run: onDrives('lookup', listChildren),
  },
  'get-item resolve-path convert-path': { positions: PATH, piped: 'operands', givesPaths: true, operands: ['list...'], run: onDrives('lookup', listItems) },
  'get-itemproperty get-itempropertyvalue': { positions: `${PATH} -name`, operands: ['list...'], run: onDrives('lookup') },
  'test-path get-filehash get-acl': { positions: PATH, piped: 'operands', operands: ['list...'], options: { text: '-pathtype -algorithm' }, output: 'summary', run: onDrives('nothing') },
  'select-string': {
    like: 'grep', positions: `-pattern ${PATH}`, piped: 'files', operands: ['text...'], input: '-inputobject',
    options: { search: '-path', text: `${FILTERS} -context -encoding` }, switches: '-simplematch -casesensitive -list -quiet -notmatch -allmatches',
  },
  'set-content add-content set-item': { positions: `${PATH} -value`, input: '-value', options: { text: '-encoding -stream' }, switches: '-nonewline', run: onDrives('set', writes) },
  'out-file tee-object export-csv export-clixml': { positions: FILE_PATH, input: '-inputobject', options: { text: '-encoding -width -variable -delimiter' }, switches: '-append', run: writes },
  'clear-content': { positions: PATH, piped: 'operands', run: writes },
  'new-item': { positions: PATH, input: '-value|-target', options: { text: '-name -itemtype' }, spellings: '-itemtype|-type', givesPaths: true, run: onDrives('set', newItem) },
  'set-itemproperty new-itemproperty': { positions: `${PATH} -name -value`, input: '-value', options: { text: '-propertytype -type' }, run: onDrives('set') },
  'remove-item clear-item': { positions: PATH, piped: 'operands', operands: ['delete...'], options: { text: FILTERS }, flags: RECURSE, run: onDrives('set', removeItems) },
  'remove-itemproperty': { positions: `${PATH} -name`, run: onDrives('set') },
  'copy-item': { positions: `${PATH} -destination`, piped: 'operands', operands: ['copy...'], options: { target: '-destination', text: `${FILTERS} -tosession` }, flags: RECURSE },
  'move-item': { positions: `${PATH} -destination`, piped: 'operands', operands: ['move...'], options: { target: '-destination', text: FILTERS } },
  'rename-item': { positions: `${PATH} -newname`, piped: 'operands', run: rename },
  'compress-archive': {
    positions: `${PATH} -destinationpath`, piped: 'operands', operands: ['member...'], recursive: true,
    options: { archive: '-destinationpath', text: '-compressionlevel' }, switches: '-update',
  },
  'expand-archive': { positions: `${PATH} -destinationpath`, piped: 'operands', operands: ['extract...'], options: { folder: '-destinationpath' } },
  'set-acl unblock-file': { positions: `${PATH} -aclobject`, piped: 'operands', run: (call, args) => permit(call, args.operands, ['attribute'], false) },
};
