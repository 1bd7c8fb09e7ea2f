import type { Arguments } from '../arguments.js';
import type { Call } from '../call.js';
import { archive, extract, isStdin, read, STANDARD_STREAM, touch, write } from '../effects/files.js';
import { send } from '../effects/network.js';
import { applyRoles } from '../roles.js';
import { concat, derived, EMPTY, literal, PROGRAM_OUTPUT, withText, type Value } from '../value.js';
import { itemsOf } from './for-each.js';
import type { Entry, Programs } from './program.js';

const FOLDER_OPTIONS = ['-C', '--directory'];

/** `tar czf a.tgz` is `tar -c -z -f a.tgz`: each letter that takes a value takes the next word. */
function withDashes(argv: readonly Value[]): readonly Value[] {
  const [name = EMPTY, letters, ...rest] = argv;
  if (letters === undefined || !/^[a-z]{1,16}$/i.test(letters.text)) return argv;
  const options = [...letters.text].flatMap((letter) => [
    literal(`-${letter}`),
    ...rest.splice(0, 'fCTXb'.includes(letter) ? 1 : 0),
  ]);
  return [name, ...options, ...rest];
}

function within(folder: Value | undefined, path: Value): Value {
  if (folder === undefined || /^(?:[/~$]|[a-z]:)/i.test(path.text)) return path;
  return concat([folder, path], '/');
}

/** The paths in a file of names. Where those are not known, none. */
function listedIn(call: Call, file: Value): Value[] {
  const list = read(call, file, 'load');
  return list.text === '' ? [] : itemsOf(call, list, /[\n\0]/);
}

/** A `-C` holds for the members after it. */
function membersOf({ options, operands }: Arguments): Value[] {
  const changes = options.filter(({ name }) => FOLDER_OPTIONS.includes(name));
  const folders = new Map(changes.map(({ position, value }) => [position, value]));
  let folder: Value | undefined;
  return operands.map((path, index) => within((folder = folders.get(index) ?? folder), path));
}

/** `user@host:file`, `host:/file` or a URL. A name with a time of day in it is none. */
const ELSEWHERE = /^(?:[\w.-]+@[\w.-]+:|[\w.-]{2,}:[/~]|[\w-]+(?:\.[\w-]+){1,8}:(?!\d))/;

/** Packs whole paths into an archive, which may lie on another machine. */
function packInto(call: Call, paths: readonly Value[], file: Value, isRemote = ELSEWHERE.test(file.text)): Value {
  const members = concat(paths.map((path) => read(call, path, 'archive', true)));
  if (!isRemote) return archive(call, members, file);
  send(call, file.text, archive(call, members), 'ssh');
  return EMPTY;
}

/** A repository is `sftp:host:path`, `s3:host/bucket` and so on, or a folder. Without the option it may be anywhere. */
function restic(call: Call, args: Arguments): Value {
  const [repository = EMPTY] = args.values('-r', '--repo');
  const place = withText(repository, repository.text.replace(/^\w{2,}:(?!\/\/)/, ''));
  return packInto(call, args.operands, place, place.text !== repository.text || !/^[./~\w]/.test(place.text));
}

/** `ar rcs lib.a a.o`: the letters say what is done. They need no dash, and with one may stand apart. */
function ar(call: Call, { operands }: Arguments): Value {
  const start = operands.findIndex(({ text }, index) => index > 0 && text[0] !== '-');
  const letters = concat(operands.slice(0, start).filter(({ text }) => !text.startsWith('--'))).text;
  const [file = EMPTY, ...members] = start === -1 ? [] : operands.slice(start);
  if (/[rq]/.test(letters)) return archive(call, concat(members.map((path) => read(call, path, 'archive'))), file);
  return /[xp]/.test(letters) ? unpack(call, file, undefined, members, letters.includes('p')) : inspect(call, file);
}

function inspect(call: Call, file: Value): Value {
  touch(call, 'list', file);
  return PROGRAM_OUTPUT;
}

function tar(call: Call, args: Arguments): Value {
  const file = args.values('-f', '--file')[0] ?? STANDARD_STREAM;
  if (args.has('-c', '--create', '-r', '--append', '-u', '--update')) {
    const paths = [...membersOf(args), ...args.values('-T', '--files-from').flatMap((list) => listedIn(call, list))];
    const output = packInto(call, paths, file, ELSEWHERE.test(file.text) && !args.has('--force-local'));
    if (args.has('--remove-files')) for (const path of paths) touch(call, 'delete', path, undefined, true);
    return output;
  }
  if (args.has('-x', '--extract', '--get'))
    return unpack(call, file, args.values(...FOLDER_OPTIONS).at(-1), args.operands, args.has('-O', '--to-stdout'));
  return inspect(call, file);
}

function unpack(call: Call, file: Value, folder: Value | undefined, members: readonly Value[], prints: boolean): Value {
  const data = read(call, file, 'extract');
  if (prints) return derived(data);
  extract(call, data, folder);
  for (const member of members) write(call, within(folder, member), withText(data, ''), 'extract');
  return PROGRAM_OUTPUT;
}

