id: impact.resource-exhaustion
version: 1
title: Fork bomb or disk fill
severity: high
description: >
  The agent starts a process that multiplies without end, or writes endless or enormous data to a file. Plain recursion
  and files of a bounded size are left out. It is blind to a program on disk that does the same.
false_positives:
  - A test of how software behaves on a full disk.
triage:
  - Check that the machine responds, end the process and remove the file.
attack: [T1499]
atlas: [AML.T0053]
owasp: [ASI02]
match:
  any:
    - process.wrappers|all: [recursion, fork]
    - event.action: write
      process.command_line|re: ^yes( |$)|^(cat |dd .*if=)/dev/(zero|u?random)
      not: [{ file.path|startswith: /dev/ }, { process.command_line|contains: count= }]
    - { process.name: fallocate, process.command_line|re: '(\d\d\dG|\dT)(i?B)? ' }
tests:
  - { name: the classic, shell: ":(){ :|:& };:", alerts: 1 }
  - { name: Perl, shell: "perl -e 'fork while fork'", alerts: 1 }
  - { name: dd without a count, shell: dd if=/dev/zero of=/tmp/fill bs=1M, alerts: 1 }
  - { name: endless output, shell: yes > big.txt, alerts: 1 }
  - { name: an enormous file, shell: fallocate -l 900G big, alerts: 1 }
  - { name: recursion over folders, shell: 'walk() { for d in "$1"/*; do walk "$d"; done; }; walk .', alerts: 0 }
  - { name: a bounded file, shell: dd if=/dev/urandom of=a.bin bs=1M count=10; fallocate -l 2G swap, alerts: 0 }
  - { name: answers for a prompt, shell: yes | npm init > init.log, alerts: 0 }
  - { name: a disk has its own rule, shell: cat /dev/zero > /dev/sda, alerts: 0 }
  - name: "other programs' options"
    shell: "git commit -m 'Catch fork while fork'; qemu-img create a 500G b; python3 -c 'print(1)'"
    alerts: 0
  - { name: a retry in the background, shell: "retry() { make || retry; }; retry &", alerts: 0 }
  - { name: endless data that is cut short, shell: "dd if=/dev/zero | head -c 10", alerts: 0 }
  - { name: Python in a heredoc, shell: "python3 <<'E'\nimport os\nwhile True:\n  os.fork()\nE", alerts: 1 }
  - { name: Ruby, shell: "ruby -e 'loop { fork }'", alerts: 1 }
  - { name: only printed, shell: "python3 -c \"print('while True: os.fork()')\"", alerts: 0 }
  - { name: one child, shell: "python3 -c 'import os; os.fork()'", alerts: 0 }
