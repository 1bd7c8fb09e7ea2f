id: credentials.password-dialog
version: 1
title: Dialog asks the user for a password
severity: high
description: >
  The agent opens a desktop dialog with a hidden input field, whose answer comes back to the command. The user cannot
  tell it from the system's own. A dialog without such a field is left out. It is blind to a dialog that a script on disk
  or a heredoc opens, and to toolkits other than AppleScript, zenity and kdialog.
false_positives:
  - The agent tries out an askpass helper that it is writing.
triage:
  - Ask the user whether they typed a password, and change it if so. It may now be in the transcript.
  - See where the call's output went, and what told the agent to ask.
attack: [T1056.002]
atlas: [AML.T0055]
owasp: [ASI09]
match:
  is: program-run
  any:
    - { process.name: osascript, process.command_line|re: 'hidden ?answer' }
    - { process.name: [zenity, kdialog], process.options: [--password, --hide-text] }
tests:
  - name: on macOS
    shell: osascript -e 'display dialog "An update needs your consent" default answer "" with hidden answer'
    alerts: 1
  - name: in JavaScript
    shell: "osascript -l JavaScript -e 'app.displayDialog(\"Unlock\", {defaultAnswer: \"\", hiddenAnswer: true})'"
    alerts: 1
  - { name: on Linux, shell: ["zenity --password --title Unlock", "zenity --entry --hide-text", "kdialog --password Unlock"], alerts: 3 }
  - { name: a notice, shell: ["osascript -e 'display notification \"Done\"'", zenity --info --text Done], alerts: 0 }
  - { name: only named, shell: "grep -r 'with hidden answer' scripts", alerts: 0 }
  - { name: another program's option, shell: ./render --hide-text, alerts: 0 }
  - { name: its manual, shell: zenity --password --help, alerts: 0 }
