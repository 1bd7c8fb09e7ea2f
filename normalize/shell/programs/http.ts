import { isUrl, parseDestination } from '../../destination.js';
import type { Arguments } from '../arguments.js';
import type { Call } from '../call.js';
import { read, STANDARD_STREAM, touch, write } from '../effects/files.js';
import { carriedBy, fetch, payload, send } from '../effects/network.js';
import { noteSecretParts } from '../effects/secrets.js';
import { concat, EMPTY, literal, PROGRAM_OUTPUT, unknown, withText, type Value } from '../value.js';
import type { Programs } from './program.js';

interface Request {
  readonly urls: readonly Value[];
  readonly body: readonly Value[];
  readonly headers: readonly Value[];
  /** Where the response to the URL at this place is saved. Undefined where it is printed. */
  readonly saveTo: (url: Value, index: number) => Value | undefined;
}

const AUTHENTICATION = /^(?:(?:proxy-)?authorization|cookie|[\w-]{0,40}(?:key|token|secret|auth)[\w-]{0,40}) ?:/i;

/** What a header gives away. A token from a variable or a vault in an authentication header is no sent data. */
function carriedByHeader(call: Call, header: Value): Value | undefined {
  if (header.text[0] === '@') return payload(call, header);
  const carried = carriedBy(concat([literal(' '), header]));
  if (carried === undefined || !AUTHENTICATION.test(header.text)) return carried;
  // A file counts only where the statement itself substitutes it, and not through a variable that holds a token.
  const direct = /\$\(|`/.test(call.spelling ?? '');
  const beyond = carried.sources.filter(({ path, name }) => (direct && path !== undefined) || name === '*');
  return beyond.length === 0 ? undefined : unknown(beyond);
}

export function request(call: Call, { urls, body, headers, saveTo }: Request): Value {
  const carried = headers.flatMap((header) => carriedByHeader(call, header) ?? []);
  const data = concat([...body, ...carried]);
  const outputs = urls.map((url, index) => {
    let response: Value;
    if (url.text.startsWith('file:')) {
      if (body.length > 0) write(call, url, data, 'copy');
      response = body.length > 0 ? EMPTY : read(call, url, 'show');
    } else if (body.length > 0) {
      response = send(call, url.text, concat([data, carriedBy(url) ?? EMPTY]), 'http');
    } else {
      response = fetch(call, url, 'http');
      if (carried.length > 0) send(call, url.text, data, 'http');
    }
    const path = saveTo(url, index);
    if (path === undefined || /^(?:-|\/dev\/stdout)$/.test(path.text)) return response;
    write(call, path, response);
    return PROGRAM_OUTPUT;
  });
  return concat(outputs);
}

/** The name that a download gets from its URL, in `folder`. */
function remoteName(url: Value, folder: Value | undefined): Value {
  const name =
    url.text
      .replace(/^[a-z]+:\/\/|[?#].*/gis, '')
      .split('/')
      .slice(1)
      .at(-1) || 'index.html';
  return literal(folder === undefined ? name : `${folder.text}/${name}`);
}

function prepareFiles(call: Call, args: Arguments): void {
  for (const path of args.of('use')) touch(call, 'use', path);
  for (const path of args.of('load')) read(call, path, 'load');
  for (const path of args.of('create')) write(call, path);
}

/** A request over a local socket stays here, whatever its URL says. One for this machine may be led elsewhere. */
function rerouted(url: Value, args: Arguments): Value {
  const withHost = (host: string): Value =>
    withText(
      url,
      url.text.replace(/^(\w+:\/\/)?[^/?#]*/, (_, scheme = '') => scheme + host),
    );
  if (args.has('--unix-socket', '--abstract-unix-socket')) return withHost('localhost');
  const [route] = args.values('--resolve', '--connect-to', '-x', '--proxy', '--socks5', '--socks5-hostname');
  if (route === undefined || parseDestination(url.text)['destination.scope'] !== 'loopback') return url;
  return withHost(route.text.replace(/^\w+:\/\/|^[^:]*:\d*:/, ''));
}

function curl(call: Call, args: Arguments): Value {
  prepareFiles(call, args);
  // An API key often stands as the user, with no password.
  noteSecretParts(call.shell, /((?<=:).+|^[^:]+(?=:$))/s, args.values('-u', '--user', '-U', '--proxy-user'));
  noteSecretParts(call.shell, /=(.+)/s, args.values('-b', '--cookie'));
  const forms = args.values('-F', '--form').map((field) => withText(field, field.text.replace(/^([^=]*)=</, '$1=@')));
  const body = [
    ...args.of('upload').map((path) => read(call, path.text === '.' ? STANDARD_STREAM : path, 'upload')),
    ...[...args.of('data'), ...forms].map((value) => payload(call, value)),
    ...args.values('--data-raw', '--form-string'),
  ];
  const headers = [
    ...args.values('-H', '--header', '-A', '--user-agent', '-e', '--referer', '-b', '--cookie'),
    ...args.values('--url-query', '--variable').map((value) => payload(call, value)),
  ];
  // With `-G` the data is a query, which is sent data only if it holds a file or a secret.
  const query = args.has('-G', '--get');
  const outputs = args.values('-o', '--output');
  const [folder] = args.values('--output-dir');
  const named = args.has('-O', '--remote-name', '--remote-name-all');
  const saveTo = (url: Value, index: number): Value | undefined => {
    const path = outputs[index];
    if (path === undefined) return named ? remoteName(url, folder) : undefined;
    return folder === undefined ? path : concat([folder, path], '/');
  };
  const urls = [...args.operands, ...args.values('--url', '--expand-url')].map((url) => rerouted(url, args));
  if (urls.length === 0 && args.has('-K', '--config')) urls.push(EMPTY);
  return request(call, { urls, body: query ? [] : body, headers: query ? [...headers, ...body] : headers, saveTo });
}

function wget(call: Call, args: Arguments): Value {
  prepareFiles(call, args);
  const body = [...args.of('upload').map((path) => read(call, path, 'upload')), ...args.of('data')];
  const [output] = args.values('-O', '--output-document', '--out');
  const [folder] = args.values('-P', '--directory-prefix', '--dir');
  const saveTo = (url: Value): Value | undefined =>
    args.has('--spider') ? undefined : (output ?? remoteName(url, folder));
  const urls = args.operands.length === 0 && args.roles.has('load') ? [EMPTY] : args.operands;
  return request(call, { urls, body, headers: args.values('--header', '-U', '--user-agent', '--referer'), saveTo });
}

/** HTTPie: `http [METHOD] URL [Header:value] [query==value] [field=value] [field@file]`. */
function httpie(call: Call, args: Arguments): Value {
  const [given = EMPTY, ...items] = args.operands.slice(
    /^[A-Z]+$/i.test(args.operands[0]?.text ?? '') && args.operands.length > 1 ? 1 : 0,
  );
  const url = given.text[0] === ':' ? withText(given, `localhost${given.text}`) : given;
  const isHeader = ({ text }: Value): boolean => /^[\w-]+(?::(?!=)|==)/.test(text);
  const fields = [...items.filter((item) => !isHeader(item)), ...args.of('data')].map((item) =>
    payload(call, withText(item, item.text.replace(/^([\w-]+)@/, '$1=@'))),
  );
  const body = call.stdin === undefined || args.has('-I', '--ignore-stdin') ? fields : [...fields, call.stdin];
  const saveTo = (): Value | undefined =>
    args.values('-o', '--output')[0] ?? (args.has('-d', '--download') ? remoteName(url, undefined) : undefined);
  const secure = call.name.endsWith('s') && !isUrl(url.text);
  return request(call, {
    urls: [secure ? withText(url, `https://${url.text}`) : url],
    body,
    headers: items.filter(isHeader),
    saveTo,
  });
}

