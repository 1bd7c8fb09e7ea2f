import type { Arguments } from '../../arguments.js';
import type { Call } from '../../call.js';
import { read, write } from '../../effects/files.js';
import { contact, fetch, send, withPort } from '../../effects/network.js';
import { concat, EMPTY, literal, originOf, PROGRAM_OUTPUT, type Value } from '../../value.js';
import { request } from '../http.js';
import type { Cmdlets } from './cmdlet.js';

function webRequest(call: Call, args: Arguments): Value {
  const [url = EMPTY] = args.operands;
  const parts = [
    ...args.values('-infile').map((path) => read(call, path, 'upload')),
    ...(call.stdin ? [call.stdin] : []),
  ];
  // Without a method, a body is only the query of a GET.
  const hasBody =
    parts.length > 0 && (args.has('-method', '-custommethod', '-infile') || originOf(concat(parts)) !== 'literal');
  const saveTo = (): Value | undefined => args.values('-outfile')[0];
  return request(call, { urls: [url], body: hasBody ? parts : [], headers: args.values('-headers'), saveTo });
}

function bitsTransfer(call: Call, args: Arguments): Value {
  const [source = EMPTY] = args.operands;
  const [target = literal('.')] = args.values('-destination');
  if (/^upload/i.test(args.values('-transfertype')[0]?.text ?? ''))
    return send(call, target.text, read(call, source, 'upload'));
  write(call, target, fetch(call, source));
  return EMPTY;
}

function sendMail(call: Call, args: Arguments): Value {
  const attachments = args.values('-attachments').map((path) => read(call, path, 'upload'));
  return send(call, args.values('-smtpserver')[0]?.text ?? '', concat([...attachments, call.stdin ?? EMPTY]), 'smtp');
}

function connects(call: Call, args: Arguments): Value {
  const [port] = args.values('-port');
  for (const { text } of args.operands) contact(call, 'connect', withPort(text, port?.text), 'tcp');
  return PROGRAM_OUTPUT;
}

/** Cmdlets that reach another machine. */
// prettier-ignore
export const NETWORK_CMDLETS: Cmdlets = {
  'invoke-webrequest invoke-restmethod': {
    positions: '-uri', input: '-body -form', switches: '-usebasicparsing -skipcertificatecheck', run: webRequest,
    options: { text: '-method -custommethod -outfile -infile -headers -contenttype -useragent -timeoutsec -proxy', password: '-token' },
  },
  'start-bitstransfer': { positions: '-source -destination', options: { text: '-transfertype' }, run: bitsTransfer },
  'send-mailmessage': { positions: '-to -subject', input: '-body', options: { text: '-smtpserver -attachments -from' }, run: sendMail },
  'write-s3object': { positions: '-bucketname -key -file', operands: ['send'], options: { upload: '-file -folder' }, protocol: 's3' },
  'set-azstorageblobcontent': { positions: '-file -container', operands: ['upload'], defaults: { send: '' }, protocol: 'az' },
  'test-netconnection test-connection': { positions: '-computername|-targetname', options: { text: '-port -count' }, run: connects },
  'resolve-dnsname': { positions: '-name', operands: ['fetch'], options: { text: '-type -server' }, protocol: 'dns' },
  'enter-pssession new-pssession': { positions: '-computername', operands: ['connect...'], protocol: 'winrm' },
};
