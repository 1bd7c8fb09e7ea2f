import { joinWords } from '../../../schema/row.js';
import type { FrontEnd } from '../shell.js';
import { Interpreter } from './interpreter.js';
import type { InlineLanguage } from './language.js';
import { APPLESCRIPT } from './languages/applescript.js';
import { AWK } from './languages/awk.js';
import { JAVASCRIPT } from './languages/javascript.js';
import { PERL } from './languages/perl.js';
import { PHP } from './languages/php.js';
import { PYTHON } from './languages/python.js';
import { RUBY } from './languages/ruby.js';

/** An endless loop whose first act is to fork. */
const FORKS_WITHOUT_END =
  /fork(?:\(\))? while (?:fork|1|true)|(?:while ?\(?(?:true|1)\)?|loop) ?[:{]\s*(?:\w+\.|pcntl_)?fork\b/i;

function frontEnd(language: InlineLanguage): FrontEnd {
  return (call, code, args) => {
    const interpreter = new Interpreter(call, language, args);
    call.shell.scope.elevated ||= language.elevation?.test(code.text) === true;
    const result = interpreter.evaluate(code);
    if (language.printOption?.test(call.exec['process.options'] ?? '')) interpreter.print(result.value);
    if (interpreter.hasForked && FORKS_WITHOUT_END.test(code.text)) {
      call.exec['process.wrappers'] = joinWords([...call.shell.scope.wrappers.slice(0, -1), 'recursion', 'fork']);
    }
    return interpreter.output;
  };
}

export const INLINE_FRONT_ENDS = {
  python: frontEnd(PYTHON),
  node: frontEnd(JAVASCRIPT),
  ruby: frontEnd(RUBY),
  perl: frontEnd(PERL),
  php: frontEnd(PHP),
  awk: frontEnd(AWK),
  applescript: frontEnd(APPLESCRIPT),
} as const;
