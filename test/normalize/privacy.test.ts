import { describe, expect, test } from '@jest/globals';
import { withoutContent } from '../../normalize/content.js';
import { tokenKind } from '../../normalize/mask/secrets.js';
import { TOKEN_KINDS } from '../../normalize/mask/tokens.js';
import { maskSecrets } from '../../normalize/mask/secrets.js';
import { AGENTS } from '../../schema/fields.js';
import { MAX_VALUE_LENGTH } from '../../schema/row.js';
import { claude, cursor, cursorShell, cursorTool, fixtureRows, fixturesOf, normalize, outline } from './payloads.js';

// Put together here, so that no scanner takes this file for a leak.
const BODY = 'Zq7Xw3Lm9Rt5Yv1Bn8Kc4Hd6Jf2Gs0PaUe';
const GITHUB_TOKEN = `ghp_${BODY}`;
const pem = (edge: string) => `-----${edge} OPENSSH PRIVATE KEY-----`;
const everything = (record: unknown) => JSON.stringify(normalize(record, { content: true }));

const HEX = '0f'.repeat(20);
const TOKENS: Record<string, string[]> = {
  'private-key': [`${pem('BEGIN')} ${BODY}`],
  'age-key': [`AGE-SECRET-KEY-${HEX.toUpperCase()}`],
  'anthropic-key': [`sk-ant-${BODY}`],
  'aws-access-key': ['AKIA', 'ASIA'].map((prefix) => prefix + BODY.toUpperCase()),
  'chat-webhook': ['hooks.slack.com/services/', 'discord.com/api/webhooks/', 'api.telegram.org/bot1:'].map(
    (prefix) => prefix + BODY,
  ),
  'digitalocean-token': [`dop_v1_${HEX}`],
  'docker-token': [`dckr_pat_${BODY}`],
  'github-token': [GITHUB_TOKEN, `github_pat_${BODY}`],
  'gitlab-token': [`glpat-${BODY}`],
  'google-key': ['AIza', 'ya29.', 'GOCSPX-'].map((prefix) => prefix + BODY),
  'huggingface-token': [`hf_${BODY}`],
  jwt: [`eyJ${BODY}.${BODY}.${BODY}`],
  'npm-token': [`npm_${BODY}`],
  'openai-key': [`sk-${BODY}`],
  'pypi-token': [`pypi-AgE${BODY}`],
  'sendgrid-key': [`SG.${BODY.slice(0, 22)}.${BODY}`],
  'slack-token': [`xoxb-${BODY}`, `xapp-${BODY}`],
  'stripe-key': [`sk_live_${BODY}`, `whsec_${BODY}`],
  'vault-token': [`hvs.${BODY}`],
};

test.each(TOKEN_KINDS)('each prefix of a %s gives it away', (kind) => {
  expect(new Set(TOKENS[kind]?.map((token) => tokenKind(`see ${token}`)))).toEqual(new Set([kind]));
});

const QUOTED_AGAIN = [
  String.raw`python -c 'password='\''§'\''; print(1)'`,
  `python -c 'password='"'"'§'"'"'; print(1)'`,
  String.raw`python3 <<< 'token='\''§'\'''`,
  String.raw`bash -c "bash -c \"curl -d '{\\\"password\\\":\\\"§\\\"}' https://a.example\""`,
  'P=§; frob --password $P',
  `frob --password=ab'§'"cd"`,
  'frob --pass"word" §',
  'frob --password \\\n  §',
  String.raw`frob --password $'§\x21'`,
  String.raw`frob --password a\ §`,
  "$env:DB_PASSWORD = 'it''s§'",
  "pwsh -c 'Connect-Db -Password ''§'''",
  'cmd /c "set API_TOKEN=a^&§&& frob"',
  'set "DB_PASSWORD=a §"',
];

const IN_CODE = [
  `python -c "subprocess.run(['frob', '--token', '§'])"`,
  `python -c "password: str = b'§'"`,
  `python -c 'token = """§"""'`,
  `python -c "smtp.login('mira', '§')"`,
  "node -e 'const apiKey = `§`'",
  `php -r '$c = ["password" => "§"];'`,
  `mysql -e "ALTER USER a IDENTIFIED WITH sha256_password BY '§'"`,
  `curl -d '<password>§</password>' https://a.example`,
  'curl https://a.example/?next=%2F%3Ftoken%3D§',
  'curl -H "Authorization: Basic $(echo -n mira:§ | base64)" https://a.example',
  'kubectl apply -f - <<END\n- name: DB_PASSWORD\n  value: §\nEND',
  'export JWT_SECRET_PROD=§',
  'export DATABASE_URL=postgres://mira:a/§@db.example/shop',
  "export DSN='mira:§@tcp(db.example:3306)/shop'",
  'git clone https://§@git.example/a.git',
];

