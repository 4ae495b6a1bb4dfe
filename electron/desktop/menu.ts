import { EventEmitter } from 'node:events';
import { type MenuCommand, SCREENS } from '@shared/desktop';
import { capitalised } from '@shared/text';
import { app, Menu, type MenuItemConstructorOptions as Item } from 'electron';
import { DEV_SERVER } from './security';
import type { ZoomOrder } from './systems/zoom';

const SEPARATOR: Item = { type: 'separator' };

/** Zoom is the window's business rather than the page's, so the window listens here. */
export const zoomItems = new EventEmitter<{ click: [ZoomOrder] }>();

const zoomItem = (label: string, order: ZoomOrder, key: string): Item => ({
  label,
  accelerator: `CmdOrCtrl+${key}`,
  click: () => zoomItems.emit('click', order),
});

export function installMenu(send: (command: MenuCommand) => void): void {
  const mac = process.platform === 'darwin';
  const item = (label: string, command: MenuCommand, accelerator?: string): Item => ({
    label,
    accelerator,
    click: () => send(command),
  });
  const when = (condition: unknown, ...items: Item[]): Item[] => (condition ? items : []);

  app.setAboutPanelOptions({
    applicationName: app.name,
    applicationVersion: app.getVersion(),
    copyright: 'MIT licence. Card faces by Adrian Kennard (CC0). Inter by Rasmus Andersson (OFL).',
  });

  const template: Item[] = [
    ...when(mac, {
      label: app.name,
      submenu: [
        { role: 'about' },
        SEPARATOR,
        item('Settings…', 'settings', 'Cmd+,'),
        SEPARATOR,
        { role: 'services' },
        SEPARATOR,
        { role: 'hide' },
        { role: 'hideOthers' },
        { role: 'unhide' },
        SEPARATOR,
        { role: 'quit' },
      ],
    }),
    {
      label: '&File',
      submenu: [
        item('Import History…', 'import', 'CmdOrCtrl+O'),
        item('Export History…', 'export', 'CmdOrCtrl+E'),
        SEPARATOR,
        item('Back Up…', 'backup'),
        item('Restore…', 'restore'),
        SEPARATOR,
        { role: mac ? 'close' : 'quit' },
      ],
    },
    { role: 'editMenu' },
    { label: '&Table', submenu: [item('Choose a Table…', 'picker', 'CmdOrCtrl+T'), item('Rules', 'rules')] },
    {
      label: '&View',
      submenu: [
        ...SCREENS.map((name, index) => item(capitalised(name), name, `CmdOrCtrl+${index + 1}`)),
        SEPARATOR,
        zoomItem('Zoom In', 'in', 'Plus'),
        zoomItem('Zoom Out', 'out', '-'),
        zoomItem('Actual Size', 'reset', '0'),
        SEPARATOR,
        { role: 'togglefullscreen' },
        ...when(DEV_SERVER, { role: 'toggleDevTools' }),
      ],
    },
    ...when(mac, { role: 'windowMenu' }),
    { role: 'help', submenu: [item('Keys', 'keys', 'F1'), ...when(!mac, { role: 'about' })] },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
