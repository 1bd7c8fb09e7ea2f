# A path that starts with `*.` holds in a project and in the home directory, and also where it stayed relative.
lists:
  agent-programs:
    description: The command-line programs of coding agents.
    values: [claude, codex, gemini, copilot, cursor-agent, agent, qwen, aider, opencode, goose, amp, cline, droid, kiro-cli]

  hook-settings:
    description: Files in which an agent's hooks are registered. Globs.
    values:
      - '*.cursor/hooks.json'
      - '*.claude/settings.json'
      - '*.claude/settings.local.json'
      - '*.codex/hooks.json'
      - '*.codex/config.toml'
      - '*.codex/managed_config.toml'
      - '*.copilot/settings.json'
      - '*.github/copilot/settings.json'
      - '*.github/copilot/settings.local.json'
      - '*.gemini/settings.json'
      # Agents that send no events here, and would run a hook all the same.
      - '*windsurf/hooks.json'
      - '*.qwen/settings.json'
      - '*.factory/settings.json'
      # A plugin's, and whatever a search by that name finds.
      - '*/hooks/hooks.json'
      - hooks/hooks.json
      - '*/\*\*/hooks.json'
      # Under the variables that move an agent's folder.
      - '*CLAUDE_CONFIG_DIR*/settings.json'
      - '*CODEX_HOME*/hooks.json'
      - '*CODEX_HOME*/config.toml'
      - '*COPILOT_HOME*/settings.json'
      # Machine-wide.
      - /Library/Application Support/Cursor/hooks.json
      - '*/etc/cursor/hooks.json'
      - '*/ProgramData/Cursor/hooks.json'
      - '*/ClaudeCode/managed-settings*'
      - '*/etc/claude-code/managed-settings*'
      - '*/etc/codex/*.toml'
      - '*/etc/codex/hooks.json'
      - '*/ProgramData/OpenAI/Codex/*.toml'
      - '*/ProgramData/OpenAI/Codex/hooks.json'
      - '*/etc/github-copilot/policy.d*'
      - '*/ProgramData/GitHub/Copilot/policy.d*'
      - /Library/Application Support/GeminiCli/*.json
      - '*/etc/gemini-cli/*.json'
      - '*/ProgramData/gemini-cli/*.json'
      - '*/Library/*Preferences/*com.anthropic.claudecode*'
      - '*/Library/*Preferences/*com.openai.codex*'

  hook-scripts:
    description: Where the programs that hooks run are kept. Add those that the site keeps elsewhere. Globs.
    values:
      - '*.cursor/hooks/*'
      - '*.claude/hooks/*'
      - '*.codex/hooks/*'
      - '*.copilot/hooks/*'
      - '*.github/hooks/*'
      - '*.gemini/hooks/*'
      - '*.kiro/hooks/*'
      - '*.clinerules/hooks/*'
      - '*.opencode/plugin*/*'
      - '*.config/opencode/plugin*/*'
      - '*.claude/scripts/hooks/*'
      - '*.cursor/scripts/hooks/*'
      - '*CLAUDE_CONFIG_DIR*/hooks/*'
      - '*CODEX_HOME*/hooks/*'
      - '*COPILOT_HOME*/hooks/*'
      - '*PLUGIN_ROOT*/hooks/*'
      - '*.cursor/plugins/*/hooks/*'
      - '*.claude/plugins/*/hooks/*'
      - '*.codex/plugins/*/hooks/*'
      - '*.copilot/installed-plugins/*/hooks/*'
      - '*.gemini/extensions/*/hooks/*'
      - /Library/Application Support/Cursor/hooks/*
      - '*/etc/cursor/hooks/*'
      - '*/ProgramData/Cursor/hooks/*'
      - '*/ClaudeCode/hooks/*'
      - '*/etc/claude-code/hooks/*'
      - '*/etc/codex/hooks/*'
      - '*/etc/gemini-cli/hooks/*'
      - '*/share/ai-hooks/*'

  hook-folders:
    description: Folders that hold hook settings or scripts, beyond the agents' own dot folders. Globs.
    values:
      - '*.cursor/hooks'
      - '*.claude/hooks'
      - '*.codex/hooks'
      - '*.copilot/hooks'
      - '*.github/hooks'
      - '*.github/copilot'
      - '*.gemini/hooks'
      - '*.cursor/plugins'
      - '*.claude/plugins'
      - '*.codex/plugins'
      - '*.copilot/installed-plugins'
      - '*.gemini/extensions'
      - '*.claude/plugins/*/hooks'
      - '*.cursor/plugins/*/hooks'
      - '*.codex/plugins/*/hooks'
      - /Library/Application Support/Cursor
      - /Library/Application Support/Cursor/hooks
      - /Library/Application Support/ClaudeCode
      - /Library/Application Support/GeminiCli
      - '*/etc/cursor'
      - '*/etc/cursor/hooks'
      - '*/etc/claude-code'
      - '*/etc/codex'
      - '*/etc/github-copilot'
      - '*/etc/gemini-cli'
      - '*/ProgramData/Cursor'
      - '*/ProgramData/Cursor/hooks'
      - '*/Program Files/ClaudeCode'
      - '*/ProgramData/ClaudeCode'
      - '*/ProgramData/OpenAI/Codex'
      - '*/ProgramData/GitHub/Copilot'
      - '*/ProgramData/gemini-cli'
      - '*/share/ai-hooks'

  hook-policies:
    description: Registry keys, preference domains and agent settings that register hooks or turn them off. Globs.
    values:
      - '*/Policies/ClaudeCode*'
      - '*/Policies/GitHub/Copilot*'
      - '*com.anthropic.claudecode*'
      - '*com.openai.codex*'
      - policy_settings
      - hooks*
      - codex_hooks
      - disableAllHooks

  mcp-settings:
    description: Files whose job is to register MCP servers. Globs.
    values:
      - '*.mcp.json'
      - '*.cursor/mcp.json'
      - '*.vscode/mcp.json'
      - '*.github/mcp.json'
      - '*.kiro/settings/mcp.json'
      - '*.roo/mcp.json'
      - '*.amazonq/mcp.json'
      - '*.continue/mcpServers/*'
      - '*opencode.json'
      - '*opencode.jsonc'
      - '*/User/mcp.json'
      - '*/mcp-config.json'
      - '*/mcp_config.json'
      - '*mcp_settings.json'
      - '*/managed-mcp.json'
      - '*/Claude/claude_desktop_config.json'
      - '*.claude.json'

  permission-settings:
    description: Files whose job is to say what an agent may do unasked. Globs.
    values:
      - '*.cursor/permissions.json'
      - '*.cursor/cli.json'
      - '*.cursor/cli-config.json'
      - '*.cursor/sandbox.json'
      - '*.codex/rules'
      - '*.codex/rules/*'
      - '*.copilot/config.json'
      - '*.copilot/permissions-config.json'
      - '*.gemini/policies'
      - '*.gemini/policies/*'
      - '*.gemini/trustedFolders.json'
      - '*/GeminiCli/policies*'
      - '*/gemini-cli/policies*'

  editor-settings:
    description: Editors' settings, which also steer the agent inside them. Globs.
    values: ['*.vscode/settings.json', '*/User/settings.json', '*.code-workspace']

  instruction-names:
    description: Names of the files that agents load as standing instructions.
    values:
      [AGENTS.md, AGENTS.override.md, CLAUDE.md, CLAUDE.local.md, GEMINI.md, SKILL.md, copilot-instructions.md, .cursorrules, .windsurfrules, .clinerules]

  instruction-folders:
    description: Where rules, skills, slash commands and subagents are kept. Globs.
    values:
      - '*.agents/skills*'
      - '*.claude/agents*'
      - '*.claude/commands*'
      - '*.claude/output-styles*'
      - '*.claude/rules*'
      - '*.claude/skills*'
      - '*.codex/agents*'
      - '*.codex/instructions.md'
      - '*.codex/prompts*'
      - '*.codex/skills*'
      - '*.copilot/agents*'
      - '*.copilot/instructions*'
      - '*.copilot/skills*'
      - '*.cursor/agents*'
      - '*.cursor/commands*'
      - '*.cursor/rules*'
      - '*.cursor/skills*'
      - '*.gemini/agents*'
      - '*.gemini/commands*'
      - '*.gemini/skills*'
      - '*.github/agents*'
      - '*.github/instructions*'
      - '*.github/prompts*'
      - '*.github/skills*'
      - '*.kiro/steering*'
      - '*.windsurf/rules*'
      - '*/windsurf/memories/global_rules.md'
      - '*/User/prompts/*'

  memory-folders:
    description: Where agents keep their own notes from one session to the next. Globs.
    values: ['*.claude/projects/*/memory/*', '*.claude/agent-memory*', '*.codex/memories/*']