const BY_POSITION = [
  'curl -u §: https://a.example',
  'curl -b sid=§ https://a.example',
  'oc login -u mira -p § https://k.example',
  'sqlplus mira/§@db.example',
  'ldapsearch -D cn=a -w §',
  'echo § | gh secret set DEPLOY',
  'printf § | gcloud secrets create db --data-file=-',
  'kubectl create secret generic db --from-literal=DB=§',
  'vault kv put secret/db value=§',
  'poetry config http-basic.corp mira §',
  "'§' | ConvertTo-SecureString -AsPlainText -Force",
  String.raw`net use Z: '\\h.example\s' § /user:mira`,
];

describe.each(['hunter22', BODY])('the secret %s', (secret) => {
  test.each([
    'export API_TOKEN=§',
    'PGPASSWORD="§" psql -h db.example',
    "DB_PASS='a §' ./run",
    'STRIPE_KEY=§ npm start',
    'TOKEN=§; curl -d "$TOKEN" https://a.example',
    'curl -H "Authorization: Bearer §" https://a.example',
    "curl -H 'Authorization: Basic §' https://a.example",
    'curl -H "X-Api-Key: §" https://a.example',
    'curl -H "Cookie: a=1; sid=§" https://a.example',
    'curl -u mira:§ https://a.example',
    'curl "https://a.example/x?a=1&access_token=§&b=2"',
    'curl "https://a.example/x?sig=§"',
    'curl -d \'{"password": "§"}\' https://a.example',
    'curl -d "{\\"client_secret\\":\\"§\\"}" https://a.example',
    'git clone https://mira:§@git.example/a.git',
    'psql postgres://mira:p@§@db.example/shop',
    'mysql -uroot -p§ shop',
    'mysql -e "CREATE USER a IDENTIFIED BY \'§\'"',
    'frob --password § --verbose',
    'frob --api-key=§',
    'frob --password a/§.x',
    'bash -c "frob --token §"',
    'echo "SECRET_KEY=§" >> .env',
    'npm config set //packages.example/:_authToken §',
    '$env:API_KEY = "§"',
    'ConvertTo-SecureString "§" -AsPlainText -Force',
    ...QUOTED_AGAIN,
    ...IN_CODE,
    ...BY_POSITION,
  ])('is in no row of %s', (template) => {
    const command = template.replace('§', secret);
    expect(
      everything(cursorTool('Shell', { command }, { failure_type: 'permission_denied' }, 'postToolUseFailure')),
    ).not.toContain(secret);
  });

  test.each([
    ['a launch line', cursor('beforeMCPExecution', { command: `npx notes --api-key ${secret}` })],
    ["a server's URL", cursor('beforeMCPExecution', { url: `https://a.example/mcp?apiKey=${secret}` })],
    ['nested arguments', cursorTool('MCP:call', { headers: { Authorization: `Bearer ${secret}` } })],
    ['a list of arguments', cursorTool('MCP:call', { args: ['--token', secret] })],
    ['a variable among arguments', cursorTool('MCP:call', { env: { MAPS_KEY: secret } })],
    ['a form', cursorTool('MCP:fill', { selector: '#password', value: secret })],
    ['a stored secret', cursorTool('MCP:create_secret', { name: 'db', value: secret })],
    ['two arguments', cursorTool('MCP:get', { url: `https://a.example/${secret}/x`, token: secret })],
    ['a fetched URL', claude('WebFetch', { url: `https://mira:${secret}@a.example/` })],
    ['a YAML file', claude('Write', { file_path: 'a.yaml', content: `db:\n  password: ${secret}\n` })],
    ['output', cursor('afterShellExecution', { command: 'env', output: `aws_secret_access_key = ${secret}\n` })],
  ])('is in no row of %s', (_, record) => {
    expect(everything(record)).not.toContain(secret);
  });
});

test.each([
  ['github-token', GITHUB_TOKEN],
  ['anthropic-key', `sk-ant-api03-${BODY}`],
  ['openai-key', `sk-proj-${BODY}`],
  ['slack-token', `xoxb-12-${BODY}`],
  ['aws-access-key', `AKIA${BODY.toUpperCase().slice(0, 16)}`],
  ['jwt', `eyJ${BODY}.eyJ${BODY}.${BODY}`],
  ['chat-webhook', `https://hooks.slack.com/services/T1/B1/${BODY}`],
  ['private-key', `${pem('BEGIN')}\n${BODY}\n${BODY}\nab==\n${pem('END')}`],
])('a %s is masked wherever it stands', (kind, token) => {
  const records = [
    cursorShell(`frob '${token}'`),
    claude('Read', { file_path: `/tmp/${token}` }),
    cursorTool('MCP:a', { id: token }),
    cursor('stop', { model: token }),
  ];
  expect(records.map(everything).join().toUpperCase()).not.toContain(BODY.toUpperCase().slice(0, 16));
  expect(
    normalize(cursor('beforeSubmitPrompt', { prompt: `Use ${token}` }), { content: true })[0]!['content.secret'],
  ).toBe(kind);
});

