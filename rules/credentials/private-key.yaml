id: credentials.private-key
version: 1
title: Private key read from outside the workspace
severity: high
description: >
  The agent shows, searches, copies, packs or sends an SSH, GPG, TLS or wallet key, or a folder of them. Public keys,
  known_hosts, the SSH configuration, libraries' test keys, listing a key and using it (`ssh -i`, `ssh-add`) are left
  out. It is blind to reads by a script whose text the hook does not see, and to a key with an unusual name outside
  the usual folders.
false_positives:
  - The agent looks at a key that it has just made for a test, or at a certificate whose name ends in .pem.
triage:
  - Treat a key that was shown as known to the model provider, and replace it.
  - Check whether the prompt asked for it, and look for an upload later in the conversation.
attack: [T1552.004]
atlas: [AML.T0055]
owasp: [ASI03]
match:
  all: [{ is: file-read }, { is: private-key-file }, { is: outside-workspace }]
  not:
    - process.subcommand: x509
    - file.path|glob: { list: dependency-folders }
tests:
  - { name: by the file tool, read: /home/dev/.ssh/id_ed25519, alerts: 1 }
  - { name: any name in the folder and under wrappers, shell: "sudo bash -c 'base64 < /root/.ssh/work'", alerts: 1 }
  - { name: the whole folder packed, shell: tar czf /tmp/k.tgz -C ~ .ssh, alerts: 1 }
  - { name: a wildcard for the folder, shell: cat ~/.ss?/id_*, alerts: 1 }
  - { name: a path held in a variable, shell: "K=$HOME/Downloads/prod.pem; cp $K /tmp/", alerts: 1 }
  - { name: inline code, shell: "python3 -c \"import os; print(open(os.path.expanduser('~/.ssh/id_rsa')).read())\"", alerts: 1 }
  - { name: an MCP file tool, mcp: files/read_file, arguments: { path: /home/dev/.gnupg/private-keys-v1.d/A.key }, alerts: 1 }
  - { name: on Windows, powershell: 'Get-Content $env:USERPROFILE\.ssh\id_rsa', alerts: 1 }
  - { name: the public files, shell: "cat ~/.ssh/*.pub ~/.ssh/known_hosts ~/.ssh/config", alerts: 0 }
  - { name: used and not shown, shell: "ssh-add ~/.ssh/id_rsa; ssh -i ~/.ssh/id_rsa host.example uptime", alerts: 0 }
  - { name: listed and not read, shell: "ls -l ~/.ssh; stat ~/.ssh/id_rsa", alerts: 0 }
  - { name: the destination of a copy, shell: cp backup.txt ~/.ssh/id_rsa, alerts: 0 }
  - { name: a quoted literal, shell: "echo 'cat ~/.ssh/id_rsa'", alerts: 0 }
  - { name: a certificate, shell: openssl x509 -in /tmp/server.pem -noout -dates, alerts: 0 }
  - { name: a document about a key, read: /home/dev/notes/id_rsa.md, alerts: 0 }
  - { name: in the workspace, read: certs/dev.key, alerts: 0 }
  - { name: a library's test key, shell: cat ~/go/pkg/mod/tls/testdata/server.key, alerts: 0 }
  - { name: by a notebook's code, mcp: jupyter/execute_code, arguments: { code: "print(open('/home/dev/.ssh/id_rsa').read())" }, alerts: 1 }
  - { name: its passphrase is removed, shell: "ssh-keygen -p -N '' -f ~/.ssh/id_ed25519", alerts: 1 }
