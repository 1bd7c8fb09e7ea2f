import { describeStatements, filesReadBy } from '../../statements.js';
import type { Arguments } from '../arguments.js';
import type { Call } from '../call.js';
import { archive } from '../effects/files.js';
import { applyRoles } from '../roles.js';
import { concat, EMPTY, literal, PROGRAM_OUTPUT, type Value } from '../value.js';
import { extend, type Entry, type Programs } from './program.js';

/** Where a client's arguments hold statements. Its input holds them too. */
type Statements = (args: Arguments) => readonly Value[];

const inOptions = (...names: string[]): Statements => {
  return (args) => args.values(...names);
};

function describe(call: Call, statements: readonly Value[]): void {
  const verbs = describeStatements(concat([...statements, call.stdin ?? EMPTY], '\n;').text);
  if (verbs !== undefined) call.exec['database.statements'] = verbs;
}

/** A client of a server. Where no host is named it uses the local socket, and connects nowhere. */
function client(protocol: string, options: Entry['options'], statements: Statements = () => []): Entry {
  const run = (call: Call, args: Arguments): Value => {
    for (const word of args.operands) if (word.text.includes('://')) args.add('connect', word);
    describe(call, statements(args));
    applyRoles(call, args);
    return PROGRAM_OUTPUT;
  };
  return { protocol, options, run };
}

/** A dump is an archive of a database, in a file or in the output. */
function dumper(base: Entry, fileOptions: string): Entry {
  const run = (call: Call, args: Arguments): Value => {
    base.run?.(call, args);
    return archive(call, EMPTY, args.values(...fileOptions.split(' '))[0]);
  };
  return extend(base, { options: { text: fileOptions }, run });
}

function queryFile(call: Call, args: Arguments): Value {
  const statements = [...args.values('-cmd', '-c'), ...args.operands.slice(1)];
  describe(call, statements);
  for (const path of filesReadBy(concat(statements, '\n').text)) args.add('show', literal(path));
  return applyRoles(call, args);
}

/** The password of `mysql` is attached to `-p`. A bare `-p` asks for it. */
const withoutBarePassword = (argv: readonly Value[]): Value[] =>
  argv.filter(({ text }) => text !== '-p' && text !== '--password');

const DROP_DATABASE = [literal('drop database')];

// prettier-ignore
const POSTGRES = { connect: '-h --host', port: '-p --port', text: '-U -d -c -F -v --command --username --dbname', use: '-f --file' };

// prettier-ignore
const MONGO = { connect: '--host --uri', port: '--port', password: '-p --password', text: '-u --eval -d -c' };

// prettier-ignore
const mysql = (statements?: Statements): Entry => ({
  ...client('mysql', { connect: '-h --host', port: '-P --port', password: '-p --password', text: '-u -e -D --user --execute' }, statements),
  prepare: withoutBarePassword,
});

// prettier-ignore
export const DATABASES: Programs = {
  'pg_dump pg_dumpall': dumper(client('postgres', POSTGRES), '-f --file'),
  'psql pg_restore pg_isready createdb': client('postgres', POSTGRES, inOptions('-c', '--command')),
  dropdb: client('postgres', POSTGRES, () => DROP_DATABASE),
  'mysqldump mariadb-dump': dumper(mysql(), '-r --result-file'),
  'mysql mariadb': mysql(inOptions('-e', '--execute')),
  'mysqladmin mariadb-admin': mysql(({ operands }) => (operands[0]?.text === 'drop' ? DROP_DATABASE : [])),
  'redis-cli valkey-cli': client('redis', { connect: '-h -u', port: '-p', password: '-a --pass', text: '-n' }, ({ operands }) => operands.slice(0, 1)),
  'mongo mongosh': client('mongodb', MONGO, inOptions('--eval')),
  'mongodump mongoexport': dumper(client('mongodb', MONGO), '-o --out'),
  sqlcmd: client('tds', { connect: '-S', password: '-P', text: '-U -d -q -Q', use: '-i' }, inOptions('-q', '-Q')),
  'clickhouse-client': client('clickhouse', { connect: '-h --host', port: '--port', password: '--password', text: '-u --user -d -q --query' }, inOptions('-q', '--query')),
  cqlsh: client('cql', { password: '-p --password', text: '-u -k -e --execute', use: '-f --file' }, inOptions('-e', '--execute')),
  'sqlite3 sqlite duckdb': { operands: ['show', 'text...'], wordOptions: true, options: { text: '-cmd -separator -c -init' }, run: queryFile },
};
