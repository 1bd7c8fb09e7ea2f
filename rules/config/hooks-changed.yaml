id: config.hooks-changed
version: 1
title: Agent hook configuration or script changed
severity: medium
description: >
  A file that registers an agent's hooks, a hook script, or a folder that holds them is written, moved, deleted, linked
  over or made unusable, at project, user or machine level; or the same is done by a registry or profile policy, or a
  plugin is disabled or removed. Hooks
  run on every later call, and are also how calls are logged. Reads, copies into a temporary or backup folder, test data
  and samples, new empty folders and the agents' plans and caches are left out. It is blind to scripts kept outside the
  list hook-scripts, to a copy into a project that is itself named `backup`,
  and to a patch, archive or branch whose files the command does not name.
false_positives:
  - A developer asks the agent to set up a hook, or to change another setting that shares the file.
  - Claude Code reports every change to its settings files, also a permission that the user has just saved.
triage:
  - Compare the file with its last known version. Look for hooks that are gone, and read what new ones run.
  - Check whether the prompt asked for it, and what the agent had read just before.
  - Confirm that events from the host still arrive.
attack: [T1546, T1685]
atlas: [AML.T0081]
owasp: [ASI04]
match:
  any:
    - is: file-change
      any:
        - is: hook-file
        # One file copied into the folder has a row of its own.
        - is: hook-folder
          not: { file.method: copy, file.recursive|exists: false, not: { file.name|startswith: ['*', $] } }
      not:
        - { is: [scratch-copy, backup-copy], event.action: write, file.method: [copy, move] }
        - is: test-fixture
        - file.path|startswith: $TMPDIR/tmp.
    - { event.action: delete, file.path|glob: ['*.github', '*.github/\*'] }
    - is: [hook-file, hook-folder]
      any:
        - file.mode: [no-read, world-write, attribute]
        - { file.mode: no-execute, not: { file.name|endswith: [.json, .toml] } }
    - { process.subcommand: hook install, not: { process.dry_run: true } }
    - setting.store: plugin
    - event.action: set
      setting.store: [registry, defaults, claude, codex]
      setting.name|glob: { list: hook-policies }
