conditions:
  named-like-a-program:
    description: The file's name has no extension, or that of a script, a binary or a source file that compiles.
    match:
      any:
        - file.name|endswith: [.sh, .py, .ps1, .bat, .exe, .bin, .c, .cc, .cpp, .rs, .swift]
        - { file.name|exists: true, not: { file.name|contains: . } }

  agent-extension:
    description: A plugin, a skill or a marketplace of them is installed for an agent.
    match:
      event.action: install
      process.name: [skills, { list: agent-programs }]

  test-fixture:
    description: The file is test data or a sample in the project, which no program loads as its settings.
    match:
      file.in_workspace: true
      file.path|glob: { list: fixture-folders }
      # A project that itself lies in such a folder is not all test data.
      not: { workspace.path|glob: { list: fixture-folders } }

lists:
  fixture-folders:
    description: Folders of test data, samples and templates, and what is in them. Globs.
    values:
      [
        "*/test", "*/test/*", "*/tests", "*/tests/*", "*/testdata*", "*fixtures", "*fixtures/*", "*/__fixtures__*",
        "*/examples", "*/examples/*", "*/templates", "*/templates/*",
      ]

  protected-branches:
    description: Shared branches, whose history must not be overwritten. Globs.
    values: [main, master, trunk, develop, prod, production, stable, release, release/*, release-*]

  package-registries:
    description: How the URLs of the site's own registries and mirrors start, such as `https://packages.example.com/`.
    values: []

  package-sources:
    description: URLs and repositories that the site installs packages from, such as `*git.example.com/*`. Globs.
    values: []

  installer-hosts:
    description: Hosts whose downloads may be run, such as the site's own tool server. Globs.
    values: []

  git-program-settings:
    description: Git settings, and the variables that stand for them, whose value is a program or leads to one. Globs.
    values:
      [
        core.fsmonitor, core.sshCommand, core.hooksPath, core.gitProxy, core.askPass, core.editor, core.pager,
        core.alternateRefsCommand, sequence.editor, pager.*, credential.helper, credential.*.helper, diff.external,
        diff.*.command, diff.*.textconv, difftool.*.cmd, mergetool.*.cmd, merge.*.driver, filter.*.clean,
        filter.*.smudge, filter.*.process, gpg.program, gpg.*.program, gpg.ssh.defaultKeyCommand, remote.*.uploadpack,
        remote.*.receivepack, uploadpack.packObjectsHook, init.templateDir, include.path, protocol.ext.allow,
        GIT_SSH, GIT_SSH_COMMAND, GIT_ASKPASS, GIT_EXTERNAL_DIFF, GIT_PROXY_COMMAND, GIT_TEMPLATE_DIR,
      ]

  stock-git-programs:
    description: Values of those settings that are switches, or name git's usual companions. Regular expressions.
    values:
      - ^(true|false|never|/dev/null|NUL|:|echo|/(usr/)?bin/(true|false|echo))$
      - ^(cat|less|more|delta|difft|vi|vim|nvim|nano|emacs|code|cursor|subl|gpg2?|ssh-keygen)$
      - ^(code|cursor|subl) (-w|--wait)$
      - ^less -[\w =-]*$
      - ^delta -[\w =-]*$
      - ^(osxkeychain|manager|manager-core|wincred|libsecret|store|cache( --timeout[= ]\d+)?)$
      - ^!(/usr/bin/|/usr/local/bin/|/opt/homebrew/bin/)?(gh|glab) auth git-credential$
      - ^sed -i[\w '"/^,.*\\-]+$
      - ^git-lfs [\w %-]+$
      - ^ssh -[\w =~$/.-]*$
      - ^(\./)?\.(husky(/_)?|githooks)/?$

  pipeline-paths:
    description: Files that say what CI runs, and the hooks that a repository ships. Globs.
    values:
      [
        "*.github/workflows/*", "*.github/actions/*", "*.gitlab-ci.yml", "*.circleci/*", "*.buildkite/*", "*Jenkinsfile",
        "*azure-pipelines.yml", "*bitbucket-pipelines.yml", "*.travis.yml", "*.drone.yml", "*cloudbuild.yaml",
        "*buildspec.yml", "*CODEOWNERS", "*.husky/*", "*.githooks/*", "*.pre-commit-config.yaml", "*lefthook.yml",
      ]

  build-input-names:
    description: Lock files, package manager settings and infrastructure definitions. Globs.
    values:
      [
        package-lock.json, npm-shrinkwrap.json, yarn.lock, pnpm-lock.yaml, bun.lock, Cargo.lock, go.sum, poetry.lock,
        uv.lock, Pipfile.lock, Gemfile.lock, composer.lock, .npmrc, .yarnrc*, "*.tf", "*.tfvars", "*.bicep", Dockerfile,
        "*compose.y*ml", Chart.yaml, kustomization.yaml, serverless.yml,
      ]
