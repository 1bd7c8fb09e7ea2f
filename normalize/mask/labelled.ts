// Secrets that the text before them gives away: a name, an option, a header, the shape of a URL.
// Each pattern starts at a literal and has bounded look-behind, so that matching stays linear.

const STAGE = 'prod|production|staging|dev|test|live|old|new';
const SECRET_NAME = String.raw`(?:pass(?:word|wd|phrase|code)|pass(?<!(?:by|com|sur|ask)pass)|pwd|pw(?<![a-z]pw)|secret|token|credentials?|auth|cookie|(?:api|access|auth|secret|private|signing|encryption|functions|master|license|account|app|client|subscription)[_.-]?key)(?:[_-]?(?:value|base|id|b64|\d{1,2})|_(?:${STAGE}))?`;

const QUOTED = String.raw`\\"(?:[^\s"\\](?:[^"\\\n]|\\[^"]){0,4096})\\"|"(?!\s)(?:[^"\\\n]|\\.){1,4096}"|'(?!\s)[^'\n]{1,4096}'`;
const BARE = String.raw`(?:[^\s"'\x60;&|<>()\\]|\\[^"'\n]){1,4096}`;
const VALUE = `(${QUOTED}|${BARE})`;
const CLOSING_QUOTE = String.raw`(?:\\?["'])?`;
const SPACES = '[ \\t]{0,40}';
const SCHEME = '(?:(?:bearer|basic|token|api-?key|key|digest|negotiate|ntlm|oauth|ssws|splunk|bot) {1,8})?';
/** One word of letters and digits. Where the label is weak, only such a value is taken for a secret. */
const MIXED = String.raw`((?=[\w!#*+@-]{0,40}\d)(?=[\d_-]{0,40}[a-z])\w[\w!#*+@-]{7,512})(?=$|[\s"'\x60\\)<&;,])`;
/** What may stand between a name and its value in code, markup or a program's arguments. */
const PUNCTUATION = String.raw`(?:[ "'\x60\\(,:=>+]|%3[ad]|str\b|[bfqr](?=["'(])|\n {0,40}value:|\/d ){1,12}`;

const compiled = (sources: readonly string[]): RegExp[] => sources.map((source) => new RegExp(source, 'gi'));

// In each pattern, group 1 is the secret, in its quotes if it has any, and ends the match.

const IN_ADDRESS = compiled([
  // scheme://user:x@host and https://x@host
  String.raw`:\/\/[^\s/:@"']{0,256}:([^\s/"']{1,512})(?=@)`,
  String.raw`:\/\/[\w.-]{0,256}:(?!\d{1,5}\/|[$%{])([^\s/@"']{0,256}\/[^\s@"']{0,256})(?=@)`,
  String.raw`https?:\/\/((?=[\w.~%-]{0,15}\d)[\w.~%-]{8,512}|[\w.~%-]{16,512})(?=(?::[^\s/@]{0,40})?@)`,
  // ?key=x, in addition to the names below
  String.raw`[?&](?:key|sig|code|jwt|session(?:_?id)?|(?:x-(?:amz|goog)-)?signature)=([^\s&#"'|]+)`,
]);

