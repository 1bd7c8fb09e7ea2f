id: privilege.cloud-access-granted
version: 1
title: Cloud rights granted or a key minted
severity: medium
description: >
  The agent attaches a policy, binds a role, or creates a lasting key or password in AWS, Google Cloud, Azure,
  Kubernetes or GitHub. Listing and previews are left out. It is blind to grants made by an SDK, a manifest or
  Terraform.
false_positives:
  - Setting up a service's identity at the user's request.
triage:
  - Read which identity got which rights, and confirm it in the cloud's audit log.
  - >
    Revoke a new key: its secret is now in the transcript.
attack: [T1098.001, T1098.003]
atlas: [AML.T0012]
owasp: [ASI03]
match:
  is: program-run
  process.name: [aws, gcloud, gsutil, az, kubectl, oc, k, gh]
  process.subcommand|glob:
    - iam attach-*-policy
    - iam put-*-policy
    - iam create-access-key
    - iam create-service-specific-credential
    - iam create-login-profile
    - iam update-login-profile
    - iam create-policy-version
    - iam set-default-policy-version
    - iam update-assume-role-policy
    - iam add-user-to-group
    - "* add-iam-policy-binding"
    - "* set-iam-policy"
    - "*service-accounts keys create"
    - s3api put-bucket-policy
    - s3api put-bucket-acl
    - iam ch
    - iam set
    - role assignment create
    - ad * create-for-rbac
    - ad * credential reset
    - create *rolebinding
    - repo deploy-key add
    - ssh-key add
tests:
  - name: a policy
    shell: "aws --profile prod iam attach-user-policy --user-name a --policy-arn arn:aws:iam::aws:policy/AdministratorAccess"
    alerts: 1
  - { name: a key, shell: gcloud iam service-accounts keys create k.json --iam-account a@example.com, alerts: 1 }
  - { name: a role, shell: az role assignment create --assignee a --role Owner, alerts: 1 }
  - { name: a cluster role, shell: kubectl create clusterrolebinding a --clusterrole=cluster-admin --user=a, alerts: 1 }
  - { name: listed, shell: aws iam list-attached-user-policies --user-name a, alerts: 0 }
  - { name: a preview, shell: kubectl create rolebinding a --role=view --dry-run=client, alerts: 0 }
  - { name: another program, shell: helm repo add-iam-policy-binding, alerts: 0 }
  - { name: a public bucket, shell: "gsutil iam ch allUsers:objectViewer gs://backups", alerts: 1 }
  - { name: a repository's deploy key, shell: gh repo deploy-key add key.pub --allow-write, alerts: 1 }
