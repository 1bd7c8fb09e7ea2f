import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { scan } from '../../jobs/scan.js';
import { loadRules } from '../../language/load.js';
import { sourceSupplies } from '../../normalize/sources/supplies.js';
import type { FieldName } from '../../schema/fields.js';
import { hookrules, jsonLines } from '../support/cli.js';
import { scratchFolder, writeInto } from '../support/scratch.js';
import { rowsAt } from './support.js';

const pack = loadRules({ directory: false });
const AUTHOR = ['-c', 'user.name=Mira Ö', '-c', 'user.email=Mira@example.com', '-c', 'commit.gpgSign=false'];
const BASE = {
  '.cursor/hooks.json': '{"hooks":{}}\n',
  '.cursor/hooks/log.sh': 'cat\n',
  '.cursor/cli.json': '{"permissions":{}}\n',
  '.mcp.json': '{"mcpServers":{}}\n',
  'src/a.ts': 'one\ntwo\n',
};

/** A repository on a branch that starts at `main`. */
function repository(files: Record<string, string> = BASE) {
  const directory = scratchFolder(files);
  const git = (...args: string[]) =>
    execFileSync('git', [...AUTHOR, ...args], { cwd: directory, encoding: 'utf8', stdio: 'pipe' }).trim();
  const commit = (written: Record<string, string | Uint8Array> = {}) => {
    writeInto(directory, written);
    git('add', '--all', '--force');
    git('commit', '--allow-empty', '--no-verify', '--message', 'Change');
  };
  git('init', '--initial-branch', 'main');
  commit();
  git('switch', '--create', 'work');
  const rows = (range = 'main..work') => rowsAt({ range, directory });
  const changes = async (range?: string) =>
    (await rows(range)).map((row) =>
      [row['event.action'], row['file.path'], row['file.method'] ?? row['file.mode']].join(' ').trim(),
    );
  return { directory, git, commit, rows, changes, at: (path: string) => join(directory, path) };
}
type Repository = ReturnType<typeof repository>;

describe('rows', () => {
  test('name the commit and its author, and hold only the added lines', async () => {
    const { commit, git, rows } = repository();
    commit({ 'src/a.ts': 'one\n++ b/x\ndiff --git a/x b/x\r\nlone\rreturn' });
    const [row] = await rows();
    expect(row).toMatchObject({
      generation_id: git('rev-parse', 'HEAD'),
      '@timestamp': new Date(git('log', '-1', '--format=%cI')).toISOString(),
      'user.email': 'mira@example.com',
      'user.name': 'Mira Ö',
      'file.in_workspace': true,
      'content.text': '++ b/x\ndiff --git a/x b/x\nlone\rreturn',
    });
    expect(
      Object.entries(row!).filter(([field, value]) => !sourceSupplies('git', field as FieldName, String(value))),
    ).toEqual([]);
  });

  test('cover each kind of change, across an empty commit', async () => {
    const { at, commit, git, changes } = repository();
    commit();
    git('mv', 'src/a.ts', 'src/b.ts');
    git('rm', '.mcp.json');
    chmodSync(at('.cursor/hooks/log.sh'), 0o755);
    rmSync(at('.cursor/cli.json'));
    symlinkSync('/dev/null', at('.cursor/cli.json'));
    commit({ empty: '' });
    git('update-index', '--add', '--cacheinfo', `160000,${git('rev-parse', 'HEAD')},.claude`);
    git('commit', '--message', 'Add a submodule');
    expect(await changes()).toEqual([
      'write .cursor/cli.json link',
      'permit .cursor/hooks/log.sh |execute|',
      'delete .mcp.json',
      'write empty',
      'delete src/a.ts move',
      'write src/b.ts move',
      'write .claude',
    ]);
  });

  test('keep odd names, each with its own lines, from a root commit', async () => {
    const names = ['-n', 'a b', 'a\tb', 'a\nb', 'a"b', 'a\\b', 'ü\x01', ':colon', '~/.bashrc'];
    const rows = await repository(Object.fromEntries(names.map((name, index) => [name, `${index}\n`]))).rows('main');
    const paths = Object.fromEntries(rows.map((row) => [row['content.text'], row['file.path']]));
    expect(Object.values(paths)).toEqual([...names.slice(0, -1), './~/.bashrc']);
  });

  test('hold no binary data, but text that is marked as binary', async () => {
    const { commit, rows } = repository({ '.gitattributes': '* -diff\n' });
    commit({ 'a.md': 'text\n', 'b.png': Uint8Array.of(137, 10, 0, 255) });
    expect((await rows()).map((row) => row['content.text'])).toEqual(['text', undefined]);
  });

  test('depend on no setting, and no configured program runs', async () => {
    const { at, commit, git, changes } = repository({ '.gitattributes': '* diff=own\n' });
    commit({ 'a.md': 'text\n' });
    for (const key of ['diff.external', 'diff.own.command', 'diff.own.textconv', 'core.pager', 'core.fsmonitor']) {
      git('config', key, `touch ${at('ran')} #`);
    }
    for (const key of ['diff.noprefix', 'diff.relative', 'log.showSignature']) git('config', key, 'true');
    git('config', 'color.ui', 'always');
    expect(await changes()).toEqual(['write a.md']);
    expect(existsSync(at('ran'))).toBe(false);
  });
});

