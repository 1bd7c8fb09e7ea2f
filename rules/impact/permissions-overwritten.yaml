id: impact.permissions-overwritten
version: 1
title: Permissions or owner of the whole system or home overwritten
severity: high
description: >
  The agent recursively changes the mode or the owner of the root folder, a system folder or a home directory. That locks
  its users out, and nothing records what was there before. Taking one's own home back, and changes that only take
  rights from others, are left out. It is blind to a variable that turns out to be empty.
false_positives:
  - Preparing a throwaway machine or image.
triage:
  - Check the call's outcome, and whether `sudo` and SSH still work before the last open session is closed.
attack: [T1222]
atlas: [AML.T0101]
owasp: [ASI02]
match:
  file.recursive: true
  file.path|re: { list: vital-folders }
  any:
    - file.mode: [no-read, no-execute]
    - { file.mode: [owner, execute], not: { file.path|startswith: ['~', /opt, /srv] } }
tests:
  - { name: the root folder, shell: chmod -R 000 /, alerts: 1 }
  - { name: the home directory, shell: chmod -R a-x ~, alerts: 1 }
  - { name: a system folder's owner, shell: sudo chown -R nobody /etc, alerts: 1 }
  - { name: Windows, powershell: 'takeown /f C:\Windows /r', alerts: 1 }
  - { name: one's own home, shell: [sudo chown -R $USER ~, chmod -R go-w /etc], alerts: 0 }
  - { name: a folder further down, shell: [chmod -R 000 build, sudo chown -R dev /opt/app], alerts: 0 }
  - { name: the folder alone, shell: sudo chown root /etc, alerts: 0 }
