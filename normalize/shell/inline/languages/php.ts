import type { InlineLanguage } from '../language.js';
import { call, property, type CallTable } from '../library.js';
import type { Syntax } from '../syntax.js';

const syntax: Syntax = {
  comment: /(?:#|\/\/).*|\/\*[^]*?(?:\*\/|$)|<\?php|\?>/y,
  name: /\$?[a-z_]\w*/iy,
  filler: /@|(?:new|return|else)\b/y,
  member: /\s*(?:->|::)/y,
  concatenation: '.',
  quotes: [
    { open: /'/y, raw: true },
    { open: /"/y, variables: true, code: /\{(?=\$)/y },
    { open: /`/y, variables: true, makes: 'command' },
  ],
  heredoc: /<<<['"]?\w+['"]?/y,
  lambda: /function\b[ \w]*/y,
  bareCall: /(?<=\b(?:echo|print|include|require|include_once|require_once)) *[\w"'`$]|(?<=\w) +\(/y,
};

const calls: CallTable = {
  '': {
    'echo print print_r var_dump var_export printf': call('print'),
    'file_get_contents file readfile parse_ini_file': call('read', 'path', 'unused', 'options'),
    file_put_contents: call('write', 'path', 'data'),
    touch: call('write', 'path'),
    mkdir: call('makeFolder', 'path'),
    fopen: call('open', 'path', 'mode'),
    'fwrite fputs socket_write': call('put', 'target', 'data'),
    'unlink rmdir': call('delete', 'path'),
    'scandir glob opendir file_exists is_file is_dir': call('list', 'path'),
    copy: call('copy', 'path', 'target'),
    rename: call('move', 'path', 'target'),
    'symlink link': call('link', 'path', 'target'),
    chmod: call('permit', 'path', 'mode'),
    chdir: call('changeDirectory', 'path'),
    'system exec shell_exec passthru popen ``': call('shell', 'command'),
    proc_open: call('spawn', 'command', 'stdin'),
    pcntl_fork: call('fork'),
    eval: call('evaluate', 'data'),
    'include require include_once require_once': call('include', 'path'),
    'base64_decode hex2bin gzinflate gzuncompress gzdecode str_rot13': call('decode', 'data'),
    'base64_encode json_encode http_build_query urlencode implode': call('encode'),
    getenv: call('getVariable', 'name'),
    sys_get_temp_dir: call('temporary'),
    getcwd: call('here'),
    'realpath trim': call('same'),
    dirname: call('parent', 'path'),
    sprintf: call('fill'),
    'isset empty strlen count': call('measure'),
    array: call('gather'),
    stream_context_create: call('same'),
    curl_init: call('make', 'url'),
    curl_setopt: call('option', 'target', 'name', 'data'),
    curl_setopt_array: call('option', 'target', 'options'),
    curl_exec: call('request', 'url'),
    'CURLFile curl_file_create': call('read', 'path'),
    'fsockopen pfsockopen': call('connect', 'host', 'port'),
    stream_socket_client: call('connect', 'address'),
    socket_connect: call('connect', 'variable', 'host', 'port'),
    stream_socket_server: call('listen', 'address'),
    'gethostbyname dns_get_record': call('resolve', 'host'),
    STDIN: property(call('input')),
  },
};

export const PHP: InlineLanguage = {
  syntax,
  calls,
  argv: { name: '$argv', first: 1 },
  environment: ['$_ENV', '$_SERVER'],
  // prettier-ignore
  keys: {
    http: 'options', content: 'data', header: 'headers',
    CURLOPT_URL: 'url', CURLOPT_POSTFIELDS: 'data', CURLOPT_INFILE: 'data', CURLOPT_HTTPHEADER: 'headers',
  },
};
