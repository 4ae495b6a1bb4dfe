import type { KioskSetup } from '@shared/desktop';
import { app, Menu, powerMonitor, powerSaveBlocker, screen } from 'electron';
import type { AppWindow } from './window';

export const listScreens = (): KioskSetup['screens'] =>
  screen.getAllDisplays().map(({ id, label, size }, index) => ({
    id,
    label: `${label || `Screen ${index + 1}`} (${size.width} × ${size.height})`,
  }));

/** Holds the window full screen and deaf to shortcuts, until released. */
export class KioskWindow {
  private readonly awake = powerSaveBlocker.start('prevent-display-sleep');
  private readonly boundsBefore: Electron.Rectangle;

  constructor(
    private readonly window: AppWindow,
    private readonly chosenScreen: () => number | null,
    private readonly onWayOut: () => void,
  ) {
    this.boundsBefore = window.native.getNormalBounds();
    window.locked = true;
    window.setSizeLimit(false);
    Menu.setApplicationMenu(null);
    this.listen('on');
    this.fillScreen();
  }

  /** The chosen screen if it is connected, else the main one. */
  readonly fillScreen = (): void => {
    const { native } = this.window;
    const chosen = screen.getAllDisplays().find(({ id }) => id === this.chosenScreen());
    const { bounds } = chosen ?? screen.getPrimaryDisplay();
    const now = native.getBounds();
    const inPlace = (['x', 'y', 'width', 'height'] as const).every(
      (side) => Math.abs(now[side] - bounds[side]) <= 1,
    );
    if (inPlace && native.isKiosk()) return;
    native.setKiosk(false);
    native.setBounds(bounds);
    native.setKiosk(true);
  };

  release(): void {
    this.listen('off');
    powerSaveBlocker.stop(this.awake);
    this.window.native.setKiosk(false);
    this.window.setSizeLimit(true);
    this.window.native.setBounds(this.boundsBefore);
    this.window.locked = false;
  }

  private listen(toggle: 'on' | 'off'): void {
    const subscriptions: [NodeJS.EventEmitter, string, Parameters<NodeJS.EventEmitter['on']>[1]][] = [
      [screen, 'display-added', this.fillScreen],
      [screen, 'display-removed', this.fillScreen],
      [screen, 'display-metrics-changed', this.fillScreen],
      [powerMonitor, 'shutdown', this.quit],
      [this.window.native.webContents, 'before-input-event', this.filterKey],
    ];
    for (const [emitter, event, listener] of subscriptions) emitter[toggle](event, listener);
  }

  private readonly quit = (): void => app.quit();

  private readonly filterKey = (event: Electron.Event, input: Electron.Input): void => {
    // Ctrl with Alt is AltGr on Windows, which types letters of the venue's name.
    if (input.meta || input.control !== input.alt || /^F\d/.test(input.key)) event.preventDefault();
    const isQ = input.key.toLowerCase() === 'q' || input.code === 'KeyQ';
    if (input.type === 'keyDown' && input.control && input.shift && isQ) this.onWayOut();
  };
}