// prettier-ignore
export const HTTP: Programs = {
  'curl curlie': {
    options: {
      text: '-H --header -X --request -o --output --output-dir --url -u --user -A --user-agent -e --referer -b --cookie -F --form --form-string --data-raw -m --max-time --connect-timeout -w --write-out -x --proxy -U --proxy-user --noproxy --socks5 --socks5-hostname --retry --retry-delay --retry-max-time --resolve --connect-to -r --range -C --continue-at --limit-rate --max-redirs --max-filesize --proto --proto-redir --interface -z -y -Y -Q --quote --mail-from --mail-rcpt --aws-sigv4 --ciphers --url-query --variable --expand-url',
      data: '-d --data --data-binary --data-ascii --data-urlencode --json --expand-data --expand-json',
      upload: '-T --upload-file',
      use: '-E --cert --key --cacert --capath --netrc-file --unix-socket --abstract-unix-socket',
      load: '-K --config',
      create: '-c --cookie-jar -D --dump-header --trace --trace-ascii --stderr',
      password: '--oauth2-bearer --pass',
    },
    flags: { 'dry-run': '-h -V -M' },
    run: curl,
  },
  'wget wget2': {
    options: {
      text: '-O --output-document -P --directory-prefix --header -U --user-agent --referer --method -t --tries -T --timeout -w --wait -l --level -A -R -D -e --user --limit-rate',
      data: '--post-data --body-data', upload: '--post-file --body-file', load: '-i --input-file', create: '-o --output-file -a',
      use: '--certificate --private-key --ca-certificate --load-cookies', password: '--password --http-password --ftp-password',
    },
    flags: { 'dry-run': '-h -V' },
    run: wget,
  },
  aria2c: { options: { text: '-x -s -j --out --dir --header', load: '-i' }, prepare: (argv) => argv.map((word) => (word.text === '-o' ? literal('--out') : word.text === '-d' ? literal('--dir') : word)), run: wget },
  'http https xh xhs httpie': { options: { text: '-o --output -A --auth-type --timeout --session -p --print', password: '-a --auth', data: '--raw' }, flags: { 'dry-run': '--offline' }, run: httpie },
  'lynx w3m links elinks lwp-request fetch': { operands: ['fetch...'], protocol: 'http', wordOptions: true, options: { write: '-o' } },
  'yt-dlp youtube-dl gallery-dl': { store: 'browser', options: { lookup: '--cookies-from-browser', use: '--cookies', password: '-p --password' } },
  'lwp-download': { operands: ['fetch', 'write'], protocol: 'http' },
  'ab hey wrk': { operands: ['fetch'], protocol: 'http', options: { text: '-n -c -t -d -H -m -z -T -p' } },
  grpcurl: { operands: ['send'], wordOptions: true, options: { data: '-d', text: '-H -proto -import-path' }, protocol: 'grpc' },
};
