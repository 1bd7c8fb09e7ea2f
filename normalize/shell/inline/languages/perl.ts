import type { InlineLanguage } from '../language.js';
import { call, property, recursive, returning, type CallTable } from '../library.js';
import type { Syntax } from '../syntax.js';

const syntax: Syntax = {
  comment: /#.*/y,
  name: /(?:\$#|[$@%])?[a-z_]\w*(?:::\w+)*|\$[^\s{$]/iy,
  filler: /(?:new|my|our|local|return|do|else|use)\b/y,
  member: /\s*->/y,
  concatenation: '.',
  quotes: [
    { open: /'|q[^\w\s=,;)]/y, raw: true },
    { open: /"|qq[^\w\s]/y, variables: true },
    { open: /`|qx[^\w\s]/y, variables: true, makes: 'command' },
    { open: /qw[^\w\s]/y, makes: 'words' },
    { open: /\/|(?:m|qr)[^\w\s=;)}]/y, makes: 'pattern' },
    { open: /(?:s|tr|y)[^\w\s=;)}]/y, makes: 'substitution' },
    { open: /<(?=\$?\w*>)/y, makes: 'handle' },
  ],
  heredoc: /<<~?['"]?[A-Z_]+['"]?/y,
  loop: /for(?:each)? +(?:my +)?\$\w+ */y,
  lambda: /sub\b[ \w]*/y,
  bareCall:
    /(?<![A-Z]|\b(?:if|unless|while|until|for|foreach))(?: +(?!(?:if|unless|while|for|foreach|and|or|x|eq|ne)\b)[\w(<%]| *["'`$@])/y,
};

const calls: CallTable = {
  '': {
    'print say printf': call('print'),
    open: call('openHandle', 'variable', 'mode', 'path'),
    opendir: call('list', 'unused', 'path'),
    'glob stat': call('list', 'path'),
    'unlink rmdir': call('delete', 'path'),
    'rmtree remove_tree': recursive(call('delete', 'path')),
    'copy cp': call('copy', 'path', 'target'),
    'rename move mv': call('move', 'path', 'target'),
    'symlink link': call('link', 'path', 'target'),
    chmod: call('permit', 'mode', 'path'),
    chdir: call('changeDirectory', 'path'),
    read_file: call('read', 'path'),
    write_file: call('write', 'path', 'data'),
    'system exec': call('spawn'),
    '``': call('shell', 'command'),
    fork: call('fork'),
    eval: call('evaluate', 'data'),
    'encode_base64 join': call('encode'),
    'IO::Socket::INET IO::Socket::SSL': call('connect', 'address', 'address'),
    decode_base64: call('decode', 'data'),
    pack: call('decode', 'unused', 'data'),
    sprintf: call('fill'),
    inet_aton: call('same'),
    'defined exists length keys': call('measure'),
    'get getprint': call('request', 'url'),
    'getstore mirror': call('request', 'url', 'target'),
    'sockaddr_in pack_sockaddr_in': call('make', 'port', 'host'),
    connect: call('connect', 'variable', 'options'),
    bind: call('listen', 'variable', 'options'),
    'send syswrite': call('put', 'target', 'data'),
    gethostbyname: call('resolve', 'host'),
    'STDIN $_': property(call('input')),
  },
  '*': { 'print send': call('put', 'data'), fdopen: call('wire', 'data') },
  'LWP::UserAgent HTTP::Tiny': { new: returning('client', call('make')) },
  client: {
    'get head': call('request', 'url'),
    mirror: call('request', 'url', 'target'),
    'post put post_form': call('post', 'url', 'data'),
  },
  'IO::Socket::INET IO::Socket::SSL': { new: call('connect', 'address', 'address') },
};

export const PERL: InlineLanguage = {
  syntax,
  calls,
  callsByName: true,
  environment: ['$ENV', '%ENV'],
  keys: { PeerAddr: 'host', PeerHost: 'host', PeerPort: 'port', Content: 'data' },
  canonical: (name) => name.replace(/^(?:LWP::Simple|MIME::Base64|File::\w+)::/, ''),
};