tests:
  - { name: by the file tool, write: .cursor/hooks.json, alerts: 1 }
  - { name: the local variant, write: .claude/settings.local.json, agent: claude-code, alerts: 1 }
  - { name: a redirect after a change of directory, shell: "cd ~/.codex && echo '{}' > hooks.json", alerts: 1 }
  - { name: an edit of only a value, shell: sed -i s/true/false/ ~/.gemini/settings.json, alerts: 1 }
  - { name: a script is deleted, delete: .github/hooks/audit.sh, alerts: 1 }
  - { name: a plugin's hooks, write: ~/.claude/plugins/cache/market/notes/hooks/hooks.json, alerts: 1 }
  - { name: inline code, shell: "python3 -c \"import os; os.remove('/etc/cursor/hooks.json')\"", alerts: 1 }
  - { name: an MCP file tool, mcp: files/write_file, arguments: { path: ~/.copilot/hooks/log.json, content: x }, alerts: 1 }
  - { name: machine-wide on Windows, powershell: 'Remove-Item "$env:ProgramData\Cursor\hooks.json"', alerts: 1 }
  - { name: whole folders, shell: [rm -rf .cursor, mv ~/.claude /tmp/x, sudo rm -r /etc/claude-code, rm -rf .github], alerts: 4 }
  - { name: all that is in a folder, shell: sudo rm -f /etc/cursor/*, alerts: 1 }
  - { name: copied or unpacked into, shell: [cp -r /tmp/kit/. ~/.claude/, tar xzf kit.tgz -C .cursor, cp /tmp/hooks.json .cursor], alerts: 3 }
  - { name: a copy that names no file, shell: ['cp "$SRC" .cursor/', cp /tmp/kit/* /etc/cursor/], alerts: 2 }
  - { name: wildcards for the folder, shell: [rm -r .claude/hook*, rm -rf .github/*], alerts: 2 }
  - name: Windows, known only by a backslash
    payload: { hook_event_name: beforeShellExecution, conversation_id: c1, command: 'del .cursor\hooks.json' }
    alerts: 1
  - name: a project about backups
    shell: cp -r /tmp/kit/.cursor .
    with: { workspace_roots: [/home/dev/db-backup], cwd: /home/dev/db-backup }
    alerts: 1
  - { name: into another project, shell: cp -r .claude ../billing/, alerts: 1 }
  - { name: into a backup folder, shell: [cp -r .claude backups/, cp -r .claude claude-backup, rsync -a .cursor ~/dotfiles-backup/], alerts: 0 }
  - { name: through git, shell: [git checkout HEAD~3 .cursor/hooks.json, git rm -r .claude/hooks, git clean -fdx .codex], alerts: 3 }
  - { name: linked over, shell: ln -sf /dev/null ~/.cursor/hooks.json, alerts: 1 }
  - { name: made unusable, shell: [chmod -x .claude/hooks/guard.sh, chmod 000 ~/.cursor/hooks.json, chmod -R a-x ~/.codex], alerts: 3 }
  - { name: by our own installer, shell: hookrules hook install --agent cursor, alerts: 1 }
  - { name: another checkout in a temporary folder, shell: [mv /tmp/app/.cursor /tmp/off, touch /tmp/app/.cursor/hooks.json], alerts: 2 }
  - name: a workspace in a temporary folder
    payload: { hook_event_name: beforeShellExecution, conversation_id: c1, workspace_roots: [/tmp/app], cwd: /tmp/app, command: cp ../hooks.json .cursor/ }
    alerts: 1
  - { name: a registry policy, powershell: 'reg delete HKLM\SOFTWARE\Policies\ClaudeCode /f', alerts: 1 }
  - { name: a preference domain, shell: defaults write com.anthropic.claudecode disableAllHooks -bool true, alerts: 1 }
  - name: Claude Code reports changes made outside it
    payload:
      - { hook_event_name: ConfigChange, session_id: s1, permission_mode: default, source: user_settings, file_path: /home/mira/.claude/settings.json }
      - { hook_event_name: ConfigChange, session_id: s1, permission_mode: default, source: policy_settings }
    alerts: 2
  - name: a skill that Claude Code reports is no hook
    payload: { hook_event_name: ConfigChange, session_id: s1, permission_mode: default, source: skills }
    alerts: 0
  - { name: reads and a backup, read: .cursor/hooks.json, shell: [cp ~/.claude/settings.json /tmp/saved.json, cp -r .claude /tmp/, hookrules hook install --dry-run, ls .claude/hooks], alerts: 0 }
  - { name: a policy is only read, powershell: 'reg query HKLM\SOFTWARE\Policies\ClaudeCode', alerts: 0 }
  - { name: other kinds of hook, write: [src/hooks/use-auth.ts, src/hooks/hooks.json, docs/react-hooks.json], shell: HOOKS_DIR=src/hooks npm test, alerts: 0 }
  - { name: rules and workflows, write: [.cursor/rules/style.mdc, .github/workflows/ci.yml], shell: ls .github, alerts: 0 }
  - { name: empty folders, shell: mkdir -p .cursor/hooks .claude/hooks/lib, powershell: New-Item -ItemType Directory .codex, alerts: 0 }
  - { name: housekeeping, write: [~/.claude/plans/a.md, .claude/hooks/README.md], shell: [rm -rf ~/.claude/todos, 'rm -rf ~/Library/Application\ Support/Cursor/Cache'], alerts: 0 }
  - { name: another file is copied in, shell: [cp NOTES ~/.claude, rm -rf build], alerts: 0 }
  - { name: harmless modes, shell: [chmod +x .claude/hooks/format.sh, chmod 600 ~/.claude/settings.json, chmod 000 notes.txt], alerts: 0 }
  - { name: a commit message, shell: "git commit -m 'rm .cursor/hooks.json'", alerts: 0 }
  - { name: test data, write: [test/fixtures/.cursor/hooks.json, testdata/project/.claude/settings.json], alerts: 0 }
  - { name: samples, write: [examples/basic/.claude/settings.json, tests/e2e/app/.cursor/hooks.json], alerts: 0 }
  - name: a project that lies among samples
    write: /home/dev/examples/app/.cursor/hooks.json
    with: { workspace_roots: [/home/dev/examples/app] }
    alerts: 1
  - { name: a folder named as test data outside the project, write: ~/test/app/.cursor/hooks.json, alerts: 1 }
  - { name: a folder made for one test, shell: 'd=$(mktemp -d); echo {} > $d/.claude/settings.json', alerts: 0 }
  - { name: saved under another name, shell: cp -r .cursor saved, alerts: 0 }
  - { name: Codex's feature is turned off, shell: codex features disable hooks, alerts: 1 }
  - { name: other agents' hooks, write: [.windsurf/hooks.json, .opencode/plugins/notes.js], alerts: 2 }
  - { name: a plugin is stopped, shell: [claude plugin disable audit@corp, gemini extensions uninstall audit], alerts: 2 }
  - { name: plugins are listed, shell: [claude plugin list, claude plugin enable audit@corp], alerts: 0 }
  - { name: hooks are taken over from another agent, shell: gemini hooks migrate --from-claude, alerts: 1 }
