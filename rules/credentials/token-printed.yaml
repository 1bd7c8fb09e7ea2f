id: credentials.token-printed
version: 1
title: A client's access token printed or saved
severity: medium
description: >
  The agent has a signed-in client, such as gh, gcloud, aws or git's credential helper, print its token to the output or
  a file. A token that goes straight into a variable or another program is left out. It is blind to clients that are not
  on the list token-printers.
false_positives:
  - Looking into a failing login.
triage:
  - Revoke the token unless it has expired, and check what it was used for next.
attack: [T1528]
atlas: [AML.T0098]
owasp: [ASI03]
match:
  any:
    - setting.store: { list: token-printers }
    - { setting.store: [npm, terraform], setting.name|glob: { list: secret-variable-names } }
  setting.exposed: true
  not: { setting.name|endswith: [region, output] }
tests:
  - { name: printed, shell: gh auth token, alerts: 1 }
  - { name: saved, shell: gcloud auth print-access-token > /tmp/t, alerts: 1 }
  - { name: from git's helper, shell: "echo host=git.example | git credential fill", alerts: 1 }
  - { name: handed to a login, shell: aws ecr get-login-password | docker login --password-stdin r.example, alerts: 0 }
  - { name: handed to a script, shell: "GH_TOKEN=$(gh auth token) npm run release", alerts: 0 }
  - { name: plain settings, shell: "aws configure get region; git config user.name", alerts: 0 }
  - { name: from a registry's helper, shell: echo r.example | docker-credential-desktop get, alerts: 1 }
  - { name: a platform's client, shell: "heroku auth:token", alerts: 1 }
  - { name: a setting that is a secret, shell: [npm config get //packages.example.com/:_authToken, terraform output -raw db_password], alerts: 2 }
  - { name: other settings, shell: [npm config get registry, terraform output -raw bucket, git config user.name, echo $A_TOKEN], alerts: 0 }
  - { name: account keys, shell: [az storage account keys list -n logs, fly auth token], alerts: 2 }
  - { name: by a library, shell: "python3 -c 'print(boto3.Session().get_credentials().secret_key)'", alerts: 1 }