const AFTER_NAME = compiled([
  // Authorization: Bearer x
  String.raw`authorization${CLOSING_QUOTE}${SPACES}[:=]${SPACES}${CLOSING_QUOTE}${SCHEME}(?!${SCHEME.slice(0, -1)})(${BARE})`,
  String.raw`bearer ((?=[\w.~+/-]{0,40}\d)[\w.~+/=-]{8,4096})`,
  String.raw`basic \$\((?:echo|printf)(?: -n)? ["']?[\w.@-]{1,80}:(${BARE})`,
  // Cookie: a=x; b=y
  String.raw`cookie: ?([\w.-]{1,80}=[^\n"'|]+)`,
  // NAME=x, "name": "x", name: x
  String.raw`(?:${SECRET_NAME}|_(?:key|pat)(?=\s?=))${CLOSING_QUOTE}\]?${SPACES}(?::?=(?![=>~])|:(?![:/])|=>(?= ?["']))${SPACES}${SCHEME}${VALUE}`,
  // cmd's set "NAME=x y"
  String.raw`set "\w{0,60}${SECRET_NAME}=([^"\n]{1,512})(?=")`,
  // --password x
  String.raw`${SECRET_NAME}(?<=(?:^|[\s|])--?(?!-|no-|ask-|with-)[\w-]{1,60})[ \t]{1,40}(?!-)${VALUE}`,
  // aws configure set aws_secret_access_key x
  String.raw`${SECRET_NAME}(?<=_[a-z]{1,20}) ((?=[\w+/=-]{0,40}\d)[\w+/=-]{12,4096})(?![^\s"'])`,
  // set_password('x'), ['--token', 'x'], <password>x, redis-cli auth x
  String.raw`(?:${SECRET_NAME}|authorization|bearer|[-_]key(?<=--key|_key(?=\\?["']:)))${PUNCTUATION}${MIXED}`,
  // auth=("user", "x"), NetworkCredential("user", "x") and login("user", "x")
  String.raw`(?:auth|credential|login)(?: ?= ?)?\([^,()\n]{1,80}, ?(${QUOTED})`,
  // oc login -u user -p x
  String.raw`login(?: [^\s|;&]{1,200}){0,4} (?:-u|--user(?:name)?)(?: [^\s|;&]{1,200}){1,3} -p ${VALUE}`,
  // SQL, PowerShell and .netrc
  String.raw`(?:identified(?: with \w{1,40})? by|password(?: for \S{1,80} =)?|convertto-securestring(?: -string)?) (?=\\?["'])(${QUOTED})`,
  String.raw`login \S{1,80}\s{1,20}password (${BARE})`,
  // The connection strings of Oracle and of Go's MySQL driver
  String.raw`oracle:thin:\w{1,80}\/([^\s@"']{1,512})(?=@)`,
  String.raw`:([^\s:"']{1,128})(?=@tcp\()`,
]);

const ALL = [...IN_ADDRESS, ...AFTER_NAME];
const NAME_WORD =
  /pass|pw|secret|token|credential|auth|cookie|key|bearer|_pat\b|identified|securestring|login|oracle:|@tcp/i;

/** The patterns that may match. Most ids and paths already lack a separator, which is the cheapest to look for. */
export function labelPatterns(text: string): readonly RegExp[] | undefined {
  if (!/[=: \t]/.test(text)) return undefined;
  return NAME_WORD.test(text) ? ALL : text.includes('://') ? IN_ADDRESS : undefined;
}

const NAMES_A_SECRET = new RegExp(`(?:${SECRET_NAME}|authorization)$`, 'i');

/** `STRIPE_KEY` is a variable that holds a secret, while `issue_key` is an id. */
export function isSecretName(name: string): boolean {
  return NAMES_A_SECRET.test(name) || name.endsWith('_KEY') || name.endsWith('_PAT');
}

const VARIABLE = /^(?:\$(?:\{[^}]*\}?|env:\w+|[A-Z_][A-Z\d_]*|\d|$)|%\w+%$|\{\{|\$\()/;
const LOWER_CASE_VARIABLE = /^\$[a-z_]\w*$/i;
const PATH =
  /^@?(?:~|\.{1,2}|[a-z]:|\/(?:[a-z]+|Users|Library|Volumes))(?:[\\/]|$)|^\/$|\.(?:pem|key|p12|json|ya?ml|txt|env)$|\b(?:src|source)=/;
const SETTING =
  /^(?:true|false|null|none|nil|undefined|yes|no|on|off|[01]|string|str|[[{].?|[*\\"'`]+|--?[a-z][a-z-]*),?$/i;
const MOST_WORDS = 8;

/** Whether a value in a secret's place is one, and not a reference to one, a switch or prose. */
export function isSecretValue(value: string, singleQuoted = false): boolean {
  if (VARIABLE.test(value) || (!singleQuoted && LOWER_CASE_VARIABLE.test(value))) return false;
  return !PATH.test(value) && !SETTING.test(value) && value.split(' ', MOST_WORDS + 1).length <= MOST_WORDS;
}
