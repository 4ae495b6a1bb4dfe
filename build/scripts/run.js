import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

export const project = join(import.meta.dirname, '..', '..');

/**
 * Runs a command in the project's folder, and ends this process if it fails.
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} [env]
 */
export function run([program, ...args], env = {}) {
  const { status, error } = spawnSync(program, args, {
    cwd: project,
    stdio: 'inherit',
    env: { ...process.env, ...env },
  });
  if (error) fail(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * A development tool by its script, which needs no shell on Windows.
 * @param {string} script
 * @param {string[]} args
 */
export const tool = (script, ...args) => [process.execPath, join(project, 'node_modules', script), ...args];

/** @param {string} program */
export const onPath = (program) => spawnSync('sh', ['-c', `command -v ${program}`]).status === 0;

export const isRoot = process.getuid?.() === 0;
