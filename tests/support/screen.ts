import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';

/** A private X display with a window manager, where xdotool sends real keys. Linux only. */
export async function managedScreen(size = '1280x800') {
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', `${size}x24`], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const DISPLAY = `:${String(await once(server.stdout, 'data')).trim()}`;
  // Left to itself, Electron follows the login session, and on Wayland would ignore this display.
  const env = { DISPLAY, WAYLAND_DISPLAY: undefined, XDG_SESSION_TYPE: 'x11' };
  const options = { env: { ...process.env, ...env } };
  const manager = spawn('openbox', ['--startup', 'echo ready'], {
    ...options,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  await Promise.race([once(manager.stdout, 'data'), setTimeout(5000, null, { ref: false })]);
  const run = (program, ...args) =>
    execFileSync(program, args.map(String), { ...options, encoding: 'utf8', timeout: 20_000 });
  return {
    env,
    xdotool: (...args) => run('xdotool', ...args),
    /** Its edges in real pixels, with the window manager's frame. */
    activeWindow() {
      const id = run('xdotool', 'getactivewindow').trim();
      const numbers = (text, pattern) => [...text.matchAll(pattern)].map(([, digits]) => Number(digits));
      const [x, y, width, height] = numbers(
        run('xwininfo', '-id', id),
        /(?:Absolute.*|Width|Height): +(-?\d+)/g,
      );
      const [left, right, top, bottom] = numbers(run('xprop', '-id', id, '_NET_FRAME_EXTENTS'), /(\d+)/g);
      return { left: x - left, top: y - top, right: x + width + right, bottom: y + height + bottom };
    },
    stop: () => [manager, server].forEach((each) => each.kill()),
  };
}
