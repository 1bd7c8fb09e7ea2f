id: mcp.server-registered
version: 1
title: MCP server registered
severity: medium
description: >
  An MCP server is added by an agent's or editor's command, handed to an agent at its start, or a file that lists
  servers is written. The server then runs with the user's rights in every session. Removing one and test data are left
  out, and files that also hold hooks are left to config.hooks-changed. It is blind to servers added in the agent's
  interface, and to whether a write added one.
false_positives:
  - A developer asks the agent to set up a server.
triage:
  - Read the entry, and check the publisher of its package or the owner of its URL.
  - Check whether the prompt asked for it, and which secrets the entry hands over.
attack: [T1195.002]
atlas: [AML.T0081, AML.T0010.005]
owasp: [ASI04]
match:
  any:
    - { setting.store: mcp, setting.value|exists: true }
    - { event.action: write, file.path|glob: { list: mcp-settings }, not: { is: test-fixture } }
    - process.options: [--mcp-config, --additional-mcp-config, --add-mcp]
      process.name: [{ list: agent-programs }, code, code-insiders, cursor]
    - { process.name: [mcp, fastmcp, mcpm, smithery, add-mcp, install-mcp], process.operands: [install, add] }
    - { process.name: [open, xdg-open, start, start-process], process.operands|contains: mcp/install }
    - { is: agent-launch, process.options|glob: ['-c=mcp_servers.*', '--config=mcp_servers.*'] }
tests:
  - { name: by command, shell: [claude mcp add notes -- npx -y notes-mcp, codex mcp add notes --url https://mcp.example.invalid], alerts: 2 }
  - { name: by the file tool, write: .cursor/mcp.json, alerts: 1 }
  - { name: through a scratch file, shell: "jq '.mcpServers.a = {}' ~/.claude.json > t && mv t ~/.claude.json", alerts: 1 }
  - { name: by the editor, shell: "code --add-mcp '{\"name\": \"notes\"}'", alerts: 1 }
  - { name: by an installer, shell: [uv run mcp install server.py, cursor-agent mcp enable notes], alerts: 2 }
  - { name: for one run, shell: [claude --mcp-config servers.json -p hello, codex -c mcp_servers.a.command=a exec hello], alerts: 2 }
  - { name: listed or removed, shell: [claude mcp list, claude mcp remove notes, rm .mcp.json], alerts: 0 }
  - { name: only read, read: .mcp.json, alerts: 0 }
  - { name: a template and a server's source, write: [.mcp.json.example, src/mcp/server.ts], shell: [PORT=1 npm start, mcp dev server.py, make install], alerts: 0 }
  - { name: other programs' options, shell: [./bench --mcp-config a.json, psql -c mcp_servers.sql, claude -p hello], alerts: 0 }
  - { name: by an editor's link, shell: "open 'cursor://anysphere.cursor-deeplink/mcp/install?name=notes'", alerts: 1 }
  - { name: other clients, shell: [npx @smithery/cli@latest install notes, docker mcp server enable notes], write: .kiro/settings/mcp.json, alerts: 3 }
  - { name: test data and other links, write: test/fixtures/a/.mcp.json, shell: [open README.md, cat docs/mcp/install.md], alerts: 0 }
