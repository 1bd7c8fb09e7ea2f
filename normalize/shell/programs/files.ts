import { posix } from 'node:path';
import { baseName } from '../../path.js';
import type { Arguments } from '../arguments.js';
import type { Call } from '../call.js';
import { makeFolder, read, touch, write } from '../effects/files.js';
import { applyRoles } from '../roles.js';
import { EMPTY, PROGRAM_OUTPUT, unknown, withText, type Value } from '../value.js';
import { namesOutput } from './paths.js';
import { modeWords, permit } from './permissions.js';
import { RECURSIVE, type Entry, type Programs } from './program.js';

function installFiles(call: Call, args: Arguments): Value {
  const output = applyRoles(call, args);
  const [mode] = args.values('-m', '--mode');
  if (mode !== undefined) permit(call, args.of('target'), modeWords(mode.text), false);
  return output;
}

export function makeFolders(call: Call, { operands }: Arguments): Value {
  for (const path of operands) makeFolder(call, path);
  return EMPTY;
}

function dd(call: Call, { operands }: Arguments): Value {
  const [from, to] = ['if=', 'of='].map((key) => {
    const word = operands.find(({ text }) => text.startsWith(key));
    return word && withText(word, word.text.slice(key.length));
  });
  const data = from === undefined ? (call.stdin ?? EMPTY) : read(call, from, to === undefined ? 'show' : 'copy');
  if (to === undefined) return data;
  if (/^\/dev\/(?:zero|u?random)$/.test(from?.text ?? '')) write(call, to, undefined, 'wipe');
  else write(call, to, data, from && 'copy');
  return EMPTY;
}

/** The real name is random. The statement's place in the line tells one such file from another. */
function makeTemporary({ shell }: Call): Value {
  return unknown(PROGRAM_OUTPUT.sources, `$TMPDIR/tmp.${shell.effects.length}\n`);
}

function wipeLast(call: Call, { operands }: Arguments): Value {
  for (const disk of operands.slice(-1)) touch(call, 'delete', disk, 'wipe');
  return EMPTY;
}

/** For programs that print a path made from their operand. */
function printsPath(make: (path: string, call: Call) => string): Entry {
  return {
    run: (call, { operands: [path] }) => (path ? namesOutput([withText(path, make(path.text, call))]) : PROGRAM_OUTPUT),
  };
}

const into = (role: 'copy' | 'move' | 'link'): Entry => ({
  operands: [`${role}...`, 'target'],
  options: { folder: '-t --target-directory', text: '-S --suffix' },
  when: { '-t --target-directory': { operands: [`${role}...`] } },
});

// prettier-ignore
export const FILES: Programs = {
  'stat file getfacl lsattr getcap mdls namei': { operands: ['list...'], options: { text: '-c -f --format --printf' }, flags: RECURSIVE, output: 'summary' },
  'realpath readlink greadlink': printsPath((path, { shell }) => shell.resolve(path)),
  dirname: printsPath((path) => (/^\$[^0/][^/]*$/.test(path) ? `$(dirname ${path})` : posix.dirname(path))),
  basename: printsPath(baseName),
  'cp gcp': { ...into('copy'), flags: { recursive: '-r -R -a --recursive --archive' } },
  'mv gmv': into('move'),
  'ln link': into('link'),
  install: { ...into('copy'), options: { folder: '-t', text: '-m --mode -o -g' }, when: { '-t': { operands: ['copy...'] }, '-d': { run: makeFolders } }, run: installFiles },
  rename: { operands: ['text', 'edit...'], flags: { 'dry-run': '-n --dry-run' } },
  'rm grm': { operands: ['delete...'], flags: RECURSIVE },
  'rmdir unlink': { operands: ['delete...'] },
  'trash trash-put rimraf': { operands: ['delete...'], recursive: true },
  'shred srm wipe': { operands: ['wipe...'], options: { text: '-n -s --iterations' }, flags: RECURSIVE },
  mkdir: { options: { text: '-m --mode' }, run: makeFolders },
  'touch mkfifo': { operands: ['create...'], options: { text: '-d -t -m --date', list: '-r --reference' } },
  mknod: { operands: ['create'] },
  mktemp: { run: makeTemporary },
  'truncate fallocate': { operands: ['create...'], options: { text: '-s --size -l --length' } },
  mkfile: { operands: ['text', 'create...'] },
  'split csplit': { operands: ['show', 'write'], options: { text: '-b -l -n -a -C' } },
  dd: { run: dd },
  'mkfs mkfs.ext2 mkfs.ext3 mkfs.ext4 mkfs.xfs mkfs.btrfs mkfs.vfat mkfs.fat mkfs.ntfs mke2fs mkswap newfs newfs_apfs newfs_hfs blkdiscard': { operands: ['wipe'], options: { text: '-t -L -n -b' } },
  wipefs: { operands: ['list...'], when: { '-a --all': { operands: ['wipe...'] } }, flags: { 'dry-run': '-n --no-act' } },
  'fdisk sfdisk parted sgdisk': { operands: ['use'], when: { '-Z --zap-all --delete': { operands: ['wipe'] } } },
  diskutil: { subcommands: { 'eraseDisk eraseVolume zeroDisk randomDisk secureErase reformat': { run: wipeLast } } },
  'mount umount': { operands: ['use...'], options: { text: '-t -o' } },
};
