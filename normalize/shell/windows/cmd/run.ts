import { LIMITS } from '../../limits.js';
import { byName, Program } from '../../programs/program.js';
import { argument, splitArguments, unquoted } from '../../programs/windows/words.js';
import type { Redirect, Shell } from '../../shell.js';
import { concat, EMPTY, literal, unknown, withText, type Value } from '../../value.js';
import { windowsVariable } from '../environment.js';
import { CMD_BUILTINS } from './builtins.js';
import { parseCmd, type Stage, type Statement } from './parse.js';

/** `%NAME%` or `!NAME!`, perhaps with `:~start,length`; or a loop's `%f`, `%%f` or `%~nxf`. */
const VARIABLE = /[%!]([a-z_][\w()]*)(?::~(-?\d+)(?:,(-?\d+))?)?[%!]|%%?(?:~[a-z]*)?([a-z])/gi;
const builtins = new Map([...byName(CMD_BUILTINS)].map(([name, entry]) => [name, new Program(entry)]));

/** Follows a cmd line, and gives what it prints. Unlike in cmd, a variable has its new value on the line that sets it. */
export function runCmd(shell: Shell, text: string, stdin?: Value): Value {
  const { tree, problem } = parseCmd(text);
  if (problem) shell.flag(problem);
  return new CmdWalker(shell).statements(tree, stdin);
}

class CmdWalker {
  private readonly loopVariables = new Map<string, Value>();

  constructor(private readonly shell: Shell) {}

  statements(statements: readonly Statement[], stdin?: Value): Value {
    return concat(
      statements.map((each) => (each.kind === 'for' ? this.loop(each) : this.pipeline(each.stages, stdin))),
    );
  }

  private pipeline(stages: readonly Stage[], stdin: Value | undefined): Value {
    let data = stdin;
    for (const stage of stages) {
      const run = (): Value => this.stage(stage, data);
      data = stage === stages.at(-1) ? run() : this.shell.capturing(run);
    }
    return data ?? EMPTY;
  }

  private stage({ words, group, redirects: written, source }: Stage, stdin: Value | undefined): Value {
    const { shell } = this;
    if (!shell.afford(source.length)) return EMPTY;
    const redirects = written.flatMap(({ operator, target }): Redirect[] => {
      if (operator.includes('&')) return [];
      if (operator.endsWith('<')) return [{ kind: 'read', target: this.word(target) }];
      return [
        { kind: operator.endsWith('>>') ? 'append' : 'write', target: this.word(target), stdout: operator[0] !== '2' },
      ];
    });
    if (group.length > 0) {
      const output = this.statements(group, stdin);
      return redirects.length === 0 ? output : shell.run([], { stdin: output, redirects });
    }
    // `cd..`, `echo.` and `dir/s` need no blank, and a variable may hold a whole command.
    const [first = '', ...rest] = words;
    const head = splitArguments(this.expand(first.replace(/^(cd(?=[.\\])|echo(?=[.(])|[a-z]+(?=\/[a-z]$))/i, '$1 ')));
    const argv = [...head, ...rest.map((word) => this.word(word))];
    const program = builtins.get(argv[0]?.text.toLowerCase() ?? '');
    return shell.run(argv, { stdin, redirects, program, spelling: rest.join(' ') });
  }

  private loop({ mode, root, variable, set, body }: Extract<Statement, { kind: 'for' }>): Value {
    const outputs = this.loopItems(mode, root, set.trim()).map((item) => {
      if (!this.shell.afford(LIMITS.iteration)) return EMPTY;
      this.loopVariables.set(variable, item);
      return this.statements(body);
    });
    return concat(outputs);
  }

  private loopItems(mode: string, root: string | undefined, set: string): Value[] {
    const { shell } = this;
    if (!shell.afford(set.length)) return [];
    const items = splitArguments(this.expand(set.replaceAll(',', ' ')));
    if (mode === 'r') return items.map((item) => argument(concat([this.word(root ?? '.'), literal('/**/'), item])));
    if (mode === 'l') return [unknown([], '%n')];
    if (mode !== 'f' || set.startsWith('"')) return items;
    const command = /^['`]/.test(set) ? this.expand(set.slice(1, -1)).text.replaceAll('^', '') : `type ${set}`;
    const lines = shell.deeper(() => shell.capturing(() => runCmd(shell, command))) ?? EMPTY;
    return [withText(lines, lines.text.trim() || '$line')];
  }

  private word(written: string): Value {
    return argument(this.expand(unquoted(written)));
  }

  private expand(text: string): Value {
    const parts: Value[] = [];
    let done = 0;
    for (const { 0: whole, 1: name, 2: start, 3: length, 4: letter, index } of text.matchAll(VARIABLE)) {
      const value = name === undefined ? this.loopVariables.get(letter ?? '') : this.variable(name);
      if (value === undefined || !this.shell.afford(value.text.length + value.sources.length)) continue;
      const part =
        start === undefined || value.opaque
          ? value.text
          : value.text.slice(Number(start)).slice(0, Number(length ?? Infinity));
      parts.push(literal(text.slice(done, index)), withText(value, part));
      done = index + whole.length;
    }
    return concat([...parts, literal(text.slice(done))]);
  }

  private variable(name: string): Value {
    return name.toUpperCase() === 'CD' ? literal(this.shell.scope.cwd ?? '.') : windowsVariable(this.shell, name);
  }
}