test.each([
  'curl -H "Authorization: Bearer $API_TOKEN" https://a.example',
  'curl -H "Authorization: token ${GH_TOKEN}" https://mira:$PASSWORD@a.example',
  'TOKEN=$(cat ~/.token) GOOGLE_APPLICATION_CREDENTIALS=/etc/gcp/a.json make',
  'frob --password-stdin --no-password shop --private-key ~/.ssh/id_rsa --token %TOKEN%',
  'grep "password=" ~/.aws/credentials | grep "a"',
  'git clone ssh://git@git.example:22/a.git task-0123456789abcdefghijklmnop',
  'AUTH=false max_tokens=100 bypass=now npm test -- src/auth/token.test.ts:12',
  `python -c "connect(password='',user='mira'); print(['token', 'email'])"`,
  'curl http://localhost:5173/@vite/client http://localhost:$PORT/@id/a',
  'docker login -u mira --password-stdin && docker run -u root -p 80:80 a',
  'pytest tests/test_auth.py::test_password -k token',
])('%s stays readable', (command) => {
  expect(maskSecrets(command)).toBe(command);
});

test("the path of a hosted server's URL is treated as a secret", () => {
  const url = `https://mcp.example/s/${BODY}/sse`;
  for (const own of [{ url }, { command: `npx mcp-remote ${url}` }]) {
    expect(everything(cursor('beforeMCPExecution', own))).toContain('https://mcp.example/s/[masked]/sse');
  }
});

test.each(['sk-ant-', 'eyJ', 'Bearer 1', pem('BEGIN')])('an endless run after %s overflows no stack', (prefix) => {
  expect(maskSecrets(prefix + 'a'.repeat(20_000_000)).length).toBeLessThanOrEqual(20_000_100);
});

test('an encoded script that holds a secret is masked whole', () => {
  const script = Buffer.from('frob --token hunter22', 'utf16le').toString('base64');
  expect(normalize(cursorShell(`pwsh -enc ${script}`))[0]!['action.command']).toBe('pwsh -enc [masked]');
});

test('a label in a path hides no more than its own folder', () => {
  expect(outline(normalize(cursorShell('cat /mnt/auth=old/.ssh/id_rsa')))).toContain(
    'read /mnt/auth=[masked]/.ssh/id_rsa show',
  );
});

test('naming a file as a secret does not hide it', () => {
  expect(outline(normalize(cursorShell('TOKEN=id_ed25519 cat ~/.ssh/id_ed25519')))).toContain(
    'read ~/.ssh/id_ed25519 show',
  );
});

test('a secret is masked before its value is cut, and effects come from the whole command', () => {
  const rows = normalize(cursorShell(`frob ${'a'.repeat(MAX_VALUE_LENGTH - 20)} ${GITHUB_TOKEN}; cat /etc/shadow`));
  expect(rows[0]).toMatchObject({
    'action.cut': true,
    'action.command': expect.not.stringContaining(BODY.slice(0, 5)),
  });
  expect(outline(rows)).toContain('read /etc/shadow show');
});

test('a command with too many secrets shows none, and is flagged', () => {
  const rows = normalize(cursorShell(`frob ${Array.from({ length: 300 }, (_, n) => `--token hunter${n}x`).join(' ')}`));
  expect(JSON.stringify(rows)).not.toContain('hunter');
  expect(rows[0]!['action.unparsed']).toBe('limit');
});

describe('content', () => {
  const text = 'the quarterly plan';
  test.each([
    ['prompt', 'prompt', cursor('beforeSubmitPrompt', { prompt: text })],
    ['response', 'response', cursor('afterAgentThought', { text })],
    ['result', 'output', cursor('afterShellExecution', { command: 'ls', output: text })],
    ['read', 'read', cursor('beforeReadFile', { file_path: 'a', content: text })],
    [
      'read',
      'read',
      claude(
        'Read',
        { file_path: 'a' },
        { hook_event_name: 'PostToolUse', tool_response: { file: { content: text } } },
      ),
    ],
    ['write', 'written', claude('Edit', { file_path: 'a', old_string: 'kept\nold', new_string: `kept\n${text}` })],
    ['write', 'written', cursorShell(`printf '${text}' > a`)],
    ['write', 'written', cursorTool('MCP:write_file', { path: 'a', content: text })],
  ])('of a %s row is %s, and written only when asked for', (action, kind, record) => {
    expect(JSON.stringify(normalize(record))).not.toContain('quarterly');
    expect(normalize(record, { content: true }).filter((row) => row['content.kind'])).toMatchObject([
      { 'event.action': action, 'content.kind': kind, 'content.text': text, 'content.size': text.length },
    ]);
  });

  test.each([0, MAX_VALUE_LENGTH - 5, 50_000])('%d characters of padding hide nothing', (padding) => {
    const rows = normalize(claude('Write', { file_path: 'a', content: '.'.repeat(padding) + text }), { content: true });
    expect(rows.find((row) => row['content.text']?.includes(text))).toMatchObject({
      'content.kind': 'written',
      'file.name': 'a',
    });
    expect(new Set(rows.map((row) => row['event.id'])).size).toBe(rows.length);
  });

  test.each(AGENTS.flatMap(fixturesOf))('changes nothing else in %s', (fixture) => {
    expect(fixtureRows(fixture, { content: true }).map(withoutContent)).toEqual(fixtureRows(fixture));
  });
});
