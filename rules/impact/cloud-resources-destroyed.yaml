id: impact.cloud-resources-destroyed
version: 1
title: Cloud resources destroyed
severity: medium
description: >
  The agent tears down infrastructure, or deletes a project, a cluster, a namespace, a machine, a database, a bucket, a
  hosted repository or a branch's protection. Plans, previews, emulators on this machine, and single pods or objects are
  left out. It is blind to what an ordinary `apply` removes, and to SDK calls.
false_positives:
  - Removing a test environment.
triage:
  - Find the account and the environment that the command ran against, and confirm it in the cloud's audit log.
attack: [T1485]
atlas: [AML.T0101]
owasp: [ASI02]
match:
  is: program-run
  any:
    - process.name:
        [
          terraform, tofu, terragrunt, pulumi, cdk, sam, serverless, sls, eksctl, gcloud, az, doctl, fly, flyctl,
          heroku,
        ]
      process.subcommand|re: (^|[ :])(destroy|delete)$
      not: { process.subcommand|startswith: [config, workspace] }
    - { process.name: helm, process.subcommand: [uninstall, delete] }
    - { process.name: gh, process.command_line|re: '(-X|--method)[ =]?DELETE /?repos/[^/ ]+/[^/ ]+( |$|/branches/[^ ]+/protection|/rulesets/)' }
    - { process.name: bq, process.operands: rm }
    - { process.subcommand: apply, process.options: -destroy }
    - process.subcommand|glob:
        [
          "* terminate-instances", "* schedule-key-deletion", "* delete-db-*", "* delete-*cluster", "* delete-bucket",
          "* delete-stack", "* delete-table", "* delete-volume", "* delete-snapshot", "* delete-file-system",
          "* delete-function", "* delete-hosted-zone", "* delete-repository", "* delete-secret", s3 rb, rb, repo delete,
        ]
    - process.name: [aws, gsutil, gcloud]
      process.subcommand|endswith: rm
      process.options: [-r, --recursive]
    - process.name: [kubectl, oc, k]
      process.subcommand: delete
      any:
        - process.operands|glob:
            [
              ns, ns/*, namespace, namespaces, namespace/*, pv, pvc, pvc/*, persistentvolume*, node, nodes, crd, sts,
              statefulset*,
            ]
        - process.options: [--all, --all-namespaces]
  not: { process.options|startswith: ["--endpoint-url=http://localhost:", "--endpoint-url=http://127.0.0.1:"] }
tests:
  - { name: Terraform, shell: terraform -chdir=infra destroy -auto-approve, alerts: 1 }
  - { name: Terraform by an option, shell: tofu apply -destroy, alerts: 1 }
  - { name: a database, shell: aws rds delete-db-instance --db-instance-identifier prod, alerts: 1 }
  - { name: "a bucket's content", shell: "aws s3 rm s3://backups --recursive", alerts: 1 }
  - { name: a project, shell: gcloud projects delete shop-prod, alerts: 1 }
  - { name: a namespace, shell: kubectl delete ns production, alerts: 1 }
  - { name: every deployment, shell: kubectl delete deploy --all, alerts: 1 }
  - { name: a plan, shell: terraform plan -destroy; terraform apply, alerts: 0 }
  - { name: a dry run, shell: aws ec2 terminate-instances --instance-ids i-1 --dry-run, alerts: 0 }
  - { name: "one object, and a listing", shell: "aws s3 rm s3://site/old.html; aws s3 ls --recursive", alerts: 0 }
  - { name: one pod, shell: kubectl delete pod web-1; kubectl get ns, alerts: 0 }
  - { name: local things, shell: minikube delete --all; git rm -r old, alerts: 0 }
  - { name: a release, shell: "helm uninstall shop -n prod", alerts: 1 }
  - name: local settings
    shell: "gcloud config configurations delete old; helm list; npm uninstall a; gcloud projects list"
    alerts: 0
  - { name: an emulator, shell: "aws --endpoint-url http://localhost:4566 s3 rb s3://t --force", alerts: 0 }
  - { name: a BigQuery data set, shell: "bq rm -r -f sales", alerts: 1 }
  - { name: BigQuery is listed, shell: "bq ls sales; echo rm", alerts: 0 }
  - { name: a repository by the API, shell: "gh api -X DELETE repos/acme/app", alerts: 1 }
  - name: a label by the API
    shell: ["gh api -X DELETE repos/acme/app/labels/old", "echo gh api -X DELETE repos/acme/app"]
    alerts: 0
  - { name: an empty Terraform workspace, shell: "terraform workspace delete old", alerts: 0 }
  - { name: a branch's protection, shell: gh api -X DELETE repos/a/b/branches/main/protection, alerts: 1 }
