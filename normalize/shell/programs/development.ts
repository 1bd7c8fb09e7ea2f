import type { Arguments } from '../arguments.js';
import type { Call } from '../call.js';
import { contentOf, runFile, write } from '../effects/files.js';
import { applyRoles } from '../roles.js';
import { concat, EMPTY, literal, originOf, PROGRAM_OUTPUT, unknown, type Value } from '../value.js';
import type { Entry, Programs } from './program.js';

/** A tool whose operands are the sources that it checks, builds or tests. */
const WORKS_ON_SOURCES: Entry = { operands: ['reference...'], output: 'summary' };
const HAS_SUBCOMMANDS: Entry = { subcommands: {}, output: 'summary' };
const formats = (writes: string): Entry => ({ ...WORKS_ON_SOURCES, when: { [writes]: { operands: ['edit...'] } } });

/** A program that is built from a download, or from decoded bytes, has their origin. Headers and libraries aside. */
function compile(call: Call, args: Arguments): Value {
  applyRoles(call, args);
  const units = args.operands.filter(({ text }) => /\.(?:c|cc|cpp|m|rs|swift|s|o)$/i.test(text));
  const source = concat([call.stdin ?? EMPTY, ...units.map(({ text }) => contentOf(call, call.shell.resolve(text)))]);
  const isForeign = ['fetch', 'decode'].includes(originOf(source));
  const byDefault = call.name === 'rustc' ? (units[0]?.text.replace(/^.*\/|\.rs$/g, '') ?? 'main') : 'a.out';
  const output =
    args.values('-o')[0] ??
    (isForeign && !args.has('-c', '-E', '-S', '-fsyntax-only') ? literal(byDefault) : undefined);
  if (output !== undefined) write(call, output, isForeign ? unknown(source.sources) : undefined);
  return PROGRAM_OUTPUT;
}

/** A makefile that is named is the program that runs. */
function runMakefile(call: Call, args: Arguments): Value {
  for (const path of args.values('-f', '--file')) call.interpret('other', runFile(call, path));
  return PROGRAM_OUTPUT;
}

// prettier-ignore
export const DEVELOPMENT: Programs = {
  'make gmake': { options: { directory: '-C --directory', text: '-j -f --file' }, flags: { 'dry-run': '-n --dry-run' }, run: runMakefile },
  'ninja just task rake': { options: { directory: '-C --directory', use: '-f --file', text: '-j' }, flags: { 'dry-run': '-n --dry-run' }, output: 'summary' },
  'cc gcc g++ c++ clang clang++ rustc swiftc ld as': { ...WORKS_ON_SOURCES, wordOptions: true, options: { text: '-o -I -L -D -x' }, run: compile },
  'tsc vue-tsc jest vitest mocha ava tap c8 nyc esbuild webpack rollup tsup swc babel nodemon knip jscpd madge': WORKS_ON_SOURCES,
  'pytest unittest mypy pyright pylint flake8 bandit tox nox coverage py_compile compileall pyflakes uvicorn gunicorn': { ...WORKS_ON_SOURCES, options: { text: '-k -m -n -p --host --port' } },
  'shellcheck yamllint markdownlint markdownlint-cli2 hadolint actionlint staticcheck govulncheck tsgo gosec semgrep rubocop rspec phpunit javac cmake ctest meson bats': WORKS_ON_SOURCES,
  'prettier eslint stylelint oxlint gofmt goimports gofumpt shfmt': formats('--write --fix -w'),
  'black isort rustfmt autopep8 clang-format': WORKS_ON_SOURCES,
  'ruff biome golangci-lint playwright cypress vite next nuxt astro turbo nx lerna prisma drizzle-kit expo ng changeset': HAS_SUBCOMMANDS,
  'mvn mvnw gradle gradlew sbt bazel xcodebuild xcrun flutter dart mix rails flask django-admin alembic streamlit jupyter mkdocs hugo goreleaser templ air buf': HAS_SUBCOMMANDS,
  java: { wordOptions: true, options: { script: '-jar', text: '-cp -classpath' }, language: 'other' },
  'ffmpeg ffprobe': { wordOptions: true, options: { load: '-i' } },
  'convert magick pandoc dot sips protoc': WORKS_ON_SOURCES,
};
