import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { appEnv } from './app';

/** Starts a program as a user would, but for the debugging port: a hardened package allows nothing more. */
export async function startDebuggable(program, args, env) {
  const startedAt = Date.now();
  const child = spawn(program, [...args, '--remote-debugging-port=0'], {
    env: appEnv(env),
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'exit');
  let output = '';
  const address = await new Promise((resolve, reject) => {
    child.stderr.on('data', (text) => {
      const found = /DevTools listening on (\S+)\s/.exec((output += text));
      if (found) resolve(found[1]);
    });
    exited.then(() => reject(new Error(`${program} ended: ${output}`)), reject);
  });
  const end = () => (child.kill(), exited);
  return { address, startedAt, end };
}

export async function startAndAttach(program, args, { attachAfterMs = 0, env } = {}) {
  const { address, startedAt, end } = await startDebuggable(program, args, env);
  await setTimeout(attachAfterMs);
  const browser = await chromium.connectOverCDP(address);
  const [context] = browser.contexts();
  const page = context.pages()[0] ?? (await context.waitForEvent('page'));
  return {
    page,
    browser,
    startedAt,
    async stop() {
      await browser.close();
      await end();
    },
  };
}
