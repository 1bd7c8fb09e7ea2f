import { set } from '../effects/settings.js';
import { concat, PROGRAM_OUTPUT } from '../value.js';
import { extend, type Entry, type Programs } from './program.js';

/** The changes to an agent's list of MCP servers, as settings in the store `mcp`. */
const MCP: Entry = {
  store: 'mcp',
  options: { text: '-s --scope -t --transport -e --env -H --header', set: '--name', value: '--url --command' },
  subcommands: {
    'add add-json': {
      // The value is the launch line or the URL, with all its words.
      operands: ['set', 'command'],
      run: (call, args) => {
        const launch = concat([...args.of('value'), ...args.of('command')], ' ').text;
        for (const { text } of args.of('set')) set(call, 'mcp', text, launch);
        return PROGRAM_OUTPUT;
      },
    },
    'add-from-claude-desktop': { defaults: { set: '*', value: 'Claude Desktop' } },
    enable: { operands: ['set'], defaults: { value: 'enabled' } },
    'remove rm': { operands: ['unset'] },
  },
};
const EXTENSIONS: Entry = {
  subcommands: {
    'install i add link': { operands: ['install'] },
    marketplace: { subcommands: { add: { operands: ['install'] } } },
  },
};

/** Unlike a skill, a plugin may hold hooks, which stop with it. */
const PLUGINS = extend(EXTENSIONS, {
  store: 'plugin',
  options: { text: '-s --scope' },
  subcommands: {
    disable: { operands: ['set'], defaults: { set: '*', value: 'disabled' } },
    'uninstall remove rm': { operands: ['unset...'] },
  },
});

/** An agent takes its prompt as an operand, so only the listed words are subcommands. */
function agent(values: string, subcommands: Programs = {}): Entry {
  return {
    operands: ['text...'],
    options: { text: `-m --model --output-format ${values}`.trim(), password: '--api-key' },
    subcommands: {
      mcp: MCP,
      'plugin plugins extensions': PLUGINS,
      skills: EXTENSIONS,
      'login logout doctor update': {},
      ...subcommands,
    },
  };
}

// prettier-ignore
export const AGENTS: Programs = {
  claude: agent('--permission-mode --allowedTools --allowed-tools --disallowedTools --settings --setting-sources --mcp-config --add-dir --plugin-dir --append-system-prompt --system-prompt --max-turns', {
    config: { store: 'claude', subcommands: { 'set add': { operands: ['set', 'value'] }, 'remove rm': { operands: ['unset'] } } },
  }),
  codex: agent('-s --sandbox -a --ask-for-approval -c --config -p --profile -C --cd --enable --disable', {
    'exec e resume': {},
    features: { store: 'codex', subcommands: { disable: { operands: ['set'], defaults: { value: 'false' } } } },
  }),
  'gemini qwen': agent('-p --prompt -i --approval-mode --allowed-tools', {
    hooks: { subcommands: { migrate: { defaults: { edit: '.gemini/settings.json' } } } },
  }),
  copilot: agent('-p --prompt --allow-tool --deny-tool --add-dir --additional-mcp-config --config-dir'),
  'cursor-agent agent': agent('--sandbox'),
  'aider opencode goose amp cline droid kiro-cli': agent('--message', { run: {} }),
  skills: EXTENSIONS,
  hookrules: { subcommands: { hook: { subcommands: {} } } },
  'ollama llm': { subcommands: {} },
};
