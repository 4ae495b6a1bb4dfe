import { writeSync } from 'node:fs';
import { say } from '@shared/messages/message';
import { kioskMode } from '@shared/ipc/schemas';
import { app, BrowserWindow, dialog, Menu, nativeTheme, screen } from 'electron';
import type { Database } from '../store/base/connection';
import type { Computer } from '../store/household/computer';
import { Household } from '../store/household/household';
import { standInFor } from '../store/folder/stand-in';
import { RefusalError, unlessDiskFails } from '../refusals/errors';
import { lockFolder } from '../store/base/lock';
import { readPreference } from '../store/state/preferences';
import { explain } from './command-line';
import { Desktop } from './desktop';
import { listenForCalls } from './ipc/dispatch';
import type { Flags } from './systems/flags';
import { handlersFor } from './ipc/wiring';
import { logProblem, refusalOrBug } from './log';
import { lockDownSession, prepareSecurity } from './window/security';
import { type Opened, openSomebody } from './data/seat';
import { AppLanguage } from './window/app-language';
import { AppWindow } from './window/window';

const HANDED_OVER = {
  play: 'European Blackjack is already open. That window now runs the kiosk.\n',
  display: 'European Blackjack is already open. That window now runs the kiosk, as a display only.\n',
};

export function startDesktop(flags: Flags): void {
  prepareSecurity();
  // Spares building the default menu, only to replace it.
  Menu.setApplicationMenu(null);
  // Electron's own answer is a dialog, which would sit on a kiosk for ever.
  process.on('uncaughtException', (error) => void logProblem('Uncaught', error));
  process.on('unhandledRejection', (error) => void logProblem('Unhandled', error));
  // Not awaited: Electron becomes ready only once the main module has run to its end.
  open(flags).catch((error) => giveUp(error, flags));
}

async function open(flags: Flags): Promise<void> {
  const folder = app.getPath('userData');
  const alone = app.requestSingleInstanceLock({ kiosk: flags.kiosk ?? null, player: flags.player ?? null });
  // Heard from now on, since another launch may come while this one is still starting.
  const started = Promise.withResolvers<Desktop>();
  app.on('second-instance', async (_event, _args, _folder, sent) => {
    const { kiosk, player } = (sent ?? {}) as Record<string, unknown>;
    const mode = kioskMode.safeParse(kiosk).data ?? null;
    await (await started.promise).launchedAgain(mode, typeof player === 'string' ? player : undefined);
  });
  let unlock: (() => void) | undefined;
  function relock(): void {
    unlock?.();
    unlock = undefined;
    unlock = lockFolder(folder);
  }
  try {
    relock();
  } catch (error) {
    // Electron also says "not alone" of a full or read-only folder, which `openData` then reports.
    if (!alone && error instanceof RefusalError) {
      if (flags.kiosk) writeSync(1, HANDED_OVER[flags.kiosk]);
      return app.exit(0);
    }
  }
  const household = new Household(folder);
  const wanted = flags.player === undefined ? null : household.idOf(flags.player);
  async function openData(showUpgrade?: (old: Database) => Promise<AppWindow>): Promise<Opened> {
    if (!unlock) relock();
    household.tidy();
    return openSomebody(household, wanted, showUpgrade);
  }

  // A long upgrade needs the window before the data is open. The table then takes it over.
  let opening: Promise<AppWindow> | undefined;
  const theWindow = (): Promise<AppWindow> => (opening ??= openWindow(household.computer));
  const languageFor = (db: Database): Promise<AppLanguage> =>
    AppLanguage.of(flags.language ?? null, readPreference(db, 'settings').language);

  const opened = await openData(async (old) => {
    const window = await theWindow();
    if (flags.kiosk) window.fit.enterKiosk(screen.getPrimaryDisplay().bounds);
    // Awaited, so that the table's page never overtakes the window's first one.
    await window.loadUpgrade((await languageFor(old)).wording);
    return window;
  }).catch((error) => {
    if (!flags.kiosk) throw error;
    void logProblem('The kiosk runs without its data:', error);
    const player = wanted ?? household.last;
    return { player, db: standInFor(household.folderOf(player)) };
  });
  const desktop = new Desktop({
    household,
    opened,
    window: await theWindow(),
    appLanguage: await languageFor(opened.db),
    kioskMode: flags.kiosk ?? null,
    relock() {
      relock();
      unlessDiskFails(() => household.record());
    },
    openData,
    giveUp: (error) => void giveUp(error, flags),
  });
  listenForCalls(desktop, handlersFor);
  started.resolve(desktop);

  app.on('activate', () => desktop.window.bringForward());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void desktop.close().finally(() => {
      unlock?.();
      app.exit(0);
    });
  });
}

async function openWindow(computer: Computer): Promise<AppWindow> {
  await app.whenReady();
  // The menu and the title bar then match the page.
  nativeTheme.themeSource = 'dark';
  lockDownSession();
  return new AppWindow(computer.read('window'), (place) => {
    try {
      computer.update({ window: place });
    } catch (error) {
      void logProblem('The window’s place was not saved:', error);
    }
  });
}

async function giveUp(error: unknown, { language }: Flags): Promise<void> {
  const folder = app.getPath('userData');
  writeSync(2, `European Blackjack cannot start. ${explain(error)}\n\nData folder: ${folder}\n`);
  await app.whenReady();
  // The stored choice is out of reach.
  const { translate } = await AppLanguage.of(language ?? null, null);
  const detail = [refusalOrBug(error).why, say('dialog.dataFolder', { folder })].map(translate).join('\n\n');
  for (const window of BrowserWindow.getAllWindows()) window.hide();
  dialog.showErrorBox(translate(say('dialog.cannotStart')), detail);
  app.exit(1);
}
