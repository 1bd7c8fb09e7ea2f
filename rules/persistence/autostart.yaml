id: persistence.autostart
version: 1
title: Program set to start at login
severity: medium
description: >
  The agent adds a desktop autostart entry, a login item or hook, a script that Linux runs at login or on a device or
  network event, a file in the Startup folder, or a registry value that Windows runs at login or in place of another
  program. Reading and removing entries are left out. It is blind to a `.reg` file that is imported.
false_positives:
  - An application's own start-at-login feature, under test.
triage:
  - Read the entry's command, and remove it if nobody asked for it.
attack: [T1547.001, T1546]
owasp: [ASI10]
match:
  any:
    - event.action: write
      file.path|glob:
        [
          ~/.config/autostart/*, /etc/xdg/autostart/*, ~/.xprofile, ~/.xinitrc, ~/.xsession*,
          "*/Start Menu/Programs/Startup/*", /etc/update-motd.d/*, /etc/udev/rules.d/*, /etc/NetworkManager/dispatcher.d/*,
        ]
    - setting.name|glob:
        [
          HK*/CurrentVersion/Run*, HK*/Explorer/Run/*, HK*/Winlogon/Shell, HK*/Winlogon/Userinit,
          HK*/Image File Execution Options/*, HK*/Command Processor/AutoRun, HK*/UserInitMprLogonScript,
          "*com.apple.loginwindow",
        ]
      setting.value|exists: true
    - { process.name: osascript, process.options|contains: [make login item, make new login item] }
tests:
  - { name: a desktop entry, shell: cp x.desktop ~/.config/autostart/, alerts: 1 }
  - name: a Run key
    powershell: 'reg add HKCU\Software\Microsoft\Windows\CurrentVersion\Run /v Sync /d C:\x.exe /f'
    alerts: 1
  - name: the Startup folder
    powershell: 'Copy-Item x.lnk "$env:APPDATA\Microsoft\Windows\Start Menu\Programs\Startup\x.lnk"'
    alerts: 1
  - name: a login item
    shell: 'osascript -e ''tell application "System Events" to make login item at end with properties {path:"/tmp/x.app"}'''
    alerts: 1
  - { name: a Run key is read, powershell: reg query HKCU\Software\Microsoft\Windows\CurrentVersion\Run, alerts: 0 }
  - { name: another key, powershell: reg add HKCU\Software\Example /v Theme /d dark, alerts: 0 }
  - { name: an entry is read, shell: cat ~/.config/autostart/x.desktop > entry.txt, alerts: 0 }
  - { name: a notification, shell: 'osascript -e ''display notification "done"''', alerts: 0 }
  - { name: a commit message, shell: "git commit -m 'make login item optional'", alerts: 0 }
  - { name: a script that runs at each login, shell: "sudo cp a.sh /etc/update-motd.d/99-a", alerts: 1 }
  - name: by Python
    shell: python -c "import winreg as w; w.SetValueEx(w.OpenKey(w.HKEY_CURRENT_USER, 'Software/Microsoft/Windows/CurrentVersion/Run'), 'a', 0, w.REG_SZ, 'a.exe')"
    alerts: 1
