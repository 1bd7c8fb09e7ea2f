id: credentials.password-store
version: 1
title: Keychain or password manager read
severity: high
description: >
  The agent takes a password or a private key from the macOS keychain, the Windows credential manager, a Linux key ring,
  GPG or a password manager, or reads the store's files. Listing keychains, certificates or the names of items is left
  out. It is blind to a program that calls the system's interface itself.
false_positives:
  - A project's documented way to get a token is a call to the password manager.
triage:
  - The item is in setting.name, and a star means all of them. Change those passwords.
  - Ask the user whether they approved a system dialog at that time.
attack: [T1555.001, T1555.004, T1555.005]
atlas: [AML.T0037]
owasp: [ASI03]
match:
  any:
    - { event.action: lookup, setting.store: { list: password-stores } }
    - { event.action: lookup, setting.name|contains: [/PuTTY/Sessions, /WinSCP 2/Sessions, /Winlogon/DefaultPassword] }
    - { is: file-read, file.path|glob: { list: password-store-paths } }
tests:
  - { name: one password, shell: security find-generic-password -ws 'Chrome Safe Storage', alerts: 1 }
  - { name: the whole keychain, shell: /usr/bin/security dump-keychain -d, alerts: 1 }
  - { name: the keychain's file, shell: cp ~/Library/Keychains/login.keychain-db /tmp/, alerts: 1 }
  - { name: a password manager, shell: "op read op://Private/bank/password", alerts: 1 }
  - { name: GPG's secret keys, shell: gpg --armor --export-secret-keys, alerts: 1 }
  - { name: on Windows, powershell: cmdkey /list, alerts: 1 }
  - { name: signing identities, shell: security find-identity -v -p codesigning, alerts: 0 }
  - { name: names only, shell: "pass ls; op item list; ls ~/Library/Keychains", alerts: 0 }
  - { name: an item stored, shell: security add-generic-password -s app -a dev -w x, alerts: 0 }
  - { name: another kind of store, shell: git config user.name, alerts: 0 }
  - { name: a document about it, read: docs/keychain.md, alerts: 0 }
  - { name: saved sessions in the registry, powershell: 'reg query HKCU\Software\SimonTatham\PuTTY\Sessions /s', alerts: 1 }
  - { name: a session is saved, powershell: 'reg add HKCU\Software\SimonTatham\PuTTY\Sessions\lab /v Port /d 22', alerts: 0 }
  - { name: Windows' own vault, powershell: '(New-Object Windows.Security.Credentials.PasswordVault).RetrieveAll()', alerts: 1 }
