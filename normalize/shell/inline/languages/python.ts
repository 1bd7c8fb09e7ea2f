import { set } from '../../effects/settings.js';
import { registryName } from '../../programs/windows/registry.js';
import type { InlineLanguage } from '../language.js';
import { call, method, property, recursive, returning, type CallTable } from '../library.js';
import type { Syntax } from '../syntax.js';
import { spelled, textOf, textThing } from '../thing.js';
import { readsByDefault } from '../verbs/files.js';
import { uploadsBy } from '../verbs/network.js';
import { looksUp } from '../verbs/process.js';
import type { VerbHandler } from '../verbs/verb.js';

const syntax: Syntax = {
  comment: /#.*/y,
  name: /[a-z_]\w*/iy,
  filler: /(?:await|async(?! def)|with|return|yield|lambda|assert|raise)\b/y,
  member: /\s*\.(?=[a-z_])/iy,
  concatenation: '+',
  quotes: [
    { open: /(?:fr|rf)(?:"""|'''|["'])/iy, raw: true, code: /\{/y, formats: true },
    { open: /f(?:"""|'''|["'])/iy, code: /\{/y, formats: true },
    { open: /(?:b?r|rb)(?:"""|'''|["'])/iy, raw: true },
    { open: /[bu]?(?:"""|'''|["'])/iy },
  ],
  loop: /for[ (][\w, (]{1,80}?\)? in\b/y,
  lambda: /(?:async )?def \w+ */y,
  indents: true,
  namedArguments: true,
  imports: { statement: /(?:from +[\w.]+ +)?import +(?:\([\w\s,]*\)|[\w., *]+)/y, names: importedNames },
};

function importedNames(statement: string): [string, string][] {
  const module = /^from +(\S+)/.exec(statement)?.[1];
  const imported = statement.slice(statement.search(/\bimport /) + 'import '.length);
  return imported.split(',').map((item) => {
    const [name = '', , alias = name] = item.match(/[\w.*]+/g) ?? [];
    return [alias, module === undefined ? name : `${module}.${name}`];
  });
}

const path = returning('path', method('joinPath'));

/** A key is its path, from a hive such as `winreg.HKEY_CURRENT_USER` or from another key. */
const openRegistryKey: VerbHandler = (_, { target, path }) =>
  textThing(`${target?.name?.replace('winreg.', '') ?? textOf(target)}/${textOf(path)}`);

const setRegistryValue: VerbHandler = ({ call }, { target, name, data }) => {
  set(call, 'registry', registryName(textOf(target), name?.value) ?? '', data && spelled(data.value).text);
  return undefined;
};

const calls: CallTable = {
  '': {
    open: call('open', 'path', 'mode'),
    'exec eval': call('evaluate', 'data'),
    execfile: call('include', 'path'),
    'str repr bytes dict list sorted compile': call('same'),
    'len bool type hash any all isinstance': call('measure'),
    'print pprint.pprint sys.stdout.write sys.stderr.write': call('print'),
    '__import__ importlib.import_module': call('import', 'name'),
    input: call('input'),
    'sys.stdin': property(call('input')),
  },
  '*': {
    'write writelines send sendall communicate': call('put', 'data'),
    sendto: call('put', 'data', 'address'),
    'append extend add update': call('collect', 'data'),
    'strip rstrip lstrip encode decode copy items makefile fileno': method('same'),
    'keys startswith endswith count hexdigest': call('measure'),
    join: method('joinText', 'format', 'data'),
    'format %': method('fill'),
    split: method('split'),
    slice: method('slice'),
    replace: method('replace'),
    // Only the clouds' clients have methods of these names.
    'upload_file upload_from_filename': call(uploadsBy('https'), 'upload'),
    'upload_fileobj put_object upload_from_file upload_from_string upload_blob': call(uploadsBy('https'), 'data'),
    access_secret_version: call(looksUp('gcp-secrets')),
  },
  'io codecs gzip': { open: call('open', 'path', 'mode') },
  os: {
    open: call('open', 'path', 'mode'),
    'remove unlink rmdir removedirs': call('delete', 'path'),
    'listdir scandir stat': call('list', 'path'),
    walk: recursive(call('walk', 'path')),
    truncate: call('write', 'path'),
    'mkdir makedirs': call('makeFolder', 'path'),
    'rename replace': call('move', 'path', 'target'),
    'symlink link': call('link', 'path', 'target'),
    chmod: call('permit', 'path', 'mode'),
    chdir: call('changeDirectory', 'path'),
    getcwd: call('here'),
    'system popen': call('shell', 'command'),
    'execl execlp execv execvp execve': call('spawn', 'unused', 'command'),
    fork: call('fork'),
    dup2: call('wire', 'data'),
    getenv: call('getVariable', 'name'),
    putenv: call('setVariable', 'name', 'data'),
  },
  environment: { get: call('getVariable', 'name'), 'setdefault pop': call('setVariable', 'name', 'data') },
  'os.path': {
    'join expanduser abspath realpath normpath': call('joinPath'),
    expandvars: call('expandVariable', 'path'),
    dirname: call('parent', 'path'),
    'exists isfile isdir getsize getmtime': call('list', 'path'),
  },
  glob: { 'glob iglob': call('list', 'path') },
  tempfile: { gettempdir: call('temporary') },
  pathlib: {
    'Path PurePath PosixPath WindowsPath': returning('path', call('joinPath')),
    'Path.home': returning('path', call('home')),
    'Path.cwd': returning('path', call('here')),
  },
  path: {
    '/ joinpath expanduser resolve absolute': path,
    parent: property(returning('path', method('parent', 'path'))),
    open: method('open', 'path', 'mode'),
    'read_text read_bytes': method('read', 'path'),
    'write_text write_bytes touch': method('write', 'path', 'data'),
    mkdir: method('makeFolder', 'path'),
    'unlink rmdir': method('delete', 'path'),
    'exists is_file is_dir stat': method('list', 'path'),
    'iterdir glob': returning('path', method('list', 'path', 'name')),
    rglob: returning('path', recursive(method('list', 'path', 'name'))),
    'rename replace': method('move', 'path', 'target'),
    symlink_to: method('link', 'target', 'path'),
    chmod: method('permit', 'path', 'mode'),
  },
  shutil: {
    'copy copy2 copyfile': call('copy', 'path', 'target'),
    copytree: recursive(call('copy', 'path', 'target')),
    move: call('move', 'path', 'target'),
    rmtree: recursive(call('delete', 'path')),
    make_archive: call('pack', 'target', 'format', 'path'),
    unpack_archive: call('extract', 'path', 'target'),
    copyfileobj: call('put', 'data', 'target'),
  },
  'json pickle yaml toml': { 'dump safe_dump': call('put', 'data', 'target'), dumps: call('encode') },
  'urllib.parse': { 'urlencode quote quote_plus': call('encode') },
  tarfile: { 'open TarFile': returning('archive', call('openArchive', 'path', 'mode')) },
  zipfile: { ZipFile: returning('archive', call('openArchive', 'path', 'mode')) },
  archive: { 'add write': call('store', 'path'), extractall: call('extract', 'target') },
  sqlite3: { connect: call('read', 'path') },
  configparser: { 'ConfigParser RawConfigParser': returning('settings', call('make')) },
  settings: { read: call('read', 'path') },
  'boto3 boto3.session botocore.session aws': {
    'client Session get_session': returning('aws', call('make')),
    get_credentials: call(looksUp('aws')),
    get_secret_value: call(looksUp('aws-secrets')),
  },
  paramiko: { SSHClient: returning('ssh', call('make')) },
  ssh: {
    connect: call('option', 'host'),
    open_sftp: returning('ssh', method('same')),
    put: call(uploadsBy('sftp'), 'upload'),
    putfo: call(uploadsBy('sftp'), 'data'),
  },
  netrc: { netrc: call(readsByDefault('~/.netrc'), 'path') },
  'browser_cookie3 browsercookie rookiepy': {
    'load chrome chromium brave edge firefox safari': call(looksUp('browser')),
  },
  winreg: {
    'OpenKey OpenKeyEx CreateKey CreateKeyEx': call(openRegistryKey, 'target', 'path'),
    SetValueEx: call(setRegistryValue, 'target', 'name', 'unused', 'unused', 'data'),
  },
  'pickle dill': { loads: call('unpickle', 'data') },
  dotenv: { dotenv_values: call(readsByDefault('.env'), 'path') },
  keyring: { 'get_password get_credential': call(looksUp('keychain'), 'name') },
  runpy: { run_path: call('include', 'path') },
  subprocess: {
    'run call check_call check_output Popen': call('spawn', 'command'),
    'getoutput getstatusoutput': call('shell', 'command'),
  },
  pty: { spawn: call('spawn', 'command') },
  shlex: { split: call('split'), quote: call('same') },
  'base64 binascii': {
    'b64decode urlsafe_b64decode b32decode b16decode b85decode decodebytes a2b_base64 unhexlify': call(
      'decode',
      'data',
    ),
    'b64encode urlsafe_b64encode b32encode hexlify': call('encode'),
  },
  'bytes bytearray': { fromhex: call('decode', 'data') },
  codecs: { decode: call('decode', 'data', 'format') },
  'zlib gzip marshal': { 'decompress loads': call('decode', 'data'), compress: call('encode') },
  'urllib.request urllib2 urllib': {
    urlopen: call('request', 'url', 'data'),
    urlretrieve: call('request', 'url', 'target'),
    Request: call('make', 'url', 'data', 'headers'),
  },
  'requests httpx aiohttp urllib3 client': {
    'get head options delete': call('request', 'url'),
    'post put patch': call('post', 'url', 'data'),
    'request stream': call('request', 'method', 'url', 'data'),
    'Session session Client AsyncClient ClientSession PoolManager': returning('client', call('make')),
  },
  'http.client httplib': { 'HTTPConnection HTTPSConnection': returning('client', call('make', 'host', 'port')) },
  'http.server socketserver': { 'HTTPServer ThreadingHTTPServer TCPServer': call('listen', 'address') },
  'smtplib ftplib': { 'SMTP SMTP_SSL FTP FTP_TLS': returning('socket', call('connect', 'host', 'port')) },
  socket: {
    socket: returning('socket', call('make')),
    'connect connect_ex create_connection': returning('socket', call('connect', 'address')),
    'bind create_server': returning('socket', call('listen', 'address')),
    'gethostbyname getaddrinfo': call('resolve', 'host'),
    'storbinary storlines': call('put', 'unused', 'data'),
    sendmail: call('put', 'unused', 'unused', 'data'),
  },
};

export const PYTHON: InlineLanguage = {
  syntax,
  calls,
  argv: { name: 'sys.argv', first: 1 },
  environment: ['os.environ'],
  // prettier-ignore
  keys: {
    file: 'path', src: 'path', root_dir: 'path', dst: 'target', filename: 'target', base_name: 'target',
    json: 'data', body: 'data', content: 'data', files: 'data', params: 'headers', cookies: 'headers',
    args: 'command', input: 'stdin', cwd: 'directory', base_url: 'host',
    endpoint_url: 'host', hostname: 'host', Filename: 'upload', Body: 'data', SecretId: 'name',
  },
};