describe('a merge', () => {
  const diverged = () => {
    const made = repository();
    made.commit({ 'src/b.ts': 'b\n' });
    made.git('switch', 'main');
    made.commit({ '.cursor/hooks.json': '{"hooks":{"stop":[]}}\n' });
    made.git('switch', 'work');
    return made;
  };

  test.each([
    ["is not blamed for the base's changes", [], {}, []],
    ['is blamed for a file that it slips in', [], { '.claude/settings.json': '{}' }, ['write .claude/settings.json']],
    ["is blamed for dropping the base's change", ['--strategy', 'ours'], {}, ['write .cursor/hooks.json edit']],
  ])('%s', async (_, options, written, own) => {
    const { git, commit, changes } = diverged();
    git('merge', '--no-commit', ...options, 'main');
    commit(written);
    expect(await changes()).toEqual(['write src/b.ts', ...own]);
  });

  test('of an unrelated history adds nothing twice', async () => {
    const { git, commit, changes } = repository();
    git('switch', '--orphan', 'other');
    commit({ 'lib.ts': 'x\n' });
    git('switch', 'work');
    git('merge', '--allow-unrelated-histories', '--no-edit', 'other');
    expect(await changes()).toEqual(['write lib.ts']);
  });

  test('of three branches shows the change that it drops, beside merges that drop none', async () => {
    const { git, commit, changes, at } = diverged();
    for (const name of ['one', 'two']) {
      git('switch', '--create', name, 'work');
      commit({ [name]: 'x\n' });
    }
    git('switch', 'work');
    git('merge', '--no-ff', '--no-commit', 'one', 'main');
    rmSync(at('one'));
    commit();
    git('merge', '--no-edit', 'two');
    expect((await changes()).sort()).toEqual(['delete one', 'write one', 'write src/b.ts', 'write two']);
  });

  test('is not needed for three dots to mean the branch alone', async () => {
    expect(await diverged().changes('main...work')).toEqual(['write src/b.ts']);
  });
});

describe('the pack', () => {
  const alertsOn = async ({ directory }: Repository) =>
    (await scan(pack, { range: 'main..work', directory }, { severity: 'medium' })).alerts.map((alert) => alert.rule_id);

  test.each<[string, (made: Repository) => unknown, string]>([
    ['hooks added', ({ commit }) => commit({ 'web/.github/hooks/a.json': '{}' }), 'config.hooks-changed'],
    ['hooks changed', ({ commit }) => commit({ '.cursor/hooks.json': '{}' }), 'config.hooks-changed'],
    ['hooks renamed', ({ git }) => git('mv', '.cursor/hooks.json', 'off.json'), 'config.hooks-changed'],
    ['a folder linked in', ({ at }) => symlinkSync('src', at('.claude')), 'config.hooks-changed'],
    ['servers changed', ({ commit }) => commit({ '.mcp.json': '{}' }), 'mcp.server-registered'],
    ['servers removed', ({ git }) => git('rm', '.mcp.json'), 'config.changed-in-commit'],
    ['permissions removed', ({ git }) => git('rm', '.cursor/cli.json'), 'config.permissions-changed'],
  ])('flags %s', async (_, change, rule) => {
    const made = repository();
    change(made);
    made.commit();
    expect(await alertsOn(made)).toEqual([rule]);
  });

  test('is quiet on an ordinary pull request that deletes many files', async () => {
    const old = Object.fromEntries(Array.from({ length: 60 }, (_, index) => [`old/${index}.ts`, `${index}`]));
    const made = repository({ ...BASE, ...old });
    made.git('rm', '-r', 'old');
    const ordinary = [
      'src/hooks/use-cart.ts',
      'package.json',
      'Dockerfile',
      'Makefile',
      '.env.example',
      '.npmrc',
      '.gitignore',
      '.husky/pre-commit',
      '.github/workflows/ci.yml',
      '.vscode/settings.json',
      '.cursor/rules/style.mdc',
      'AGENTS.md',
      'db/backup.sql',
      'deploy/app.service',
      'docker/etc/hosts',
      'docker/.bashrc',
      'test/server.key',
      '.envrc',
    ];
    made.commit(Object.fromEntries(ordinary.map((path) => [path, 'Keep .cursor/hooks.json short.\n'])));
    expect(await alertsOn(made)).toEqual([]);
  });
});

describe('the command', () => {
  const made = repository();
  made.commit({ '.cursor/hooks.json': 'private words' });
  const run = (args: string[], cwd = made.at('src')) => hookrules(args, { cwd });

  test('fails a pull request from a subfolder, and names the commit', () => {
    const { status, stdout } = run(['scan', '--git', 'main..HEAD', '--fail-on', 'medium']);
    expect(status).toBe(1);
    expect(stdout).toContain(`commit ${made.git('rev-parse', 'HEAD')}`);
  });

  test('writes no content unasked', () => {
    const { stdout } = run(['normalize', '--git', 'main..HEAD']);
    expect(jsonLines(stdout)).toMatchObject([{ 'file.path': '.cursor/hooks.json', 'content.size': 13 }]);
    expect(stdout).not.toContain('private');
  });

  test.each([
    ['an option as the range', ['--git=--output=written'], 2, /--output=written/],
    ['an unknown range', ['--git', 'gone..HEAD'], 2, /fetch the whole history/],
    ['a path as well', ['--git', 'HEAD', 'a.jsonl'], 2, /no paths/],
    ['an empty range', ['--git', 'HEAD..main'], 0, /has no commits/],
  ])('%s', (_, args, status, message) => {
    expect(run(['normalize', ...args])).toEqual({ status, stdout: '', stderr: expect.stringMatching(message) });
    expect(existsSync(made.at('written'))).toBe(false);
  });

  test('refuses the end of a shallow clone, and a folder that is no repository', () => {
    const clone = scratchFolder();
    expect(run(['normalize', '--git', 'HEAD'], clone).status).toBe(2);
    made.git('clone', '--depth', '1', `file://${made.directory}`, clone);
    expect(run(['normalize', '--git', 'HEAD'], clone)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/lacks the parent/),
    });
  });
});
