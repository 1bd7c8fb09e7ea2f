import { readPatch } from '../../patch.js';
import type { Arguments } from '../arguments.js';
import type { Call } from '../call.js';
import { read, touch, write } from '../effects/files.js';
import { applyRoles } from '../roles.js';
import { concat, derived, EMPTY, literal, PROGRAM_OUTPUT, withText, type Value } from '../value.js';
import { showOnlyNames } from './listings.js';
import type { Programs } from './program.js';

/** The commands of sed that read a file, write one, or run a command line. */
const SED_COMMAND = /(?:^|[;\n])\s?[\d,$]{0,20}([rwe]) ([^\n]+)/;
const BLANKS_VALUES = /^s(.)=\.[*+]\$?\1[^&\\]*$/;

function sed(call: Call, args: Arguments): Value {
  const given = args.has('-e', '--expression', '-f');
  const scripts = given ? args.values('-e', '--expression') : args.operands.slice(0, 1);
  const files = args.operands.slice(given ? 0 : 1);
  if (scripts.some(({ text }) => BLANKS_VALUES.test(text)) && showOnlyNames(call)) return PROGRAM_OUTPUT;
  const inPlace = args.has('-i', '-I', '--in-place');
  if (inPlace) for (const path of files) write(call, path, undefined, 'edit');
  const input = inPlace || files.length === 0 ? call.stdin : concat(files.map((path) => read(call, path, 'show')));
  const output = derived(input ?? EMPTY);
  for (const script of scripts) {
    const [, letter, operand = ''] = SED_COMMAND.exec(script.text) ?? [];
    if (letter === 'w') write(call, withText(script, operand), output);
    else if (letter === 'r') read(call, withText(script, operand), 'show');
    else if (letter === 'e') call.runScript(withText(script, operand));
  }
  return output;
}

/** GNU sed attaches the backup suffix to `-i`; BSD sed takes it as the next word, which is often empty. */
function withoutSuffix(argv: readonly Value[]): Value[] {
  return argv.flatMap((word, index) => {
    if (/^-[Enrsz]*i$/.test(argv[index - 1]?.text ?? '') && /^(?:\.\w+)?$/.test(word.text)) return [];
    return /^-[Enrsz]*i[^Enrsz]/.test(word.text) ? [literal(word.text.replace(/i.*/s, 'i'))] : [word];
  });
}

function editor(call: Call, args: Arguments): Value {
  const commands = args.values('-c', '--cmd');
  for (const word of args.operands) {
    if (word.text[0] === '+') {
      commands.push(word);
      continue;
    }
    read(call, word, 'show');
    if (call.name !== 'view') write(call, word, undefined, 'edit');
  }
  for (const command of commands) {
    const escape = /^\+?:?(?:silent )?(?:!(.+)|(sh)(?:ell)?$)/.exec(command.text);
    if (escape !== null) call.runScript(withText(command, escape[1] ?? escape[2] ?? ''));
  }
  return PROGRAM_OUTPUT;
}

/** The patch tool of Codex, which agents also call from a shell. */
function applyPatch(call: Call, { operands }: Arguments): Value {
  const patch = operands[0] ?? call.stdin ?? EMPTY;
  call.conceal();
  call.shell.contents.push(patch);
  for (const { action, path, method, text } of readPatch(patch.text)) {
    if (action === 'delete') touch(call, action, literal(path), method);
    else write(call, literal(path), literal(text ?? ''), method);
  }
  return PROGRAM_OUTPUT;
}

/** `patch` and `git apply` change the files that a unified diff names, where the line spells the diff out. */
export function applyDiff(call: Call, args: Arguments): Value {
  const files = args.of('load').map((path) => read(call, path, 'load'));
  const diff = files.length > 0 ? concat(files) : (call.stdin ?? EMPTY);
  call.shell.contents.push(diff);
  args.roles.delete('load');
  if (args.roles.has('edit')) return applyRoles(call, args);
  for (const [, before = '', after = ''] of diff.text.matchAll(/^--- (?:a\/)?(\S+)(?:\t.*)?\n\+\+\+ (?:b\/)?(\S+)/gm)) {
    if (after === '/dev/null') touch(call, 'delete', literal(before));
    else write(call, literal(after), undefined, 'edit');
  }
  return PROGRAM_OUTPUT;
}

// prettier-ignore
export const EDITORS: Programs = {
  'sed gsed': { options: { text: '-e --expression -f -l' }, prepare: withoutSuffix, run: sed },
  sd: { operands: ['text', 'text', 'edit...'] },
  'vi vim nvim view nano pico emacs ed ex micro hx': { options: { text: '-c --cmd -u -S --eval' }, run: editor },
  patch: { operands: ['edit', 'load'], options: { text: '-p', load: '-i --input', directory: '-d', write: '-o' }, flags: { 'dry-run': '--dry-run' }, run: applyDiff },
  'apply_patch applypatch': { verbatim: true, run: applyPatch },
  'dos2unix unix2dos': { operands: ['edit...'] },
};