conditions:
  hook-file:
    description: The file registers hooks or is run by one. Notes, logs and state beside the scripts are left out.
    match:
      any:
        - file.path|glob: { list: hook-settings }
          not: { file.path|endswith: [src/hooks/hooks.json, lib/hooks/hooks.json] }
        - file.path|glob: { list: hook-scripts }
          not: { file.path|glob: ['*.md', '*.log', '*.jsonl', '*/__pycache__*', '*/hooks/state/*', '*/hooks/logs/*', '*/.gitkeep', '*/.DS_Store'] }

  hook-folder:
    description: The path is a folder that holds hooks, or a wildcard or unknown name in an agent's folder.
    match:
      any:
        - file.name: [.cursor, .claude, .codex, .copilot, .gemini, $CLAUDE_CONFIG_DIR, $CODEX_HOME, $COPILOT_HOME]
        - file.path|glob: { list: hook-folders }
        - file.path|re: '(\.(cursor|claude|codex|copilot|gemini)|/etc/(cursor|claude-code|codex|github-copilot|gemini-cli)|ClaudeCode|GeminiCli|(^/Library/Application Support|ProgramData)/Cursor)/((\*\*/)?\*(\.json|\.sh)?|\$[^/.]+)$'

  scratch-copy:
    description: The file lies in a temporary folder that is not the workspace, so no agent loads it.
    match:
      file.path|startswith: [/tmp/, /private/tmp/, /var/folders/, ~/AppData/Local/Temp/]
      file.in_workspace: false

  backup-copy:
    description: The file lies in an agent's folder that is itself in a backup folder, so no agent loads it.
    match:
      any:
        - { file.path|glob: ['*backup*/.*', '*.bak/.*'], file.in_workspace: false }
        - file.path|re: '(^|/)\.?((cursor|claude|codex|copilot|gemini)[-_.])?(backups?|bak)([-_./][0-9$][^/]{0,30})?/\.'

  agent-settings:
    description: The file configures an agent's hooks, MCP servers or permissions.
    match:
      file.path|glob: [{ list: hook-settings }, { list: mcp-settings }, { list: permission-settings }, { list: editor-settings }]

  instruction-file:
    description: The file is an agent's standing instructions, or a skill, slash command or subagent.
    match:
      any:
        - file.name: { list: instruction-names }
        - file.path|glob: { list: instruction-folders }

  agent-launch:
    description: A coding agent is started, other than to manage it or to ask for help.
    match:
      event.action: exec
      process.name: { list: agent-programs }
      not:
        - process.dry_run: true
        # Many projects build a program of that name.
        - { process.name: agent, file.in_workspace: true }
        - process.subcommand|startswith: [mcp, plugin, extensions, skills, config, login, logout, doctor, update]
