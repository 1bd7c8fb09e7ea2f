import type { InlineLanguage } from '../language.js';
import { call, type CallTable } from '../library.js';
import type { Syntax } from '../syntax.js';

const syntax: Syntax = {
  comment: /(?:--|#).*|\(\*[^]*?(?:\*\)|$)/y,
  name: /do shell script|do script|run script|system attribute|open location|path to home folder|[a-z_]\w*/iy,
  filler: /(?:POSIX (?:file|path of)|quoted form of|the|to|return)\b/iy,
  member: /(?!)/y,
  concatenation: '&',
  quotes: [{ open: /"/y }],
  set: /set \w+ to\b/y,
  bareCall: /(?<=script|attribute|location|\bread) +[\w"(]/y,
};

const calls: CallTable = {
  '': {
    'do_shell_script do_script': call('shell', 'command'),
    run_script: call('evaluate', 'data'),
    system_attribute: call('getVariable', 'name'),
    open_location: call('request', 'url'),
    path_to_home_folder: call('home'),
    read: call('read', 'path'),
  },
};

export const APPLESCRIPT: InlineLanguage = {
  syntax,
  calls,
  callsByName: true,
  elevation: /\bwith administrator privileges\b/,
  environment: [],
  keys: {},
  canonical: (name) => name.replaceAll(' ', '_'),
};
