import type { BrowserWindow, MenuItemConstructorOptions, Rectangle } from 'electron';

/** What places the windows. */
export type WindowSystem = 'win32' | 'darwin' | 'x11' | 'wayland';

export interface Placement {
  kiosk: boolean;
  bounds: Rectangle;
  /** Out of the kiosk, as the owner had it before. */
  fullScreen?: boolean;
}

/** macOS sends no event when it abandons a transition. */
const LONGEST_TRANSITION_MS = 3000;

/** On Linux, Electron follows the login session unless `--ozone-platform` says otherwise. */
export function windowSystem(platform: NodeJS.Platform, env: NodeJS.ProcessEnv, ozone: string): WindowSystem {
  if (platform === 'win32' || platform === 'darwin') return platform;
  return (ozone || env.XDG_SESSION_TYPE) === 'wayland' ? 'wayland' : 'x11';
}

/** On macOS Electron ignores a null menu and leaves the old one, shortcuts and all, so it gets an empty one. */
export const kioskMenu = (system: WindowSystem): MenuItemConstructorOptions[] | null =>
  system === 'darwin' ? [{ label: 'Kiosk', submenu: [] }] : null;

function fills(system: WindowSystem, window: Rectangle, screen: Rectangle): boolean {
  // Wayland neither tells a window where it is, nor lets it choose.
  if (system === 'wayland') return true;
  if (system === 'darwin') {
    // macOS sizes it, and keeps it clear of a notch, so it only has to be on the right screen.
    const [x, y] = [window.x + window.width / 2 - screen.x, window.y + window.height / 2 - screen.y];
    return x >= 0 && x < screen.width && y >= 0 && y < screen.height;
  }
  return (['x', 'y', 'width', 'height'] as const).every((side) => Math.abs(window[side] - screen[side]) <= 1);
}

/** Gives a function that takes the window into kiosk mode on some bounds, or out of it, one move after another. */
export function placer(system: WindowSystem, window: BrowserWindow): (goal: Placement) => Promise<void> {
  /** On macOS full screen comes and goes by an animation, and until it has gone `setBounds` is ignored. */
  function transition(event: 'enter-full-screen' | 'leave-full-screen', start: () => void): Promise<void> {
    if (system !== 'darwin') return Promise.resolve(start());
    const events: NodeJS.EventEmitter = window;
    return new Promise((resolve) => {
      const timer = setTimeout(done, LONGEST_TRANSITION_MS);
      function done(): void {
        clearTimeout(timer);
        events.off(event, done);
        resolve();
      }
      events.on(event, done);
      start();
    });
  }

  async function move({ kiosk, bounds, fullScreen }: Placement): Promise<void> {
    if (kiosk && window.isKiosk() && fills(system, window.getBounds(), bounds)) return;
    if (window.isKiosk() || window.isFullScreen()) {
      await transition('leave-full-screen', () => {
        window.setKiosk(false);
        // The owner may have gone full screen beforehand.
        window.setFullScreen(false);
      });
    }
    window.setBounds(bounds);
    if (kiosk) await transition('enter-full-screen', () => window.setKiosk(true));
    else if (fullScreen) await transition('enter-full-screen', () => window.setFullScreen(true));
  }

  let moves = Promise.resolve();
  return (goal) => {
    const next = (): Promise<void> => move(goal);
    return (moves = moves.then(next, next));
  };
}
