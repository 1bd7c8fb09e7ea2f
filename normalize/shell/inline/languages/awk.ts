import type { InlineLanguage } from '../language.js';
import { call, method, returning, type CallTable } from '../library.js';
import type { Syntax } from '../syntax.js';

const syntax: Syntax = {
  comment: /#.*/y,
  name: /\$\w*|[a-z_]\w*/iy,
  filler: /(?:BEGIN|END|do|else|return)\b/y,
  member: /(?!)/y,
  concatenation: '',
  quotes: [{ open: /"/y }, { open: /\//y, makes: 'pattern' }],
  bareCall: /(?<=\b(?:printf?|getline)) *[\w"$(]/y,
  redirect: /[<>|]/y,
};

const calls: CallTable = {
  '': {
    system: call('shell', 'command'),
    sprintf: call('fill'),
    length: call('measure'),
    'print printf': returning('output', call('print')),
    getline: returning('input', call('receive', 'variable')),
  },
  output: {
    '>': method('write', 'data', 'path'),
    '>>': method('append', 'data', 'path'),
    '| |&': method('coprocess', 'stdin', 'command'),
  },
  input: { '<': call('read', 'path') },
  '*': { '| |&': method('coprocess', 'command', 'target') },
};

export const AWK: InlineLanguage = { syntax, calls, callsByName: true, environment: ['ENVIRON'], keys: {} };
