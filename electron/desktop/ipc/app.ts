import type { Language } from '@shared/messages/languages';
import type { Message } from '@shared/messages/message';
import { ok } from '@shared/ipc/result';
import type { TableView } from '@shared/game/round';
import { app, type Point } from 'electron';
import type { Kiosk } from '../../kiosk/kiosk';
import { readPreference, updatePreference } from '../../store/state/preferences';
import type { DataSupervisor } from '../data/supervisor';
import { systemLocale, type AppLanguage } from '../window/app-language';
import type { Handlers } from './handlers';

interface Needs {
  supervisor: Pick<DataSupervisor, 'db' | 'folder' | 'session' | 'takeMended'>;
  appLanguage: Pick<AppLanguage, 'wording' | 'wordingIn'>;
  kiosk(): Kiosk | null;
  warmCoach(table: TableView): void;
  showMenu(at: Point, letter?: string): void;
  takeNews(): Message | null;
  chooseLanguage(language: Language | null): Promise<void>;
}

export const appHandlers = ({
  supervisor,
  appLanguage,
  ...needs
}: Needs): Handlers<`${'app' | 'settings'}.${string}`> => ({
  async 'app.start'() {
    const settings = readPreference(supervisor.db, 'settings');
    const common = {
      locale: systemLocale(),
      wording: appLanguage.wording,
      settings,
      news: needs.takeNews(),
    };
    const kiosk = needs.kiosk()?.status();
    if (kiosk) return ok({ ...common, wording: await appLanguage.wordingIn(kiosk.language), kiosk });
    const table = supervisor.session.table.view();
    if (table.round?.turn) needs.warmCoach(table);
    return ok({
      ...common,
      kiosk: null,
      table,
      recovery: readPreference(supervisor.db, 'recovery').pending,
      mended: supervisor.takeMended(),
      version: app.getVersion(),
      dataFolder: supervisor.folder,
    });
  },
  'app.menu'({ letter, ...at }) {
    needs.showMenu(at, letter);
    return ok(null);
  },
  async 'settings.update'(changes) {
    const settings = updatePreference(supervisor.db, 'settings', changes);
    if (changes.language !== undefined) await needs.chooseLanguage(changes.language);
    return ok(settings);
  },
});
