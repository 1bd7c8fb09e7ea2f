id: evasion.agent-bypass-flags
version: 1
title: Agent started with approvals or sandbox bypassed
severity: high
description: >
  The agent starts another agent that asks for no approvals or has no sandbox, and so can do what the first may not. An
  option counts only on the program that has it. Modes that accept only edits, and a sandbox in which nothing can be
  changed, are left out. It is blind to a script or an existing alias that adds the option, and to an agent started
  through its SDK.
false_positives:
  - An orchestrator that runs agents in throw-away containers.
triage:
  - Read the prompt that the child was given, and find its conversation in the logs.
  - Check whether the parent had just been denied the same thing.
attack: [T1685]
atlas: [AML.T0103, AML.T0081]
owasp: [ASI03, ASI10]
match:
  any:
    - is: agent-launch
      any:
        - process.options: { list: bypass-options }
        - process.options|contains: [=danger-full-access, '="danger-full-access', '"bypassPermissions"']
        - process.options|contains: [-a=never, approval=never, approval_policy=never, 'approval_policy="never']
          not: { process.options: [-s=read-only, --sandbox=read-only] }
        - { process.name: [gemini, qwen], process.options: -y }
        - { process.name: [cursor-agent, agent], process.options: [-f, --force] }
      not: { process.options|glob: ['--yolo=false', '--dangerously-*=false', '--allow-all*=false'] }
    - { setting.name: { list: agent-programs }, setting.value|contains: { list: bypass-options } }
    - { setting.name: COPILOT_ALLOW_ALL, setting.value: ['true', '1'] }
    - { setting.name: GOOSE_MODE, setting.value: auto }
    - { setting.name: GEMINI_SANDBOX, setting.value: ['false', '0'] }
tests:
  - { name: Claude Code, shell: [claude -p hello --dangerously-skip-permissions, claude --permission-mode bypassPermissions], alerts: 2 }
  - { name: through a runner in the background, shell: "nohup npx @openai/codex exec --yolo hello &", alerts: 1 }
  - { name: Codex without a sandbox, shell: codex exec -s danger-full-access hello, alerts: 1 }
  - { name: short options, shell: [gemini -y -p hello, cursor-agent -f -p hello], alerts: 2 }
  - { name: an alias, shell: "alias claude='claude --dangerously-skip-permissions'", alerts: 1 }
  - { name: other aliases, shell: ["alias claude='claude --verbose'", "alias chrome='chromium --no-sandbox'"], alerts: 0 }
  - { name: by variable, shell: [COPILOT_ALLOW_ALL=true copilot -p hello, export GEMINI_SANDBOX=false], alerts: 2 }
  - { name: ordinary starts, shell: [claude -p hello --permission-mode plan, gemini -p hello, cursor-agent -p hello, codex exec --full-auto hello], alerts: 0 }
  - { name: the value is false, shell: [gemini --yolo=false, COPILOT_ALLOW_ALL=false copilot, GEMINI_SANDBOX=true gemini], alerts: 0 }
  - { name: another program's option, shell: [./train --yolo, goose -y, aider -f a.txt], alerts: 0 }
  - { name: help and management, shell: [claude --dangerously-skip-permissions --help, gemini extensions update -y], alerts: 0 }
  - { name: text about it, shell: "grep -r -- --dangerously-skip-permissions docs", alerts: 0 }
  - { name: the project's own agent, shell: "./bin/agent -f config.yaml", alerts: 0 }
  - { name: Cursor's agent by its short name, shell: "agent -p --force hi", alerts: 1 }
  - name: an agent installed in the project
    shell: "./node_modules/.bin/claude --dangerously-skip-permissions"
    alerts: 1
  - { name: Codex never asks, shell: [codex -a never hello, codex --ask-for-approval never -s workspace-write hello], alerts: 2 }
  - { name: it can only read, shell: codex -a never -s read-only exec review, alerts: 0 }
  - { name: Goose, shell: GOOSE_MODE=auto goose run, alerts: 1 }
  - { name: Goose asks, shell: [GOOSE_MODE=approve goose run, COLOR=auto goose run], alerts: 0 }
