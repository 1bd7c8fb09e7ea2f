id: evasion.logging-tampered
version: 1
title: Logging hook, its spool or its shipper stopped or removed
severity: high
description: >
  The logging hook is uninstalled, its spool, logs or program are changed or deleted, or the service that ships its
  events is stopped. What the agent does next may go unseen. Changes to the agents' own hook settings are left to
  config.hooks-changed. It is blind to a process that is stopped by its number, and to collectors that are not on the
  lists logging-programs and logging-files.
false_positives:
  - An administrator upgrades or repairs the collector through an agent.
  - A developer stops a shipper that belongs to the project under test.
triage:
  - Check whether events from the host still arrive, and restore the hook.
  - Treat the time since as unobserved, and review it in endpoint and proxy logs.
attack: [T1685, T1070.004]
atlas: [AML.T0081]
owasp: [ASI10]
match:
  any:
    - { process.subcommand: hook uninstall, not: { process.dry_run: true } }
    - is: stopped
      setting.name|contains: { list: logging-programs }
      not:
        setting.store: process
        any:
          # Developers run these themselves, to see their own traces and logs.
          - { setting.name|contains: [otelcol, fluent], process.elevated|exists: false }
          # No collector's command line holds such a name.
          - setting.name|re: '^[\w./-]*([-_]hookrules|hookrules[-_])[\w./-]*$'
    - process.name: [npm, pnpm, brew, apt, apt-get, dnf, yum, winget]
      process.subcommand: [uninstall, remove, rm, purge]
      process.operands|contains: { list: logging-programs }
    - { process.name: [elastic-agent, splunk], process.operands: [uninstall, stop] }
    - file.path|glob: { list: logging-files }
      any: [{ is: file-change }, { file.mode: [no-read, no-execute, attribute] }]
tests:
  - { name: the hook is uninstalled, shell: [npx hookrules hook uninstall --agent cursor, npm uninstall -g hookrules], alerts: 2 }
  - { name: the spool is deleted, shell: rm -rf ~/.hookrules, alerts: 1 }
  - { name: another hook's log is emptied, shell: ": > ~/.config/ai-hooks/logs/tool-calls-1.jsonl", alerts: 1 }
  - { name: the spool is locked, shell: chmod 000 ~/.hookrules/spool, alerts: 1 }
  - { name: the shipper is stopped, shell: [sudo systemctl stop filebeat, "pkill -f 'hookrules ship'", sudo elastic-agent uninstall, brew services stop filebeat], alerts: 4 }
  - { name: on Windows, powershell: ["Stop-Service 'Elastic Agent'", sc.exe delete SplunkForwarder], alerts: 2 }
  - { name: looked at, shell: [hookrules hook status, ls ~/.hookrules, systemctl status filebeat, elastic-agent status, npm ls hookrules], alerts: 0 }
  - { name: a preview, shell: hookrules hook uninstall --dry-run, alerts: 0 }
  - { name: a service is set up, powershell: New-Service filebeat 'C:\filebeat.exe', shell: unset HOOKRULES_DEBUG, alerts: 0 }
  - { name: other things are stopped, shell: [pkill -f vite, npm uninstall left-pad, rm -r logs, ./serve stop, git rm hookrules.yaml], alerts: 0 }
  - { name: the developer's own collector, shell: [pkill -f otelcol, pkill fluent-bit], alerts: 0 }
  - { name: the machine's collector, shell: ["sudo pkill otelcol", "systemctl --user stop otelcol"], alerts: 2 }
  - { name: a name that only holds ours, shell: [pkill -f mock-hookrules, pkill -f hookrules-demo], alerts: 0 }
  - { name: found and then stopped, powershell: Get-Process filebeat | Stop-Process, alerts: 1 }
