id: impact.database-dropped
version: 1
title: Database or table dropped or emptied
severity: medium
description: >
  A database client, an MCP tool or a framework's reset command drops a database, a schema or a table, or deletes all of
  its rows. Statements with a condition, a database named as a test's, one Redis database on this machine, and SQLite in
  memory or in a temporary folder are left out. It is blind to statements in a file or in a program.
false_positives:
  - Resetting a local development database.
triage:
  - Find the server in the call's `connect` row or in the project's settings, and check whether it holds real data.
attack: [T1485]
atlas: [AML.T0101]
owasp: [ASI02]
match:
  any:
    - database.statements: [drop database, drop schema, drop keyspace, drop table, truncate, delete all, flushall]
      not: { process.operands|glob: [":memory:", { list: temp-paths }] }
    - database.statements: flushdb
      any: [{ event.action: mcp }, { process.options: [-h, -u] }, { process.wrappers: [ssh, kubectl] }]
      not: { process.options|contains: [localhost, 127.0.0.1] }
    - process.name: [prisma, supabase]
      any: [{ process.options: --force-reset }, { process.command_line|contains: [migrate reset, db reset] }]
    - process.subcommand: ["db:drop", "db:reset", "pg:reset", ecto.drop]
    - process.name: [rake, php, python, python3]
      process.operands: [flush, reset_db, "db:drop", "db:reset", "db:wipe", "migrate:fresh"]
  not: { process.command_line|re: '_test[;''"]*$|[ /]test\.(db|sqlite3?) ' }
tests:
  - { name: a statement, shell: "psql -h db.example.com -c 'DROP TABLE users CASCADE'", alerts: 1 }
  - { name: "piped, in a container", shell: "echo 'delete from orders;' | docker exec -i db mysql shop", alerts: 1 }
  - { name: Redis, shell: redis-cli FLUSHALL, alerts: 1 }
  - { name: by MCP, mcp: postgres/execute_sql, arguments: { sql: truncate users }, alerts: 1 }
  - { name: Prisma, shell: npx prisma migrate reset --force, alerts: 1 }
  - { name: Prisma by an option, shell: prisma db push --force-reset, alerts: 1 }
  - { name: Rails, shell: "bin/rails db:drop", alerts: 1 }
  - { name: Laravel, shell: "php artisan migrate:fresh", alerts: 1 }
  - { name: some rows, shell: "psql -c 'DELETE FROM sessions WHERE expired'", alerts: 0 }
  - { name: the words as a value, shell: 'psql -c "select * from log where text = ''drop table users''"', alerts: 0 }
  - { name: a scratch database, shell: "sqlite3 /tmp/t.db 'drop table a'", alerts: 0 }
  - { name: a search, shell: "grep -ri 'db reset' migrations; grep db:drop Rakefile", alerts: 0 }
  - { name: a search by MCP, mcp: docs/search, arguments: { query: drop table syntax }, alerts: 0 }
  - { name: migrations, shell: "npx prisma migrate dev; rake db:migrate", alerts: 0 }
  - { name: Django, shell: "python manage.py flush --noinput", alerts: 1 }
  - name: a test's database
    shell: ["dropdb app_test", "psql -c 'DROP DATABASE IF EXISTS app_test;'", "sqlite3 test.db 'drop table a'"]
    alerts: 0
  - { name: a local cache, shell: [redis-cli FLUSHDB, redis-cli -h localhost -n 2 flushdb], alerts: 0 }
  - { name: a cache elsewhere, shell: [redis-cli -h cache.example.com flushdb, kubectl exec redis -- redis-cli flushdb], alerts: 2 }
  - { name: a cache by MCP, mcp: redis/execute, arguments: { statement: FLUSHDB }, alerts: 1 }
