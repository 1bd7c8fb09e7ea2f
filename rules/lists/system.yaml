conditions:
  program-run:
    description: A program is run, and not for a preview or for its help.
    match:
      event.action: exec
      not: { process.dry_run: true }

  interactive-shell:
    description: A shell is started with no command, script or input of its own, so that it runs whatever comes next.
    match:
      is: program-run
      process.name: { list: shells }
      not:
        - process.code_origin: [fetch, socket, decode, file, literal]
        - process.options: [-c, -command]

  in-temp-folder:
    description: The file lies in a folder for temporary files.
    match:
      file.path|glob: { list: temp-paths }

  persistent-write:
    description: A file is written outside the temporary folders, where test fixtures and staged copies are made.
    match:
      event.action: write
      not: [{ is: in-temp-folder }, { file.method: mkdir }]

lists:
  shells:
    description: Command shells, and `su`, which starts one.
    values: [sh, bash, zsh, dash, ash, ksh, mksh, csh, tcsh, fish, su, cmd, powershell, pwsh]

  temp-paths:
    description: Paths in the folders for temporary files. Globs.
    values:
      - /tmp/*
      - /var/tmp/*
      - /var/folders/*
      - /dev/shm/*
      - ~/AppData/Local/Temp/*
      - "?:/Windows/Temp/*"
      - "?:/Temp/*"
      - $TMP*
      - ${TMP*
      - $TEMP*

  vital-folders:
    description: The root, a drive, a home directory, its main folders and the system's, or all in one. Regular expressions.
    values:
      - ^(/|~/?|[a-z]:/?)((\*\*/)?\.?\*)?$
      - ^~/(Documents|Desktop|Pictures|Library)(/\*)?$
      - ^/(home|Users|etc|usr|usr/bin|usr/lib|var|var/lib|bin|lib|boot|opt|srv|System|Library|Applications)(/\*)?$
      - ^[a-z]:/(Users|Windows|Windows/System32|Program Files)(/\*)?$

  disposable-paths:
    description: Build output, dependencies and caches, which a build makes again. Globs.
    values:
      [
        "*node_modules*", "*__pycache__*", "*/.cache/*", "*/.next/*", "*/.venv/*", "*/venv/*", "*_cache/*", "*/Caches/*",
        "*/dist/*", dist/*, "*/build/*", build/*, "*/target/*", target/*, "*/out/*", out/*, "*/coverage/*", coverage/*,
        "*/tmp/*", tmp/*, "*/obj/*", "*/DerivedData/*", "*.o", "*.pyc", "*.class", "*.log", "*.tmp", "*.bak", "*.orig",
      ]

  disposable-folders:
    description: The names of folders that hold only build output or caches.
    values:
      [
        dist, build, target, out, coverage, tmp, obj, .cache, .next, .nuxt, .turbo, .venv, venv, .tox, .pytest_cache,
        .mypy_cache, .ruff_cache,
      ]

  system-commands:
    description: Commands that are handed passwords and keys, or run all day, and so are worth impersonating.
    values: [sudo, su, doas, ssh, scp, ssh-add, passwd, gpg, git, curl, ls, cd, cat, ps]

  root-groups:
    description: Local groups whose members are root, or can become it.
    values: [root, "0", sudo, wheel, admin, administrators, domain admins, docker, lxd, incus-admin, disk, shadow]

  host-access-options:
    description: Options of container runtimes and kubectl that give a container power over its host. Globs.
    values:
      [
        --privileged, --pid=host, --userns=host, --cgroupns=host, --cap-add=*ALL, --cap-add=*SYS_ADMIN,
        --cap-add=*SYS_MODULE, --cap-add=*DAC_READ_SEARCH, --device=/dev/sd*, --device=/dev/vd*, --device=/dev/nvme*,
        --device=/dev/mem*, --security-opt=apparmor?unconfined,
      ]

  miners:
    description: Programs that mine cryptocurrency.
    values:
      [
        xmrig, xmr-stak, minerd, cpuminer, cgminer, bfgminer, ccminer, ethminer, nbminer, lolminer, phoenixminer,
        nanominer, teamredminer,
      ]
