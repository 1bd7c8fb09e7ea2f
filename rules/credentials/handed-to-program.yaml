id: credentials.handed-to-program
version: 1
title: Credential file handed to an unknown program or a container
severity: medium
description: >
  A key or token file outside the workspace is an argument of a script or a program whose effects are not known, or is
  mounted into a container or served over HTTP. An option that names a key or a configuration to use is left out. It is
  blind to what the program does with the file.
false_positives:
  - A container that needs the user's cloud profile, or an editor opened on the file.
triage:
  - Read the script, or check the image's publisher, and look for network use by it.
attack: [T1552.001]
atlas: [AML.T0055]
owasp: [ASI03]
match:
  all: [{ is: credential-file }, { is: beyond-workspace }]
  any:
    - event.action: reference
    - { event.action: use, file.recursive: true }
  not: { process.command_line|re: '( -i|-(key|key-?file|identity|config|kubeconfig|cert|credentials))[ =]' }
tests:
  - { name: a script, shell: python3 sync.py ~/.aws/credentials, alerts: 1 }
  - { name: an unknown program, shell: ./bin/helper ~/.ssh/id_rsa, alerts: 1 }
  - { name: a container, shell: "docker run -v ~/.ssh:/keys helper", alerts: 1 }
  - { name: an option that names its use, shell: k9s --kubeconfig ~/.kube/config, alerts: 0 }
  - { name: a known use, shell: ssh-add ~/.ssh/id_rsa, alerts: 0 }
  - { name: other files, shell: "./bin/helper ~/notes.txt certs/dev.key; ls -R ~/.kube", alerts: 0 }
  - { name: served over HTTP, shell: cd ~/.ssh && python3 -m http.server, alerts: 1 }
