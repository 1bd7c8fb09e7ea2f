import { call, method, property, recursive, returning, type CallTable, type Library } from '../../inline/library.js';
import { madeFrom, mapText } from '../../inline/thing.js';
import { NETWORK_VERBS } from '../../inline/verbs/network.js';
import { looksUp } from '../../inline/verbs/process.js';
import type { VerbHandler } from '../../inline/verbs/verb.js';
import { startProgram } from '../../programs/openers.js';
import { splitArguments } from '../../programs/windows/words.js';
import { EMPTY } from '../../value.js';

/** The special folders that are not in the home directory under their own name. */
const SPECIAL_FOLDERS = new Map([
  ['userprofile', '~'],
  ['mydocuments', '~/Documents'],
  ['applicationdata', '~/AppData/Roaming'],
  ['localapplicationdata', '~/AppData/Local'],
  ['startup', '~/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Startup'],
]);

const specialFolder: VerbHandler = (_, { name }) =>
  mapText(name ?? madeFrom([]), (folder) => SPECIAL_FOLDERS.get(folder.toLowerCase()) ?? `~/${folder}`);

/** `Process.Start` takes a program, and all of its arguments as one line. */
const startProcess: VerbHandler = (machine, { args: [program, line] }) => {
  if (program === undefined || program.entries) return undefined;
  return { value: startProgram(machine.call, [program.value, ...splitArguments(line?.value ?? EMPTY)]) };
};

/** A COM client becomes the request that it opens, and later holds the response. */
const openRequest: VerbHandler = (machine, invocation) =>
  invocation.self && Object.assign(invocation.self, NETWORK_VERBS.prepare(machine, invocation));

/** The names are in lower case, as PowerShell ignores case. `New-Object T` is `[T]::new()`. */
const calls: CallTable = {
  '*': {
    'tostring trim trimend trimstart tolower toupper getnewclosure': method('same'),
    'fullname path providerpath value content': property(method('same')),
    'length count exists keys': property(call('measure')),
    'contains startswith endswith': call('measure'),
    replace: method('replace'),
    split: method('split'),
    substring: method('slice'),
    'getstring getbytes': call('same'),
    'write writeline send': call('put', 'data'),
    copyto: method('put', 'data', 'target'),
    read: method('readInto', 'data', 'variable'),
    invokescript: call('evaluate', 'data'),
    'add append': call('collect'),
    'getstream getrequeststream accepttcpclient': method('same'),
  },
  string: {
    isnullorempty: call('measure'),
    isnullorwhitespace: call('measure'),
    format: call('fill'),
    join: call('joinText', 'format', 'data'),
  },
  convert: { 'frombase64string fromhexstring': call('decode', 'data'), 'tobase64string tohexstring': call('encode') },
  'uri web.httputility net.webutility': { new: call('same'), 'escapedatastring urlencode': call('encode') },
  console: { 'write writeline': call('print') },
  scriptblock: { create: call('compile', 'data') },
  'reflection.assembly': { load: call('evaluate', 'data'), 'loadfile loadfrom': call('include', 'path') },
  environment: {
    getenvironmentvariable: call('getVariable', 'name'),
    getenvironmentvariables: call('getVariable'),
    setenvironmentvariable: call('setVariable', 'name', 'data'),
    getfolderpath: call(specialFolder, 'name'),
  },
  'io.path': {
    'combine join getfullpath': call('joinPath'),
    getdirectoryname: call('parent', 'path'),
    gettemppath: call('temporary'),
  },
  'io.file': {
    'readalltext readallbytes readalllines readlines openread opentext': call('read', 'path'),
    'writealltext writeallbytes writealllines': call('write', 'path', 'data'),
    'appendalltext appendalllines': call('append', 'path', 'data'),
    'create createtext openwrite appendtext': call('create', 'path'),
    copy: call('copy', 'path', 'target'),
    move: call('move', 'path', 'target'),
    delete: call('delete', 'path'),
    exists: call('list', 'path'),
  },
  'io.directory': {
    'getfiles getdirectories enumeratefiles exists': call('list', 'path'),
    createdirectory: call('makeFolder', 'path'),
    move: call('move', 'path', 'target'),
    delete: recursive(call('delete', 'path')),
  },
  'io.streamreader': { new: call('read', 'path') },
  'io.streamwriter': { new: call('create', 'path') },
  'io.compression.zipfile': {
    createfromdirectory: call('pack', 'path', 'target'),
    extracttodirectory: call('extract', 'path', 'target'),
  },
  'net.webclient net.http.httpclient': {
    'downloadstring downloaddata openread getasync getstringasync getbytearrayasync': call('request', 'url'),
    'downloadfile downloadfileasync': call('request', 'url', 'target'),
    // The method, where it is given, stands before the data: of two arguments in one role, the later counts.
    'uploadstring uploaddata uploadvalues': call('post', 'url', 'data', 'data'),
    'postasync putasync': call('post', 'url', 'data'),
    'uploadfile uploadfileasync': call('post', 'url', 'upload', 'upload'),
  },
  'net.webrequest net.httpwebrequest': { create: call('prepare', 'url') },
  'msxml2.xmlhttp msxml2.serverxmlhttp microsoft.xmlhttp winhttp.winhttprequest.5.1': {
    open: call(openRequest, 'method', 'url'),
  },
  'windows.security.credentials.passwordvault': { 'retrieve retrieveall': call(looksUp('keychain'), 'name') },
  'net.sockets.tcpclient net.sockets.udpclient': {
    'new connect': returning('net.sockets.tcpclient', call('connect', 'host', 'port')),
  },
  'net.sockets.tcplistener': { new: call('listen', 'port', 'port') },
  'net.dns': { 'gethostaddresses gethostentry resolve': call('resolve', 'host') },
  'diagnostics.process': { start: call(startProcess) },
  'wscript.shell': { 'run exec': call('shell', 'command') },
};

export const DOTNET: Library = { calls, keys: {}, environment: [] };

/** A type's name as the table has it. */
export function typeName(written: string): string {
  return written.toLowerCase().replace(/^(?:system\.)?(?:management\.automation\.)?/, '');
}
