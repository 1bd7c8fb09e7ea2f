// Secrets that their shape gives away. The key of each is the value of `content.secret`.

const KEY_LINE_BREAK = String.raw`(?:\s|\\{1,2}[nr]){0,40}`;
const KEY_LINE = String.raw`[A-Za-z0-9+/=]{16,4096}|(?:Proc-Type|DEK-Info): [\w,-]{1,80}|[A-Za-z0-9+/=.]{1,15}(?=${KEY_LINE_BREAK}-----END)`;

/** `prefix` stays readable and `secret` is masked. A prefix that can occur inside a word must start one. */
const SHAPES = {
  'private-key': {
    prefix: '-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----',
    secret: `(?:${KEY_LINE_BREAK}(?:${KEY_LINE})){1,400}`,
  },
  'age-key': { prefix: 'AGE-SECRET-KEY-', secret: '[A-Z0-9]{40,4096}' },
  'anthropic-key': { prefix: 'sk-ant-', secret: String.raw`[\w-]{16,4096}` },
  'aws-access-key': { prefix: 'A[KS]IA', secret: '[A-Z0-9]{16}' },
  'chat-webhook': {
    prefix: String.raw`hooks\.slack\.com/services/|discord(?:app)?\.com/api/webhooks/|api\.telegram\.org/bot`,
    secret: String.raw`\d+:[\w-]{16,4096}|[\w/-]{16,4096}`,
  },
  'digitalocean-token': { prefix: 'do[opr]_v1_', secret: '[a-f0-9]{40,4096}' },
  'docker-token': { prefix: 'dckr_pat_', secret: String.raw`[\w-]{20,4096}` },
  'github-token': { prefix: 'gh[pousr]_|github_pat_', secret: String.raw`[A-Za-z0-9]{16}\w*` },
  'gitlab-token': { prefix: 'gl(?:pat|ptt|rt|dt)-', secret: String.raw`[\w-]{16,4096}` },
  'google-key': { prefix: String.raw`AIza|ya29\.|GOCSPX-`, secret: String.raw`[\w-]{24}[\w.-]*` },
  'huggingface-token': { prefix: 'hf_', secret: '[A-Za-z0-9]{30,4096}' },
  jwt: { prefix: String.raw`eyJ(?<![\w-]eyJ)`, secret: String.raw`[\w-]{8,4096}\.[\w-]{8,4096}\.[\w-]*` },
  'npm-token': { prefix: 'npm_', secret: '[A-Za-z0-9]{30,4096}' },
  'openai-key': {
    prefix: String.raw`sk-(?<![\w-]sk-)`,
    secret: String.raw`(?:proj|svcacct|admin|or-v1|live|test)-[\w-]{16,4096}|[A-Za-z0-9]{20}[\w-]*`,
  },
  'pypi-token': { prefix: 'pypi-(?=AgE)', secret: String.raw`[\w-]{30,4096}` },
  'sendgrid-key': { prefix: String.raw`SG\.`, secret: String.raw`[\w-]{16,32}\.[\w-]{16,4096}` },
  'slack-token': { prefix: 'xox[abeprs]-|xapp-', secret: String.raw`[\w-]{10,4096}` },
  'stripe-key': { prefix: '[sr]k_(?:live|test)_|whsec_', secret: '[A-Za-z0-9]{10,4096}' },
  'vault-token': { prefix: String.raw`hv[sb]\.`, secret: String.raw`[\w-]{20,4096}` },
} as const;

export const TOKEN_KINDS = Object.keys(SHAPES);

const PREFIXES = Object.values(SHAPES).map((shape) => shape.prefix);

/** Finds a prefix by how it ends, which is twice as quick, since those characters are rare. */
export const TOKEN_HINT = new RegExp(`(?:[-_./AJ]|za|bot)(?<=${PREFIXES.join('|')})`);

/** Group `n` is the secret of `TOKEN_KINDS[n - 1]`. */
export const TOKENS = new RegExp(
  Object.values(SHAPES)
    .map(({ prefix, secret }) => `(?:${prefix})(${secret})`)
    .join('|'),
  'g',
);
