import { join } from 'node:path';
import { execa } from 'execa';

const OLDEST_JDK = 25;

/** The home folder of the JDK in JAVA_HOME or, failing that, of the one on the PATH. */
export async function findJdk(): Promise<string> {
  const { JAVA_HOME } = process.env;
  // Asking javac, not java, rules out a runtime that cannot run a source file.
  for (const javac of JAVA_HOME ? [join(JAVA_HOME, 'bin', 'javac'), 'javac'] : ['javac']) {
    const { stderr = '' } = await execa(javac, ['-J-XshowSettings:properties', '-version'], { reject: false });
    const home = /java\.home = (.+)/.exec(stderr)?.[1];
    const version = Number(/java\.specification\.version = (\d+)/.exec(stderr)?.[1]);
    if (home !== undefined && version >= OLDEST_JDK) return home;
  }
  throw new Error(`The engine tests need JDK ${OLDEST_JDK} or later. Put one on the PATH, or set JAVA_HOME.`);
}