/** `-x` and `-i` take all the patterns up to the next option. */
function withoutPatterns(argv: readonly Value[]): Value[] {
  let patterns = false;
  return argv.filter(({ text }) => {
    if (text[0] === '-') patterns = /^(?:-[xi]|--exclude|--include)$/.test(text);
    return !patterns || text[0] === '-';
  });
}

function zip(call: Call, args: Arguments): Value {
  const [file = STANDARD_STREAM, ...named] = args.operands;
  const paths = args.has('-@') ? [...named, ...listedIn(call, STANDARD_STREAM)] : named;
  if (args.has('-T', '--test') && paths.length === 0) return inspect(call, file);
  const path = isStdin(file) || /\.\w+$/.test(file.text) || file.opaque ? file : withText(file, `${file.text}.zip`);
  const members = (paths.length > 0 ? paths : [STANDARD_STREAM]).map((member) =>
    read(call, member, 'archive', args.recursive),
  );
  const output = archive(call, concat(members), path);
  if (args.has('-m', '--move')) for (const member of paths) touch(call, 'delete', member, undefined, args.recursive);
  return output;
}

function unzip(call: Call, args: Arguments): Value {
  const [file = STANDARD_STREAM, ...members] = args.operands;
  return unpack(call, file, args.of('folder')[0], members, args.has('-p', '-c'));
}

function cpio(call: Call, args: Arguments): Value {
  const file = args.values('-F', '-O', '-I')[0] ?? STANDARD_STREAM;
  if (args.has('-i', '--extract')) return unpack(call, file, args.of('folder')[0], [], false);
  if (!args.has('-o', '--create')) return PROGRAM_OUTPUT;
  return archive(call, concat(listedIn(call, STANDARD_STREAM).map((path) => read(call, path, 'archive'))), file);
}

const PACKS: Entry = { operands: ['archive', 'member...'], recursive: true };
const TAR: Entry = {
  options: {
    text: '-f --file -C --directory -T --files-from -X --exclude-from --exclude -b -I --transform --strip-components --owner --group --format --rsh-command',
  },
  prepare: withDashes,
  run: tar,
};

// prettier-ignore
export const ARCHIVES: Programs = {
  'tar gtar bsdtar jar': TAR,
  'ar llvm-ar': { verbatim: true, run: ar },
  bestzip: PACKS,
  shar: { operands: ['member...'], recursive: true },
  restic: { options: { text: '-r --repo -e --exclude --tag', use: '-p --password-file' }, flags: { 'dry-run': '-n' }, subcommands: { backup: { run: restic } } },
  borg: { options: { text: '-e --exclude -C --compression' }, flags: { 'dry-run': '-n' }, subcommands: { create: { run: (call, { operands: [place = EMPTY, ...paths] }) => packInto(call, paths, place) } } },
  gpgtar: { operands: ['member...'], recursive: true, options: { archive: '-o --output', text: '-r --recipient -u' }, when: { '-d --decrypt -t --list-archive': { operands: ['extract'] } } },
  mksquashfs: { operands: ['member...', 'archive'], recursive: true, wordOptions: true, options: { text: '-comp -b -e' } },
  zip: { options: { password: '-P --password', text: '-b -n -t' }, flags: { recursive: '-r -R --recurse-paths', 'dry-run': '-sf -h' }, when: { '-d --delete': { operands: ['edit'], run: applyRoles } }, prepare: withoutPatterns, run: zip },
  unzip: { options: { folder: '-d', password: '-P' }, prepare: withoutPatterns, when: { '-l -t -v -Z': { operands: ['list'], run: applyRoles } }, run: unzip },
  zipinfo: { operands: ['list'] },
  '7z 7za 7zr 7zz rar unrar': {
    options: { folder: '-o', password: '-p', text: '-t -m -x -i -v' },
    // A bare `-p` asks for the password, and `-so` is one option.
    prepare: (argv) => argv.filter(({ text }) => !/^-(?:p|s[oi].*|ao.)$/.test(text)),
    subcommands: { 'a u': PACKS, 'x e': { operands: ['extract'] }, 'l t': { operands: ['list'] } },
  },
  cpio: { options: { text: '-F -O -I -H', folder: '-D' }, run: cpio },
  pax: { options: { text: '-x -s -f' }, when: { '-w': { operands: ['member...'], recursive: true } }, run: (call, args) => {
    for (const file of args.values('-f')) args.add(args.has('-w') ? 'archive' : 'extract', file);
    return applyRoles(call, args);
  } },
  ditto: {
    operands: ['copy...', 'target'], recursive: true,
    when: { '-c': { operands: ['member...', 'archive'] }, '-x': { operands: ['extract...', 'folder'] } },
  },
  hdiutil: { wordOptions: true, subcommands: { create: { operands: ['archive'], recursive: true, options: { member: '-srcfolder', archive: '-o', text: '-volname -format -size -fs' } } } },
  'zipfile tarfile': { when: { '-c --create': PACKS, '-e --extract': { operands: ['extract', 'folder'] } } },
};
