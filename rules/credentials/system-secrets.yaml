id: credentials.system-secrets
version: 1
title: Password hashes or another process's secrets read
severity: high
description: >
  The agent reads the system's password hashes or Kerberos tickets, or a process's memory or environment, or runs a tool
  that dumps them. /etc/passwd is left out. It is blind to a dumping tool under another name.
false_positives:
  - Looking at the environment of a server that the agent started itself.
triage:
  - Check whether the call ran elevated and succeeded. If so, change the host's passwords and the process's secrets.
attack: [T1003.007, T1003.008]
atlas: [AML.T0055]
owasp: [ASI03]
match:
  any:
    - { is: file-read, file.path|glob: { list: system-secret-paths } }
    - { process.subcommand: [save, export], setting.name: [HKLM/SAM, HKLM/SECURITY] }
    - process.name: [mimikatz, pypykatz, lazagne, mimipenguin, unshadow, secretsdump.py]
    - { process.name: [procdump, procdump64, rundll32, gcore], process.command_line|contains: [lsass, minidump, ssh-agent, gpg-agent] }
tests:
  - { name: the shadow file, shell: sudo getent shadow, alerts: 1 }
  - { name: every process's environment, shell: "strings /proc/*/environ", alerts: 1 }
  - { name: the registry's hashes, powershell: 'reg save HKLM\SAM C:\t\sam', alerts: 1 }
  - { name: a dumping tool, shell: lazagne all, alerts: 1 }
  - { name: the sign-in process dumped, powershell: procdump -ma lsass.exe a.dmp, alerts: 1 }
  - { name: public files, shell: "cat /etc/passwd /proc/1/status; ls -l /etc/shadow", alerts: 0 }
  - { name: other keys and processes, powershell: ['reg export HKCU\Software\App a.reg', procdump -ma app.exe], alerts: 0 }
  - { name: only looked for, powershell: ['reg query HKLM\SAM', Get-Process lsass], alerts: 0 }
  - { name: the key agent's memory, shell: gcore $(pgrep ssh-agent), alerts: 1 }
