import { spawnSync } from 'node:child_process';
import { onPath } from './run.js';

/** What Electron links against, by the Debian package that holds it. Ubuntu 24.04 and Debian 13 added "t64". */
export const LIBRARIES = {
  'libgtk-3-0t64 | libgtk-3-0': 'libgtk-3.so.0',
  libnss3: 'libnss3.so',
  'libasound2t64 | libasound2': 'libasound.so.2',
  libgbm1: 'libgbm.so.1',
};

/**
 * The Debian packages that are lacking, for Electron's libraries and the given programs.
 * @param {Record<string, string>} [programs] each program, by its Debian package
 */
export function missingPackages(programs = {}) {
  if (process.platform !== 'linux') return [];
  const cache = spawnSync('sh', ['-c', 'PATH=$PATH:/sbin ldconfig -p'], { encoding: 'utf8' });
  const libraries = cache.status === 0 ? Object.entries(LIBRARIES) : [];
  return [
    ...libraries.filter(([, library]) => !cache.stdout.includes(library)),
    ...Object.entries(programs).filter(([, program]) => !onPath(program)),
  ].map(([name]) => name);
}

/**
 * Unlike `install`, `satisfy` takes whichever of two names this release has.
 * @param {string[]} packages
 */
export const installCommand = (packages, sudo = '') =>
  `${sudo}apt-get update && ${sudo}apt-get satisfy -y '${packages.join(', ')}'`;

/** @param {string[]} packages */
export const adviceOn = (packages) =>
  onPath('apt-get')
    ? `System packages are missing. Run:\n\n  ${installCommand(packages, 'sudo ')}\n`
    : `Install your system's equivalents of these Debian packages: ${packages.join(', ')}`;
