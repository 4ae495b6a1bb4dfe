import { spawnSync } from 'node:child_process';
import { fail, isRoot, onPath } from './run.js';

/** What Electron links against, by the Debian package that holds it. */
const LIBRARIES = {
  'libgtk-3-0': 'libgtk-3.so.0',
  libnss3: 'libnss3.so',
  libasound2: 'libasound.so.2',
  libgbm1: 'libgbm.so.1',
};

/**
 * On Linux, makes sure of Electron's libraries and the given programs.
 * @param {Record<string, string>} [programs] each program, by its Debian package
 */
export function ensureSystemPackages(programs = {}) {
  if (process.platform !== 'linux') return;
  const cache = spawnSync('sh', ['-c', 'PATH=$PATH:/sbin ldconfig -p'], { encoding: 'utf8' });
  const libraries = cache.status === 0 ? Object.entries(LIBRARIES) : [];
  const missing = [
    ...libraries.filter(([, library]) => !cache.stdout.includes(library)),
    ...Object.entries(programs).filter(([, program]) => !onPath(program)),
  ].map(([name]) => name);
  if (missing.length === 0) return;

  const names = missing.join(' ');
  if (!onPath('apt-get')) fail(`Install your system's equivalents of these Debian packages: ${names}`);
  if (!isRoot) {
    fail(`System packages are missing. Run:\n\n  sudo apt-get update && sudo apt-get install -y ${names}\n`);
  }
  console.error(`Installing system packages: ${names}`);
  const install = spawnSync(`apt-get update -q && apt-get install -y -q ${names}`, {
    shell: true,
    stdio: ['ignore', 2, 2],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
  if (install.status !== 0) fail(`apt-get could not install ${names}.`);
}
