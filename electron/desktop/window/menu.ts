import { EventEmitter } from 'node:events';
import { type MenuCommand, SCREEN_KEYS, SCREENS } from '@shared/ipc/desktop';
import { type MessageId, say } from '@shared/messages/message';
import type { Translate } from '@shared/messages/translator';
import { app, type BrowserWindow, Menu, type MenuItemConstructorOptions as Item, type Point } from 'electron';
import { DEV_SERVER } from './security';
import type { ZoomOrder } from '../systems/zoom';

const SEPARATOR: Item = { type: 'separator' };

/** Zoom is the window's business rather than the page's, so the window listens here. */
export const zoomItems = new EventEmitter<{ click: [ZoomOrder] }>();

type After<Prefix extends string, Id = MessageId> = Id extends `${Prefix}${infer Rest}` ? Rest : never;

export function installMenu(translate: Translate, send: (command: MenuCommand) => void): void {
  const mac = process.platform === 'darwin';
  const when = (condition: unknown, ...items: Item[]): Item[] => (condition ? items : []);
  const menu = (name: After<'menu.'>, ...submenu: Item[]): Item => ({
    label: translate(say(`menu.${name}`)),
    submenu,
  });
  const item = (command: MenuCommand & After<'menu.'>, accelerator?: string): Item => ({
    label: translate(say(`menu.${command}`)),
    accelerator,
    click: () => send(command),
  });
  // Electron's own labels for these are in English only.
  const roles = (...names: After<'menu.role.'>[]): Item[] =>
    names.map((role) => ({ role, label: translate(say(`menu.role.${role}`)) }));
  const zoom = (order: ZoomOrder, key: string): Item => ({
    label: translate(say(`menu.zoom.${order}`)),
    accelerator: `CmdOrCtrl+${key}`,
    click: () => zoomItems.emit('click', order),
  });

  app.setAboutPanelOptions({
    applicationName: app.name,
    applicationVersion: app.getVersion(),
    copyright: translate(say('about.credits')),
  });

  const template: Item[] = [
    ...when(mac, {
      label: app.name,
      submenu: [
        ...roles('about'),
        SEPARATOR,
        item('settings', 'Cmd+,'),
        SEPARATOR,
        ...roles('services'),
        SEPARATOR,
        ...roles('hide', 'hideOthers', 'unhide'),
        SEPARATOR,
        ...roles('quit'),
      ],
    }),
    menu(
      'file',
      item('import', 'CmdOrCtrl+O'),
      item('export', 'CmdOrCtrl+E'),
      SEPARATOR,
      item('backup'),
      item('restore'),
      SEPARATOR,
      ...roles(mac ? 'close' : 'quit'),
    ),
    menu('edit', ...roles('undo', 'redo'), SEPARATOR, ...roles('cut', 'copy', 'paste', 'selectAll')),
    menu('table', item('picker', 'CmdOrCtrl+T'), item('rules')),
    menu(
      'view',
      ...SCREENS.map((name) => ({
        label: translate(say(`screen.${name}`)),
        accelerator: `CmdOrCtrl+${SCREEN_KEYS[name]}`,
        click: () => send(name),
      })),
      SEPARATOR,
      zoom('in', 'Plus'),
      zoom('out', '-'),
      zoom('reset', '0'),
      SEPARATOR,
      ...roles('togglefullscreen'),
      ...when(DEV_SERVER, { role: 'toggleDevTools' }),
    ),
    ...when(mac, {
      ...menu('window', ...roles('minimize', 'zoom'), SEPARATOR, ...roles('front')),
      role: 'window',
    }),
    { ...menu('help', item('keys', 'F1'), ...when(!mac, ...roles('about'))), role: 'help' },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}

/** For the top bar's button, where the native bar is hidden. `at` is in the page's pixels. */
export function showMenu(window: BrowserWindow, at: Point, letter?: string): void {
  const whole = Menu.getApplicationMenu();
  const menu = letter
    ? whole?.items.find(({ label }) => label.toLowerCase().includes(`&${letter}`))?.submenu
    : whole;
  const { width, height } = window.getContentBounds();
  const within = (pixels: number, most: number): number =>
    Math.round(Math.max(0, Math.min(most, pixels * window.webContents.getZoomFactor())));
  menu?.popup({ window, x: within(at.x, width), y: within(at.y, height) });
}
