lists:
  logging-programs:
    description: Parts of the names of the services, processes and packages that collect or ship the agents' events.
    values: [hookrules, ai-hooks, filebeat, elastic-agent, Elastic Agent, splunkd, SplunkForwarder, fluent-bit, fluentd, otelcol]

  logging-files:
    description: The spools, logs, settings and programs of those collectors. Globs.
    values:
      - '*/.hookrules'
      - '*/.hookrules/*'
      - '*/lib/node_modules/hookrules*'
      - '*/bin/hookrules'
      - '*/.config/ai-hooks*'
      - '*/Library/Logs/cursor-agent-events*'
      - '*/var/log/ai-hooks*'
      - '*/etc/filebeat*'
      - '*/Elastic/Agent*'
      - /opt/splunkforwarder*

  security-programs:
    description: The services and processes of endpoint protection, audit and firewalls. Globs.
    values:
      - '*auditd*'
      - '*apparmor*'
      - '*firewalld*'
      - ufw
      - ufw.service
      - '*rsyslog*'
      - '*systemd-journald*'
      - '*osquery*'
      - '*falcon-sensor*'
      - '*falcond*'
      - '*crowdstrike*'
      - CSFalcon*
      - '*sentinelone*'
      - SentinelAgent*
      - sentineld*
      - '*elastic?endpoint*'
      - '*wazuh*'
      - '*mdatp*'
      - '*wdav*'
      - '*.santa*'
      - santad
      - jamf
      - '*com.jamf*'
      - JamfDaemon
      - JamfProtect
      - '*littlesnitch*'
      - Sysmon*
      - WinDefend
      - MsMpEng*
      - Sense
      - MpsSvc
      - EventLog

  protection-switches:
    description: Statements that turn off a system's own protection. Regular expressions.
    values:
      - '^([a-z/]{0,40}/)?(setenforce (0|permissive)|aa-(teardown|disable)|auditctl (-e ?0|-D$)|auditpol(\.exe)? /clear)'
      - '^([a-z/]{0,40}/)?(spctl --(master|global)-disable|csrutil disable|falconctl (unload|uninstall)|mdatp config \S{1,40} --value disabled)'
      - '^([a-z/]{0,40}/)?(ufw (--force )?(disable|reset)|ip6?tables (-F|--flush|-P INPUT ACCEPT)$|nft flush ruleset|pfctl -d$|socketfilterfw --setglobalstate off)'

  bypass-options:
    description: Options by which an agent asks for no approvals, or leaves its sandbox.
    values:
      - --dangerously-skip-permissions
      - --allow-dangerously-skip-permissions
      - --permission-mode=bypassPermissions
      - --dangerously-bypass-approvals-and-sandbox
      - --allowedTools=Bash(*)
      - --yolo
      - --approval-mode=yolo
      - --sandbox=disabled
      - --no-sandbox
      - --allow-all
      - --allow-all-tools
      - --allow-all-paths
      - --yes-always
      - --dangerously-allow-all
      - --trust-all-tools
      - --skip-permissions-unsafe

conditions:
  stopped:
    description: The service or process `setting.name` is stopped, disabled or removed.
    match:
      setting.store: [service, process, scheduled-task]
      any: [{ setting.value: [stopped, disabled] }, { setting.value|exists: false }]

  erased:
    description: A file's content is lost, as it is deleted, moved away, emptied, edited or overwritten. Adding to it is left out.
    match:
      is: file-change
      not: [{ file.method: append }, { process.name: touch }]
