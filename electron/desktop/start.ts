import { writeSync } from 'node:fs';
import { app, dialog, Menu, nativeTheme } from 'electron';
import { openOrRecover } from '../store/data-folder';
import { Refused } from '../store/errors';
import { lockFolder } from '../store/lock';
import { explain } from './command-line';
import { Desktop } from './desktop';
import { listenForCalls } from './dispatch';
import type { Flags } from './flags';
import { logProblem } from './log';
import { lockDownSession, prepareSecurity } from './security';

export function startDesktop(flags: Flags): void {
  prepareSecurity();
  // Spares building the default menu, only to replace it.
  Menu.setApplicationMenu(null);
  // Electron's own answer is a dialog, which would sit on a kiosk for ever.
  process.on('uncaughtException', (error) => void logProblem('Uncaught', error));
  process.on('unhandledRejection', (error) => void logProblem('Unhandled', error));
  // Not awaited: Electron becomes ready only once the main module has run to its end.
  open(flags).catch(giveUp);
}

async function open(flags: Flags): Promise<void> {
  const folder = app.getPath('userData');
  const alone = app.requestSingleInstanceLock();
  let unlock: () => void;
  try {
    unlock = lockFolder(folder);
  } catch (error) {
    // Electron also says "not alone" of a read-only folder, which needs its message.
    if (!alone && error instanceof Refused) return app.exit(0);
    throw error;
  }
  const db = await openOrRecover(folder);
  await app.whenReady();
  // The menu and the title bar then match the page.
  nativeTheme.themeSource = 'dark';
  lockDownSession();
  const desktop = new Desktop(folder, db, flags.kiosk ?? null, () => {
    unlock();
    unlock = lockFolder(folder);
  });
  listenForCalls(desktop);

  app.on('second-instance', () => desktop.window.bringForward());
  app.on('activate', () => desktop.window.bringForward());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void desktop.close().finally(() => {
      unlock();
      app.exit(0);
    });
  });
}

async function giveUp(error: unknown): Promise<void> {
  const detail = `${explain(error)}\n\nData folder: ${app.getPath('userData')}`;
  writeSync(2, `European Blackjack cannot start. ${detail}\n`);
  await app.whenReady();
  dialog.showErrorBox('European Blackjack cannot start', detail);
  app.exit(1);
}
