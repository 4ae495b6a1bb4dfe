import { run, tool } from './run.js';

const needsXvfb = process.platform === 'linux' && !process.env.DISPLAY;

/** The Debian packages behind `withDisplay`. */
export const displayPackages = /** @type {Record<string, string>} */ (
  needsXvfb ? { xvfb: 'xvfb-run', xauth: 'xauth' } : {}
);

/** @param {string[]} command */
export const withDisplay = (command) =>
  needsXvfb ? ['xvfb-run', '-a', '-s', '-screen 0 1920x1200x24', ...command] : command;

export const build = () =>
  run(
    tool('electron-vite/bin/electron-vite.js', 'build', '-c', 'build/vite.config.ts', '--logLevel', 'warn'),
  );

/**
 * Runs a tool on Electron's own Node, because better-sqlite3 13 crashes Node 20.
 * @param {string} electron
 * @param {string[]} command as `tool` gives it
 * @param {(command: string[]) => string[]} [wrap]
 */
export function runOnElectronNode(electron, [, ...args], wrap = (command) => command) {
  run(wrap([electron, ...args]), { ELECTRON_RUN_AS_NODE: '1', ELECTRON_EXEC_PATH: electron });
}
