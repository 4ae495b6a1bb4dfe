import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { project } from './run.js';

/** @typedef {{ command: string[], env?: NodeJS.ProcessEnv }} Step */

/**
 * Runs the steps at once, and prints each one's output whole as it ends.
 * @param {Record<string, Step>} steps
 * @returns {Promise<string[]>} the names of those that failed
 */
export async function sideBySide(steps) {
  const startedAt = performance.now();
  const failed = Object.entries(steps).map(async ([name, { command, env }]) => {
    const [program, ...args] = command;
    const child = spawn(program, args, {
      cwd: project,
      stdio: ['ignore', 'pipe', 'pipe'],
      env: { ...process.env, ...env },
    });
    /** @type {Buffer[]} */
    const output = [];
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => output.push(chunk));
    const [status] = await once(child, 'close');
    const seconds = Math.round((performance.now() - startedAt) / 1000);
    console.log(`\n== ${name} ${status === 0 ? 'passed' : 'FAILED'} after ${seconds} s`);
    process.stdout.write(Buffer.concat(output));
    return status === 0 ? [] : [name];
  });
  return (await Promise.all(failed)).flat();
}
