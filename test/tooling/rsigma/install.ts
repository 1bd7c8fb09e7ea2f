import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';

const VERSION = '0.25.0';
const ROOT = fileURLToPath(new URL(`../../../.tools/rsigma-${VERSION}`, import.meta.url));

/** The path of rsigma, a Sigma engine in Rust. The first call builds it, which takes some minutes. */
export async function installRsigma(): Promise<string> {
  const program = join(ROOT, 'bin', process.platform === 'win32' ? 'rsigma.exe' : 'rsigma');
  if (existsSync(program)) return program;

  // Unoptimized, it builds in less than half the time, and the tests give it little input.
  const args = ['install', `rsigma@${VERSION}`, '--locked', '--debug', '--quiet', '--root', ROOT];
  const cargo = await execa('cargo', args, { reject: false });
  if (cargo.code === 'ENOENT') throw new Error('The engine tests need Rust 1.100 or later. Put cargo on the PATH.');
  if (cargo.failed) throw new Error(`Cargo could not build rsigma. ${cargo.message}`);
  return program;
}
