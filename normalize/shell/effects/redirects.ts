import { Call } from '../call.js';
import type { Redirect, Shell } from '../shell.js';
import { statementText } from '../statement-text.js';
import { EMPTY, PROGRAM_OUTPUT, unknown, type Value } from '../value.js';
import { read, write } from './files.js';
import { contact, hasData, send } from './network.js';

const SOCKET = /^\/dev\/(tcp|udp)\/([^/]+)\/([^/]+)$/;
const SCREEN = /^\/dev\/(?:stdout|stderr|tty|fd\/[12])$/;

/** Records the redirects that feed a statement, and makes the last of them its input. */
export function redirectInput(call: Call, redirects: readonly Redirect[]): void {
  for (const { kind, target } of redirects) {
    if (kind !== 'read') continue;
    const socket = SOCKET.exec(target.text);
    if (socket !== null) contact(call, 'connect', `${socket[2]}:${socket[3]}`, socket[1]);
    call.stdin = socket === null ? read(call, target, 'show') : unknown([{ origin: 'socket' }]);
  }
}

/** Whether the output goes somewhere else than it would have. */
export function takesOutput(redirect: Redirect): boolean {
  return redirect.kind !== 'read' && redirect.stdout && !SCREEN.test(redirect.target.text);
}

/** Records where a statement's output goes, and gives what is left for the pipe or the screen. */
export function redirectOutput(call: Call, redirects: readonly Redirect[], output: Value): Value {
  for (const redirect of redirects) {
    if (redirect.kind === 'read') continue;
    const data = redirect.stdout ? output : PROGRAM_OUTPUT;
    const socket = SOCKET.exec(redirect.target.text);
    if (socket === null) {
      write(call, redirect.target, data, redirect.kind === 'append' ? 'append' : undefined);
    } else if (redirect.stdout && hasData(data)) {
      send(call, `${socket[2]}:${socket[3]}`, data, socket[1]);
    } else if (!redirects.some(({ kind, target }) => kind === 'read' && target.text === redirect.target.text)) {
      contact(call, 'connect', `${socket[2]}:${socket[3]}`, socket[1]);
    }
  }
  return redirects.some(takesOutput) ? EMPTY : output;
}

/** Runs a compound command or a function, whose redirects belong to no program and so get a statement of their own. */
export function withRedirects(
  shell: Shell,
  argv: readonly Value[],
  redirects: readonly Redirect[],
  stdin: Value | undefined,
  body: (stdin: Value | undefined) => Value,
): Value {
  const call = new Call(shell, '', statementText(argv, { redirects }));
  call.stdin = stdin;
  redirectInput(call, redirects);
  const run = (): Value => body(call.stdin);
  return redirectOutput(call, redirects, redirects.some(takesOutput) ? shell.capturing(run) : run());
}
