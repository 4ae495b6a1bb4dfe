import { join } from 'node:path';
import { CHANNELS } from '@shared/channels';
import type { Events } from '@shared/contract';
import { app, BrowserWindow, screen } from 'electron';
import icon from '../../build/icons/256x256.png?asset';
import type { WindowPlace } from '../store/preferences';
import { DEV_SERVER, lockDownPage, ORIGIN } from './security';
import { watchRenderer } from './watchdog';

const LEAST = { width: 960, height: 640 };
const USUAL = { width: 1280, height: 820 };
const SETTLE_MS = 500;

/** A remembered place counts only while its title bar is still on some screen. */
function startingBounds({ bounds }: WindowPlace): Partial<Electron.Rectangle> {
  const area = (bounds ? screen.getDisplayMatching(bounds) : screen.getPrimaryDisplay()).workArea;
  const { width, height } = bounds ?? USUAL;
  const size = { width: Math.min(width, area.width), height: Math.min(height, area.height) };
  const reachable =
    bounds &&
    bounds.x + width > area.x + 100 &&
    bounds.x < area.x + area.width - 100 &&
    bounds.y > area.y - 20 &&
    bounds.y < area.y + area.height - 100;
  return reachable ? { ...bounds, ...size } : size;
}

/** The app's one window. */
export class AppWindow {
  readonly native: BrowserWindow;
  /** While set, only quitting closes the window. */
  locked = false;
  private quitting = false;

  constructor(place: WindowPlace, savePlace: (place: WindowPlace) => void) {
    const window = (this.native = new BrowserWindow({
      ...startingBounds(place),
      minWidth: LEAST.width,
      minHeight: LEAST.height,
      title: 'European Blackjack',
      backgroundColor: '#0d1211',
      icon: process.platform === 'darwin' ? undefined : icon,
      webPreferences: {
        preload: join(app.getAppPath(), 'out', 'preload', 'preload.cjs'),
        sandbox: true,
        contextIsolation: true,
        spellcheck: false,
        devTools: Boolean(DEV_SERVER),
      },
    }));
    if (place.maximized) window.maximize();
    lockDownPage(window.webContents);
    watchRenderer(window);
    this.rememberPlace(savePlace);
    this.guardClosing();
  }

  load(): void {
    // A load is cut short when a crash or another load overtakes it, and that one then takes over.
    this.native.loadURL(`${ORIGIN}/`).catch(() => undefined);
  }

  emit<Name extends keyof Events>(name: Name, payload: Events[Name]): void {
    if (this.native.isDestroyed() || this.native.webContents.isCrashed()) return;
    this.native.webContents.send(`${CHANNELS.event}:${name}`, payload);
  }

  bringForward(): void {
    if (this.native.isMinimized()) this.native.restore();
    this.native.show();
    this.native.focus();
  }

  /** On a screen narrower than the least size, as a kiosk's in portrait may be, the limit must give way. */
  setSizeLimit(limited: boolean): void {
    this.native.setMinimumSize(limited ? LEAST.width : 1, limited ? LEAST.height : 1);
  }

  private rememberPlace(savePlace: (place: WindowPlace) => void): void {
    const window = this.native;
    let settling: NodeJS.Timeout | undefined;
    const save = (): void => {
      clearTimeout(settling);
      if (this.locked || window.isDestroyed() || window.isFullScreen()) return;
      savePlace({
        bounds: window.getNormalBounds(),
        maximized: window.isMaximized(),
        zoom: window.webContents.getZoomFactor(),
      });
    };
    const saveSoon = (): void => {
      clearTimeout(settling);
      settling = setTimeout(save, SETTLE_MS);
    };
    window.on('resize', saveSoon).on('move', saveSoon).on('close', save);
  }

  private guardClosing(): void {
    const window = this.native;
    app.on('before-quit', () => (this.quitting = true));
    // Windows shuts down without a before-quit.
    window.on('session-end', () => app.quit());
    window.on('close', (event) => {
      if (this.quitting) return;
      if (this.locked) return event.preventDefault();
      if (process.platform !== 'darwin') return;
      // On macOS, closing the window leaves the app in the Dock.
      event.preventDefault();
      if (window.isFullScreen()) window.once('leave-full-screen', () => window.hide()).setFullScreen(false);
      else window.hide();
    });
  }
}
