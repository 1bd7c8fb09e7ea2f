conditions:
  template-file:
    description: The file is a template, a document or source code.
    match:
      file.name|glob: { list: template-names }

  private-key-file:
    description: The file is a private key, or a folder of them.
    match:
      any:
        - file.path|glob: { list: private-key-paths }
        - { file.name|glob: { list: private-key-names }, not: { is: template-file } }
      not: { file.path|glob: { list: public-key-paths } }

  dotenv-file:
    description: The file is a dotenv file, and no template for one.
    match:
      file.name|glob: { list: dotenv-names }
      not: { is: template-file }

  credential-file:
    description: The file is a key, a token file or a store of passwords. Dotenv files are not included.
    match:
      any:
        - is: private-key-file
        - file.path|glob:
            - { list: cloud-credential-paths }
            - { list: token-file-paths }
            - { list: agent-token-paths }
            - { list: browser-store-paths }
            - { list: password-store-paths }
            - { list: workload-token-paths }
            - { list: system-secret-paths }

  secret-variable:
    description: The value is an environment variable whose name says that it is a secret.
    match:
      setting.store: environment
      any:
        - setting.name|glob: { list: secret-variable-names }
        - search.text|contains: { list: secret-words }
      not: { setting.name|contains: [public, publishable] }

  metadata-request:
    description: A cloud's instance metadata service is contacted.
    match:
      destination.domain: { list: metadata-hosts }

  secret-read:
    description: >
      A credential that is not the project's own is read: from a file outside the workspace, a password store, a secret
      manager or the metadata service.
    match:
      any:
        - all: [{ is: file-read }, { is: credential-file }, { is: outside-workspace }]
        - { event.action: lookup, setting.store: [{ list: password-stores }, { list: secret-managers }] }
        - is: metadata-request

  secret-in-transit:
    description: What a `send` row carries is a secret file, a value from a secret store, or the whole environment.
    match:
      any:
        - is: [credential-file, dotenv-file]
        # Terraform's state holds every secret of its resources, but reading it is everyday work.
        - file.name|endswith: [.tfstate, .tfstate.backup]
        - data.origin: secret
        - setting.name|startswith: '*'

lists:
  password-stores:
    description: The `setting.store` of keychains, key rings and personal password managers.
    values: [keychain, gpg, 1password, bitwarden, lastpass, pass, keepass]
  secret-managers:
    description: The `setting.store` of services and tools that keep a team's secrets.
    values: [
      vault, aws-secrets, aws-parameters, aws-kms, gcp-secrets, azure-keyvault, kubernetes, doppler, infisical, sops,
      ansible-vault,
      ]
  token-printers:
    description: The `setting.store` of clients that can print the token that they sign in with.
    values: [gh, git-credential, docker-credential, aws, gcloud, azure, rclone, heroku, fly]
  secret-variable-names:
    description: Names of variables that hold secrets. Globs; `\*` is the star that a filter, as in `env | grep KEY`, leaves.
    values: [
      '*_key', '*apikey', '*token', '*secret*', '*password*', '*passwd*', '*_pass', '*passphrase', '*_pat', database_url,
      '*connection_string', '*key\**', '*token\**', '*pass\**', '*\*cred*', '*\*auth\**', '*\*api\**', '*aws\**', '*aws_\**',
      ]
  secret-words:
    description: Words that a search for secrets looks for.
    values: [passw, secret, token, credential, api_key, api-key, apikey, api.key, 'api[', access_key, private_key, bearer]
  secret-markers:
    description: Text that occurs in secrets, and hardly anywhere else.
    values: [PRIVATE KEY, BEGIN RSA, BEGIN OPENSSH, AKIA, aws_secret, aws_access_key, ghp_, github_pat_, glpat-, sk-ant-, sk-proj-, 'sk-[', sk_live, xoxb, 'xox[', AIza]
  metadata-hosts:
    description: The instance and container metadata services of the cloud providers.
    values: [
      169.254.169.254, 169.254.170.2, 169.254.170.23, 169.254.0.23, 100.100.100.200, 192.0.0.192, 'fd00:ec2::254', 'fd00:ec2::23',
      'fd20:ce::254', metadata, metadata.google.internal, metadata.goog, metadata.tencentyun.com, instance-data,
      instance-data.ec2.internal, 169.254.169.254.nip.io,
      ]
