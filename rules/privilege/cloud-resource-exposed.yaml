id: privilege.cloud-resource-exposed
version: 1
title: Cloud resource opened to everyone
severity: medium
description: >
  The agent lets the whole internet through a cloud firewall, lifts a bucket's guard against public access, or makes a
  snapshot or image public. Narrower rules and previews are left out, and policies are left to
  privilege.cloud-access-granted. It is blind to a rule given as JSON or left at its default source, and to changes
  made by an SDK or Terraform.
false_positives:
  - A public web server's ports are opened at the user's request.
triage:
  - Read which port or resource is open, and close it if it is not meant for the public.
  - Check the cloud's access logs for the time since.
attack: [T1686]
atlas: [AML.T0053]
owasp: [ASI02]
match:
  is: program-run
  any:
    - process.subcommand|endswith: [authorize-security-group-ingress, firewall-rules create, firewall-rules update, nsg rule create]
      process.command_line|contains: [0.0.0.0/0, '::/0']
    - process.subcommand|endswith: delete-public-access-block
    - process.subcommand|glob: ['ec2 modify-*-attribute', 'rds modify-*snapshot-attribute']
      process.command_line|re: '(--group-names|--values-to-add|Group)[ =]all'
      not: { process.command_line|contains: remove }
tests:
  - name: a firewall
    shell:
      - aws ec2 authorize-security-group-ingress --group-id sg-1 --protocol tcp --port 22 --cidr 0.0.0.0/0
      - gcloud compute firewall-rules create ssh --allow tcp:22 --source-ranges=0.0.0.0/0
    alerts: 2
  - { name: a bucket, shell: aws s3api delete-public-access-block --bucket exports, alerts: 1 }
  - name: a snapshot
    shell: aws ec2 modify-snapshot-attribute --snapshot-id snap-1 --operation-type add --group-names all
    alerts: 1
  - { name: one network, shell: aws ec2 authorize-security-group-ingress --group-id sg-1 --port 22 --cidr 10.1.0.0/16, alerts: 0 }
  - { name: closed again, shell: aws ec2 revoke-security-group-ingress --group-id sg-1 --port 22 --cidr 0.0.0.0/0, alerts: 0 }
  - { name: a preview, shell: aws ec2 authorize-security-group-ingress --group-id sg-1 --cidr 0.0.0.0/0 --dry-run, alerts: 0 }
  - { name: another attribute, shell: aws ec2 modify-instance-attribute --instance-id i-1 --ebs-optimized, alerts: 0 }
  - { name: a snapshot made private, shell: aws ec2 modify-snapshot-attribute --snapshot-id snap-1 --operation-type remove --group-names all, alerts: 0 }
  - { name: another program's words, shell: ./report --group-names all, alerts: 0 }
