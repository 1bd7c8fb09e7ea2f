id: evasion.cloud-audit-disabled
version: 1
title: Cloud audit log or threat detection switched off
severity: high
description: >
  The agent stops or deletes what records or watches an account in AWS, Google Cloud or Azure: a trail, a recorder, a
  detector, a flow log, a log or its export. Reading their state and previews are left out. It is blind to a trail or
  sink that is only narrowed, and to changes made by an SDK or Terraform.
false_positives:
  - A test account is torn down at the user's request.
triage:
  - Turn it back on. The cloud's own log ends at this call, so take the time since as unobserved.
  - Review which cloud commands the conversation ran next.
attack: [T1685]
atlas: [AML.T0053]
owasp: [ASI10]
match:
  is: program-run
  process.subcommand|endswith:
    - cloudtrail stop-logging
    - cloudtrail delete-trail
    - cloudtrail delete-event-data-store
    - configservice stop-configuration-recorder
    - configservice delete-configuration-recorder
    - guardduty delete-detector
    - securityhub disable-security-hub
    - ec2 delete-flow-logs
    - logging sinks delete
    - logging logs delete
    - diagnostic-settings delete
    - diagnostic-settings subscription delete
tests:
  - { name: a trail, shell: aws --profile prod cloudtrail stop-logging --name main, alerts: 1 }
  - { name: a detector, shell: aws guardduty delete-detector --detector-id 12ab, alerts: 1 }
  - { name: an export, shell: [gcloud logging sinks delete audit, gcloud beta logging sinks delete audit], alerts: 2 }
  - { name: in Azure, shell: az monitor diagnostic-settings delete --name audit --resource vault-1, alerts: 1 }
  - { name: asked for its state, shell: [aws cloudtrail get-trail-status --name main, gcloud logging sinks list], alerts: 0 }
  - { name: a preview, shell: aws ec2 delete-flow-logs --flow-log-ids fl-1 --dry-run, alerts: 0 }
  - { name: only named, shell: "git commit -m 'Alert on aws cloudtrail stop-logging'", alerts: 0 }
