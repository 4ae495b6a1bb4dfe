import type { KioskSetup } from '@shared/ipc/desktop';
import { say } from '@shared/messages/message';
import { app, Menu, powerMonitor, powerSaveBlocker, screen } from 'electron';
import { isShortcut, isWayOut } from '../systems/keys';
import { kioskMenu } from '../systems/kiosk';
import type { AppWindow } from './window';
import { WINDOW_SYSTEM } from './window-fit';

/** The screens to choose from: none on Wayland, where the compositor chooses. */
export const listScreens = (): KioskSetup['screens'] =>
  (WINDOW_SYSTEM === 'wayland' ? [] : screen.getAllDisplays()).map(({ id, label, size }, index) => ({
    id,
    label: label
      ? say('display.named', { name: label, ...size })
      : say('display.numbered', { number: index + 1, ...size }),
  }));

/** Holds the window full screen and deaf to shortcuts, until released. */
export class KioskWindow {
  private readonly awake = powerSaveBlocker.start('prevent-display-sleep');

  constructor(
    private readonly window: AppWindow,
    private readonly chosenScreen: () => number | null,
    private readonly onWayOut: () => void,
  ) {
    const menu = kioskMenu(WINDOW_SYSTEM);
    Menu.setApplicationMenu(menu && Menu.buildFromTemplate(menu));
    this.listen('on');
    this.fillScreen();
  }

  /** The chosen screen if it is connected, else the main one. */
  readonly fillScreen = (): void => {
    const chosen = screen.getAllDisplays().find(({ id }) => id === this.chosenScreen());
    this.window.fit.enterKiosk((chosen ?? screen.getPrimaryDisplay()).bounds);
  };

  release(): void {
    this.listen('off');
    powerSaveBlocker.stop(this.awake);
    void this.window.fit.leaveKiosk();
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
    if (isShortcut(process.platform, input)) event.preventDefault();
    if (input.type === 'keyDown' && isWayOut(input)) this.onWayOut();
  };
}
