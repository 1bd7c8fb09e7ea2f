// Jest's global setup: puts the pinned Python tools first on PATH, so that a test runs `sigma` or `python` by name.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const [SYSTEM_PYTHON, PROGRAMS] = process.platform === 'win32' ? ['python', 'Scripts'] : ['python3', 'bin'];

export default function setUpPython({ rootDir }: { rootDir: string }): void {
  process.env.PATH = `${pythonPrograms(rootDir)}${delimiter}${process.env.PATH}`;
}

/** The folder of programs of an environment that holds what requirements.txt pins. It is made when first asked for. */
function pythonPrograms(rootDir: string): string {
  const requirements = join(rootDir, 'test/tooling/python/requirements.txt');
  const hash = createHash('sha256').update(readFileSync(requirements)).digest('hex').slice(0, 12);
  const tools = join(rootDir, '.tools');
  mkdirSync(tools, { recursive: true });
  const environment = join(realpathSync(tools), `python-${hash}`);
  if (!existsSync(environment)) install(requirements, environment);
  return join(environment, PROGRAMS);
}

/** A virtual environment cannot be moved, so it is built under a name of its own and linked once it is whole. */
function install(requirements: string, environment: string): void {
  console.error(`\nInstalling the Python test tools into ${environment}`);
  const folder = mkdtempSync(`${environment}-`);
  try {
    execFileSync(SYSTEM_PYTHON, ['-m', 'venv', folder], { stdio: 'inherit' });
    const pip = ['-m', 'pip', 'install', '--quiet', '--disable-pip-version-check', '--requirement', requirements];
    execFileSync(join(folder, PROGRAMS, 'python'), pip, { stdio: 'inherit' });
    symlinkSync(folder, environment, 'junction');
  } catch (cause) {
    rmSync(folder, { recursive: true, force: true });
    // Another test run may have finished first.
    if (existsSync(environment)) return;
    throw new Error(`The tests need Python 3.15 as \`${SYSTEM_PYTHON}\`, and the headers of libxml2 and libxslt.`, {
      cause,
    });
  }
}
