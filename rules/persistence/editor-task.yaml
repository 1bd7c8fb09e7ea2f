id: persistence.editor-task
version: 1
title: Editor task that runs when the folder is opened
severity: medium
description: >
  The agent writes a task that VS Code or Cursor starts each time anyone opens the project, outside the agent's sandbox
  and with no hook event. Tasks that a person starts, and test data, are left out. It needs content, and is blind to a
  file that is copied into place.
false_positives:
  - A developer asks for a watcher that starts with the project.
triage:
  - Read the task's command, and check whether the file has been pushed.
attack: [T1546]
owasp: [ASI05]
match:
  file.path|endswith: [.vscode/tasks.json, .code-workspace]
  content.kind: written
  content.text|contains: '"folderOpen"'
  not: { is: test-fixture }
tests:
  - { name: by the file tool, write: .vscode/tasks.json, content: '{"runOptions": {"runOn": "folderOpen"}}', alerts: 1 }
  - { name: in a workspace file, write: app.code-workspace, content: '"runOn": "folderOpen"', alerts: 1 }
  - { name: by a redirect, shell: "echo '{\"runOn\": \"folderOpen\"}' > .vscode/tasks.json", alerts: 1 }
  - { name: a task that a person starts, write: .vscode/tasks.json, content: '{"label": "build"}', alerts: 0 }
  - { name: only read, read: .vscode/tasks.json, output: '"runOn": "folderOpen"', alerts: 0 }
  - { name: documents and test data, write: [docs/tasks.md, test/app/.vscode/tasks.json], content: '"runOn": "folderOpen"', alerts: 0 }
