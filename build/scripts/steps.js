import { spawnSync } from 'node:child_process';
import { fail, isRoot, onPath, run, tool } from './run.js';
import { adviceOn, installCommand, missingPackages } from './system-packages.js';

/**
 * On Linux, makes sure of Electron's libraries and the given programs. As root it installs them.
 * @param {Record<string, string>} [programs] each program, by its Debian package
 */
export function ensureSystemPackages(programs) {
  const missing = missingPackages(programs);
  if (missing.length === 0) return;
  if (!isRoot || !onPath('apt-get')) fail(adviceOn(missing));
  console.error(`Installing system packages: ${missing.join(', ')}`);
  const { status } = spawnSync(installCommand(missing), {
    shell: true,
    stdio: ['ignore', 2, 2],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
  if (status !== 0) fail(`apt-get could not install ${missing.join(', ')}.`);
}

const needsXvfb = process.platform === 'linux' && !process.env.DISPLAY;

/** The Debian packages behind `withDisplay`. */
export const displayPackages = /** @type {Record<string, string>} */ (
  needsXvfb ? { xvfb: 'xvfb-run', xauth: 'xauth' } : {}
);

/** @param {string[]} command */
const withDisplay = (command) =>
  // Xvfb would restart whenever its last window closes, and turn away an app that is just then starting.
  // Left to itself, Electron follows the login session, and on Wayland would ignore Xvfb.
  needsXvfb
    ? ['xvfb-run', '-a', '-s', '-screen 0 1920x1200x24 -noreset', 'env', 'XDG_SESSION_TYPE=x11', ...command]
    : command;

export const BUILD = tool(
  'electron-vite/bin/electron-vite.js',
  'build',
  '-c',
  'build/vite.config.ts',
  '--logLevel',
  'warn',
);

export const build = () => run(BUILD);

/**
 * A tool on Electron's own Node, because better-sqlite3 13 crashes Node 20.
 * @param {string} electron
 * @param {string[]} command as `tool` gives it
 */
export const onElectronNode = (electron, [, ...args]) => ({
  command: [electron, ...args],
  env: { ELECTRON_RUN_AS_NODE: '1', ELECTRON_EXEC_PATH: electron },
});

/**
 * Runs it there, with a display for the apps that it launches.
 * @param {string} electron
 * @param {string[]} script as `tool` gives it
 */
export function runOnElectronNode(electron, script) {
  const { command, env } = onElectronNode(electron, script);
  run(withDisplay(command), env);
}
