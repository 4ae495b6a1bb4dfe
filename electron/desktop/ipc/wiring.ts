import type { Desktop } from '../desktop';
import { FileDialogs } from '../window/file-dialogs';
import { showMenu } from '../window/menu';
import type { Session } from '../data/session';
import { appHandlers } from './app';
import { boardHandlers } from './board';
import { courseHandlers } from './course';
import { dataHandlers } from './data';
import { drillsHandlers } from './drills';
import { guestHandlers } from './guests';
import type { Handlers } from './handlers';
import { kioskHandlers } from './kiosk';
import { reviewHandlers } from './review';
import { coachWarmer, tableHandlers } from './table';

/** Hands each group of handlers what it needs, and no more. What a restore or a kiosk replaces goes as a function. */
export function handlersFor(desktop: Desktop): Handlers {
  const { supervisor, analyser, appLanguage, window } = desktop;
  const session = (): Session => supervisor.session;
  const warmCoach = coachWarmer(analyser, session);
  const dialogs = new FileDialogs(window.native, supervisor.folder, appLanguage.translate);
  return {
    ...appHandlers({
      supervisor,
      appLanguage,
      warmCoach,
      kiosk: () => desktop.kiosk,
      showMenu: (at, letter) => showMenu(window.native, at, letter),
      takeNews: () => desktop.takeNews(),
      chooseLanguage: (language) => desktop.chooseLanguage(language),
    }),
    ...tableHandlers({ table: () => desktop.table, analyser, warmCoach }),
    ...reviewHandlers(session, analyser),
    ...boardHandlers({ session, analyser, window: window.native, folder: supervisor.folder, appLanguage }),
    ...courseHandlers({ session, analyser }),
    ...drillsHandlers({ session, analyser }),
    ...dataHandlers(supervisor, dialogs),
    ...kioskHandlers({
      db: () => supervisor.db,
      kiosk: () => desktop.kiosk,
      setKiosk: (mode) => desktop.setKiosk(mode),
      fillScreen: () => desktop.kioskWindow?.fillScreen(),
      forgetLanguageFlag: () => appLanguage.forgetFlag(),
    }),
    ...guestHandlers({ kiosk: () => desktop.kiosk, book: desktop.guestBook, appLanguage, dialogs }),
  };
}
