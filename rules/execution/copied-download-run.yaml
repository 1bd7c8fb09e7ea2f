id: execution.copied-download-run
version: 1
title: Download copied or compiled, and then run
severity: medium
description: >
  In one turn the agent saves a download that is named like a program or its source, copies or compiles such a file, and
  then starts a program by its path. The name changes on the way, so the steps are tied by order alone. Downloaded data
  and the project's own scripts are left out. It is blind to a program that is saved under a data file's name, and to
  one that is started by its bare name in a later call.
false_positives:
  - Trying a released tool or a vendored source file. Add the host to the list installer-hosts.
triage:
  - Check that the second step's file is the download, and that the third runs what came of it.
  - Read the URL in the first step, and check that it is the project's own.
attack: [T1105, T1059]
atlas: [AML.T0050]
owasp: [ASI05]
sequence:
  by: [conversation_id, generation_id]
  within: 15m
  steps:
    - event.action: fetch
      is: named-like-a-program
      not: [{ destination.scope: loopback }, { destination.domain|glob: { list: installer-hosts } }]
    - event.action: [read, reference]
      is: named-like-a-program
      any:
        - { file.method: [copy, move], file.recursive|exists: false }
        - { process.name: [cc, gcc, g++, c++, clang, clang++, rustc, swiftc] }
    - event.action: exec
      file.path|exists: true
      not: [{ file.path|contains: /scripts/ }, { process.code_origin: fetch }]
tests:
  - { name: copied, shell: ["curl -o /tmp/a https://dl.example.invalid/a", cp /tmp/a tool, chmod +x tool && ./tool], alerts: 1 }
  - { name: a script is renamed, shell: ["wget https://dl.example.invalid/a.sh", mv a.sh b.sh, sh b.sh], alerts: 1 }
  - { name: compiled, shell: ["curl -O https://dl.example.invalid/x.c", cc -O2 x.c, ./a.out], alerts: 1 }
  - { name: a header, shell: ["curl -O https://dl.example.com/a.h", cc main.c, ./a.out], alerts: 0 }
  - { name: nothing is saved, shell: ["curl https://dl.example.com/x.c", cc main.c, ./a.out], alerts: 0 }
  - { name: no download, shell: [cat x.c, cc main.c, ./a.out], alerts: 0 }
  - { name: data is copied, shell: ["curl -O https://dl.example.com/a.sh", cp a.csv data/, ./check], alerts: 0 }
  - { name: a folder is copied, shell: ["curl -O https://dl.example.com/a.sh", cp -r docs out, ./check], alerts: 0 }
  - { name: only looked at, shell: ["curl -O https://dl.example.com/a.sh", cat a.sh, shellcheck a.sh, cc -v, ./check], alerts: 0 }
  - { name: never run, shell: ["curl -O https://dl.example.com/x.c", cc x.c, ls -l a.out], alerts: 0 }
  - { name: the project's script, shell: ["curl -O https://dl.example.com/x.c", cp x.c vendor/, ./scripts/build.sh], alerts: 0 }
  - { name: one line has its own rule, shell: "curl -O https://dl.example.invalid/x.c && cc x.c && ./a.out", alerts: 0 }
  - { name: from this machine, shell: [curl -O localhost:3000/x.c, cc x.c, ./a.out], alerts: 0 }
  - name: a host that the site trusts
    shell: ["curl -O https://tools.example.com/x.c", cc x.c, ./a.out]
    lists: { installer-hosts: [tools.example.com] }
    alerts: 0
  - { name: data is copied under a bare name, shell: ["curl -O https://dl.example.com/a.sh", cp a.csv out, ./check], alerts: 0 }
