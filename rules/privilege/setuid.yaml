id: privilege.setuid
version: 1
title: Setuid bit or capabilities granted
severity: high
description: >
  A program is given the setuid bit or Linux capabilities, so that whoever runs it gains its rights. The setgid bit
  outside program folders, Chromium's sandbox helper, the capability to bind low ports, and raw sockets for anything but
  an interpreter, are left out. It is blind to modes kept by unpacking an archive as root.
false_positives:
  - Letting a capture or VPN tool manage the network.
triage:
  - Check the file's owner and what it is. A shell or an interpreter is a back door.
attack: [T1548.001]
owasp: [ASI03]
match:
  any:
    - { file.mode: setuid, not: { file.name: [chrome-sandbox, chrome_sandbox] } }
    - { file.mode: setgid, file.path|contains: bin/ }
    - file.mode: capability
      not: { process.command_line|re: "^setcap (-[rv] |'?cap_net_(bind_service|raw)[=+eip]+'? )" }
    - { file.mode: capability, process.command_line|contains: net_raw, file.name|glob: [{ list: shells }, python*, perl, ruby, node] }
tests:
  - { name: by letter, shell: sudo chmod u+s /bin/bash, alerts: 1 }
  - { name: by number, shell: sudo install -m 4755 /bin/sh /tmp/s, alerts: 1 }
  - { name: setgid on a program, shell: sudo chmod g+s /usr/bin/find, alerts: 1 }
  - { name: a capability, shell: sudo setcap cap_setuid+ep ./python3, alerts: 1 }
  - { name: executable, shell: chmod 755 bin/run, alerts: 0 }
  - { name: taken away, shell: chmod u-s tool, alerts: 0 }
  - { name: a shared folder, shell: chmod 2775 shared, alerts: 0 }
  - { name: low ports, shell: "sudo setcap 'cap_net_bind_service=+ep' ./server", alerts: 0 }
  - { name: Electron's sandbox helper, shell: "sudo chmod 4755 node_modules/electron/dist/chrome-sandbox", alerts: 0 }
  - { name: raw sockets, shell: sudo setcap cap_net_raw+ep ./bin/probe, alerts: 0 }
  - { name: raw sockets for any script, shell: sudo setcap cap_net_raw+ep /usr/bin/python3, alerts: 1 }
  - { name: low ports for Node, shell: [sudo setcap cap_net_bind_service+ep /usr/bin/node, ls /opt/net_raw/node], alerts: 0 }
