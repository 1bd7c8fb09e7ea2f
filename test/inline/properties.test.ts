import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { Call } from '../../normalize/shell/call.js';
import { FRONT_ENDS } from '../../normalize/shell/front-ends.js';
import { runStatement } from '../../normalize/shell/run.js';
import { Shell } from '../../normalize/shell/shell.js';
import { literal } from '../../normalize/shell/value.js';
import { WINDOWS } from '../../normalize/shell/programs/windows/table.js';
import type { Language } from '../../schema/program.js';

const RUNS = { seed: Number(process.env.HOOKRULES_SEED ?? 1), numRuns: Number(process.env.HOOKRULES_CASES ?? 500) };
const LANGUAGES = ['powershell', 'cmd', 'python', 'node', 'ruby', 'perl', 'php', 'awk', 'applescript'] as const;

const SYNTAX = [...`;|&()[]<>{}'"\`\\\n $%^*?=#@~-,.:/!+`, '::', '=>', '->', '<<A', '@"\n', '$(', '${', '@{', 'f"'];
const WORDS = `a $a %a 1 if for foreach in do def function import as switch param open write read exec system print
  getline os.environ fs.rmSync fetch( socket.socket() connect pipe join split [IO.File] new-object -Path /c env:`.split(
  /\s+/,
);
const PROGRAMS = Object.keys(WINDOWS).flatMap((names) => names.split(' '));
const token = fc.oneof(
  { weight: 5, arbitrary: fc.constantFrom(...SYNTAX) },
  { weight: 4, arbitrary: fc.constantFrom(...WORDS, ...WORDS.map((word) => `${word} `)) },
  { weight: 1, arbitrary: fc.constantFrom(...PROGRAMS.map((name) => `\n${name} `)) },
);

/** Goes past `analyzeCommand`, which would catch what is thrown. */
function follow(language: Language, code: string) {
  const shell = new Shell({}, { run: runStatement, frontEnds: FRONT_ENDS });
  new Call(shell, language, '').interpret(language, literal(code));
  return shell;
}

test.each(LANGUAGES)('no text makes the %s front end throw', (language) => {
  const code = fc.array(token, { maxLength: 40, size: 'max' }).map((tokens) => tokens.join(''));
  fc.assert(
    fc.property(code, (text) => expect(() => follow(language, text)).not.toThrow()),
    RUNS,
  );
});

test.each<[string, Language, string]>([
  ...LANGUAGES.map((language): [string, Language, string] => ['nesting', language, '('.repeat(5000)]),
  ['a text that doubles', 'python', `a = 'a'${'; a += a'.repeat(60)}`],
  ['a text that doubles', 'powershell', `$a = 'a'${'; $a += $a'.repeat(60)}`],
  ['recursion', 'powershell', '$f = { & $f; & $f }; & $f'],
  ['loops in loops', 'cmd', `${'for %a in (a b) do '.repeat(30)}rem`],
])('%s in %s ends at a limit', (_, language, code) => {
  expect(follow(language, code).unparsed).toBe('limit');
});
