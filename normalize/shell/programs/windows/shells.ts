import type { Arguments } from '../../arguments.js';
import type { Call } from '../../call.js';
import { applyRoles } from '../../roles.js';
import { concat, EMPTY, literal, withText, type Value } from '../../value.js';
import { decoded } from '../encodings.js';
import type { Programs } from '../program.js';
import { joinArguments } from './words.js';

/** Any start of a name selects it; of several, the first here. */
const PARAMETERS = [
  'command',
  'file',
  'encodedcommand',
  'executionpolicy',
  'noprofile',
  'noninteractive',
  'nologo',
  'noexit',
  'windowstyle',
  'workingdirectory',
  'version',
  'inputformat',
  'outputformat',
  'configurationname',
];
const SHORT_NAMES: Readonly<Record<string, string>> = {
  ec: 'encodedcommand',
  ep: 'executionpolicy',
  wd: 'workingdirectory',
};
const VALUED = '-encodedcommand -executionpolicy -windowstyle -version -inputformat -outputformat -configurationname';

/** Spells out PowerShell's own parameters, which end where the command or the script starts. */
function spellOut(argv: readonly Value[]): Value[] {
  const words = argv.slice(0, 1);
  for (let word = argv[1]; word !== undefined; word = argv[words.length]) {
    const written = /^(?:--?|\/)([a-z]+)$/i.exec(word.text)?.[1]?.toLowerCase();
    if (written === undefined) break;
    const name = `-${SHORT_NAMES[written] ?? PARAMETERS.find((full) => full.startsWith(written)) ?? written}`;
    words.push(withText(word, name));
    if (name === '-command' || name === '-file') break;
    if (name === '-workingdirectory' || VALUED.includes(name)) words.push(argv[words.length] ?? EMPTY);
  }
  return [...words, literal('--'), ...argv.slice(words.length)];
}

function powershell(call: Call, args: Arguments): Value {
  const [encoded] = args.values('-encodedcommand');
  if (encoded !== undefined) return call.interpret('powershell', decoded(encoded));
  const [first] = args.operands;
  const isScript = args.has('-file') || (!args.has('-command') && /^[^;|]*\.ps1$/i.test(first?.text ?? ''));
  if (first === undefined || first.text === '-' || isScript) return applyRoles(call, args);
  return call.interpret('powershell', concat(args.operands, ' '));
}

function cmd(call: Call, args: Arguments): Value {
  const start = args.operands.findIndex(({ text }) => /^(?:\/\/?|-)[ckr]/i.test(text));
  const [flag, ...rest] = start === -1 ? [] : args.operands.slice(start);
  if (flag === undefined) return applyRoles(call, args);
  const attached = flag.text.replace(/^\W+./, '');
  const line = joinArguments(attached === '' ? rest : [withText(flag, attached), ...rest]);
  return call.interpret('cmd', line);
}

// prettier-ignore
export const SHELLS: Programs = {
  'powershell pwsh powershell_ise': {
    operands: ['script'], language: 'powershell', wordOptions: true, prepare: spellOut, run: powershell,
    options: { text: VALUED, directory: '-workingdirectory' },
  },
  cmd: { verbatim: true, language: 'cmd', run: cmd },
  wsl: { operands: ['command'], options: { text: '-d --distribution -u --user --unregister --install -t --terminate --export --import', directory: '--cd' } },
};
