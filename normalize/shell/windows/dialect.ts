import type { CommandContext } from '../command.js';
import { isCmdlet } from './is-cmdlet.js';

type Dialect = NonNullable<CommandContext['dialect']>;

/** Nearly every POSIX command fails this one search, and then costs nothing more. */
const HINT =
  /[a-z]-[A-Z]| -[A-Z][a-z]{2}|[:~.E]\\[\w.$*]|\.[a-z]{3,7}\\[\w*]|%\w+%|%\w in|\]::|\$(?:[Ee]nv:|ENV:|PROFILE|null)|nul\b|\b(?:i(?:ex|wr|rm)|IEX|gci|(?:[gs]et|new|invoke|remove|copy|compress)-[a-z]{4,}|(?:rd|del|rmdir|dir) \/[a-zA-Z])\b|^&/;

const QUOTED = /'[^']*'|"(?:\\"(?![\s;|)]|$)|[^"])*"|(?<!\S)#.*/g;
/** What tells the dialect even between double quotes. */
const EXPANSION = /(?<!\\)\$env:|(?<=^"|@)%\w+%(?=[\\/"])/i;

function atStart(pattern: string, flags = 'i'): RegExp {
  return new RegExp(String.raw`(?:^|[;|&({=\n])[ \t]*(?:${pattern})`, flags);
}

const VERB_AND_NOUN = atStart(String.raw`([a-z]+-[a-z]+)(?![\w./-])`, 'gi');
const CMDLET_CASE = /^[A-Z][a-z]+(?:To|From|Each)?-[A-Z]/;
const POWERSHELL = [
  /\$env:|\[[\w.]+\]::|> ?\$null\b|^& /i,
  atStart(
    String.raw`(?:ls|dir|cat|cp|mv|rm) [^;|&\n]{0,200}?(?<= )-(?:Recurse|Force|Include|Filter|Path|Destination|Raw)\b`,
    '',
  ),
  /(?:> ?|notepad )\$PROFILE\b/,
  atStart(String.raw`(?:iwr|irm|gci) |iex ?(?:[($";]|$)|\$\w+ = `),
];
const CMD = [
  /%\w in ?\(|> ?nul\b/i,
  /%[A-Z_]{3,}%|%[a-z]{4,}%\\/,
  atStart(String.raw`(?:cd|dir|del|erase|rd|rmdir|copy|move) /[a-z](?:/[a-z])* |set \w+=|if (?:not )?exist |@echo`),
];
/** What neither of the others can run. */
const POSIX = /<<|; ?(?:then|do|fi|done)\b/;
const LIKELY_POSIX = [
  /\/dev\/null|(?:^|[&\n] ?)[A-Za-z_]\w*=/,
  atStart(String.raw`(?:export|source|unset) |\[\[? `, ''),
];
/** Unquoted, a POSIX shell would lose its backslashes. */
const WINDOWS_PATH = /(?:^|[\s=@>])(?:[a-zA-Z]:|~|\.{1,2}|\$HOME)\\[\w.$*]/;
const IN_DOT_FOLDER = /[\s=@>]\.(?:cursor|claude|codex|copilot|gemini|github|ssh|aws|kube)\\[\w*]/;
const FOLDER_IN_QUOTES = /\w\\\w+\\"(?: |$)/;
const TYPES_A_FILE = /^type "[a-z]:\\/i;
/** On Windows, these settle it. A line with none of them means the same in PowerShell and in Git Bash. */
const ON_WINDOWS = [
  /[\w:]\\|\\\w|\$PROFILE|`/i,
  atStart(String.raw`(?:type|copy|move|del|erase|rd|ren|dir|start|gc|gi|ni|ri|sc|ac|sls|cpi|saps)\s`),
];
/** Code for PowerShell, with no escape of an outer shell's. Only cmd hands its variables on as they are. */
const POWERSHELL_ONE_LINER = /^(?:powershell|pwsh)(?:\.exe)? [^'"\n]*"(?:(?![\\`]\$|`")[^\n])*"$/i;

/** The shell that a command line is written for. Quoted text says little, as it may be code for another. */
export function dialectOf(command: string, { dialect, windows }: CommandContext): Dialect {
  if (dialect !== undefined) return dialect;
  if (windows !== true && !HINT.test(command)) return 'posix';
  if (POWERSHELL_ONE_LINER.test(command)) return 'cmd';
  const bare = command.replace(QUOTED, (text) => (text[0] === '"' && EXPANSION.exec(text)?.[0]) || '""');
  const shows = (signs: readonly RegExp[]): boolean => signs.some((sign) => sign.test(bare));
  if (POSIX.test(bare) && !startsAsPowerShell(bare)) return 'posix';
  if (shows(POWERSHELL) || hasCmdlet(bare)) return 'powershell';
  if (shows(LIKELY_POSIX)) return 'posix';
  if (shows(CMD)) return 'cmd';
  const isWindows = WINDOWS_PATH.test(bare) || IN_DOT_FOLDER.test(bare) || TYPES_A_FILE.test(command);
  return isWindows || (windows === true && (shows(ON_WINDOWS) || FOLDER_IN_QUOTES.test(command)))
    ? 'powershell'
    : 'posix';
}

function startsAsPowerShell(text: string): boolean {
  return /^\$\w+(?::\w+)? ?=/.test(text) || hasCmdlet(/^\S*/.exec(text)?.[0] ?? '');
}

function hasCmdlet(text: string): boolean {
  for (const [, name = ''] of text.matchAll(VERB_AND_NOUN)) {
    if (CMDLET_CASE.test(name) || isCmdlet(name)) return true;
  }
  return false;
}
