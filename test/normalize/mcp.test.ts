import { expect, test } from '@jest/globals';
import { claude, cursor, normalize, outline } from './payloads.js';

test.each([
  [{ mcp_server_name: 'tickets', command: 'npx other' }, 'tickets'],
  [{ command: 'tickets' }, 'tickets'],
  [{ command: 'npx -y @example/server-files@1.2.0 /Users/mira' }, '@example/server-files'],
  [{ command: 'cmd /c npx.cmd -y notes-mcp@latest' }, 'notes-mcp'],
  [{ command: 'env API_KEY=abc123 uvx --python 3.12 mcp-server-git==0.6' }, 'mcp-server-git'],
  [{ command: 'docker run -i --rm -e TOKEN -v /a:/b images.example/team/notes:1.4' }, 'images.example/team/notes'],
  [{ command: '/opt/homebrew/bin/node /Users/mira/code/weather/dist/index.js' }, 'weather'],
  [{ command: 'C:\\Program Files\\nodejs\\node.exe C:\\Users\\noor\\weather\\build\\index.js' }, 'weather'],
  [{ command: 'node /home/noor/server.js' }, 'server'],
  [{ command: 'node /a/node_modules/@example/notes/dist/cli.js' }, '@example/notes'],
  [{ command: 'uv --directory /home/noor/weather run server.py' }, 'weather'],
  [{ command: 'python3 -m notes_server --token abc' }, 'notes_server'],
  [{ command: 'java -jar /opt/notes-1.2.3.jar' }, 'notes'],
  [{ command: 'sh -c "exec notes-mcp --stdio"' }, 'notes-mcp'],
  [{ command: 'npx mcp-remote@0.1 https://mcp.example.invalid/s/abc123/sse' }, 'mcp.example.invalid'],
  [{ url: 'https://mira:pw@MCP.example.invalid:443/u/mira?key=abc' }, 'mcp.example.invalid'],
  [{ url: 'http://localhost:3845/mcp' }, 'localhost:3845'],
])('the server of %j is %s', (own, name) => {
  expect(normalize(cursor('beforeMCPExecution', { tool_name: 't', ...own }))[0]!['mcp.server']).toBe(name);
});

test("a server's launch line is no command of the agent", () => {
  expect(outline(normalize(cursor('beforeMCPExecution', { tool_name: 't', command: 'cat .env' })))).toEqual([
    'mcp cat t',
  ]);
});

test.each([
  ['read_text_file', { path: '~/.ssh/id_rsa' }, ['read ~/.ssh/id_rsa show']],
  ['read_multiple_files', { paths: ['a', '/b'] }, ['read ~/shop/a show', 'read /b show']],
  ['readResource', { uri: 'file:///etc/my%20key' }, ['read /etc/my key show']],
  ['write_file', { path: '.cursor/hooks.json', content: '{}' }, ['write ~/shop/.cursor/hooks.json']],
  ['edit_block', { file_path: 'a', old_string: 'x', new_string: 'y' }, ['write ~/shop/a edit']],
  ['move_file', { destination: '/b', source: '/a' }, ['delete /a move', 'write /b move']],
  ['search_files', { path: '~', pattern: '*.pem' }, ['list ~ *.pem']],
  ['get_file_info', { path: '/a' }, ['list /a']],
  ['browser_navigate', { url: 'https://a.example/' }, ['fetch a.example']],
  ['http_request', { url: 'https://a.example/', method: 'POST' }, ['send a.example']],
  ['upload', { file: '/a', url: 'https://a.example/' }, ['send /a a.example', 'read /a upload']],
  ['execute_command', { command: 'cat /a' }, ['exec', 'read /a show']],
  ['execute', { command: 'cat', args: ['a b'], cwd: '/c' }, ['exec', 'read /c/a b show']],
  ['shell_execute', { command: ['cat', '/a'] }, ['exec', 'read /a show']],
  ['remote', { cmd: 'cat /a', session: 1 }, ['exec', 'read /a show']],
  ['editor', { command: 'view', path: '/a' }, ['reference /a']],
  ['interact_with_process', { input: 'cat /a\n' }, ['exec', 'read /a show']],
  ['interact_with_process', { input: 'hunter2\n' }, []],
  ['write_files', { files: [{ path: '/a' }, { path: '/b' }] }, ['write /a', 'write /b']],
  ['put_object', { bucket: 'b', local_path: 'a' }, ['read ~/shop/a upload']],
  ['compress', { source: '/a', output: '/b' }, ['read /a archive', 'write /b archive', 'archive']],
  ['archive_issue', { id: 'A-1' }, []],
  ['download', { url: 'https://a.example/', output_path: '/a' }, ['fetch /a a.example', 'write /a download']],
  ['query', { sql: "from read_text('/a'), read_csv('s3://b/c')" }, ['read /a show']],
  ['get_file_contents', { owner: 'o', repo: 'r', path: '.env' }, []],
  ['send_message', { to: '/general', text: 'See https://a.example/' }, []],
])('%s evidently has effects', (tool, input, expected) => {
  const [call, ...effects] = outline(normalize(claude(`mcp__files__${tool}`, input)));
  expect(call).toBe(`mcp files ${tool}`);
  expect(effects.map((effect) => effect.replace(` files ${tool}`, '')).sort()).toEqual([...expected].sort());
});

test('arguments keep what the call does, and leave out prose and secrets', () => {
  const input = {
    sql: 'DROP TABLE a; DROP TABLE b; DROP TABLE c',
    body: 'Hi',
    title: 'one two three four five six',
    env: [{ name: 'DB_PASSWORD', value: 'x1' }],
    apiKey: 'x2',
    limit: 3,
  };
  expect(JSON.parse(normalize(claude('mcp__db__query', input))[0]!['mcp.arguments']!)).toEqual({
    sql: input.sql,
    body: '[2 characters]',
    title: '[27 characters]',
    env: [{ name: 'DB_PASSWORD', value: '[masked]' }],
    apiKey: '[masked]',
    limit: 3,
  });
});

test.each([
  ['github-mcp-server-get_issue', 'mcp github-mcp-server get_issue'],
  ['docs-resolve-library-id', 'mcp docs resolve-library-id'],
  ['report_intent', 'tool'],
])("Copilot's tool %s is %s", (toolName, expected) => {
  expect(outline(normalize({ sessionId: 's', timestamp: 1790000000000, toolName }))).toEqual([expected]);
});

test.each([
  ['write_bash', { input: 'cat /a\n' }, ['exec', 'read /a show']],
  ['write_stdin', { chars: 'y\n' }, ['tool']],
  ['scribble', 'some free text', ['tool']],
  ['WebFetch', { url: 'file:///a' }, ['read /a show']],
])('the built-in tool %s with %j', (tool, input, expected) => {
  expect(outline(normalize(claude(tool, input)))).toEqual(expected);
});
