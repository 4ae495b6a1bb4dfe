import type { Language } from '@shared/messages/languages';
import type { Message } from '@shared/messages/message';
import { ok } from '@shared/ipc/result';
import type { TableView } from '@shared/game/round';
import { app, type Point } from 'electron';
import type { Kiosk } from '../../kiosk/kiosk';
import { readPreference, updatePreference } from '../../store/state/preferences';
import type { Keeper } from '../data/keeper';
import { systemLocale, type Voice } from '../window/voice';
import type { Handlers } from './handlers';

interface Needs {
  keeper: Pick<Keeper, 'db' | 'folder' | 'session' | 'takeMended'>;
  voice: Pick<Voice, 'wording' | 'wordingIn'>;
  kiosk(): Kiosk | null;
  warmCoach(table: TableView): void;
  showMenu(at: Point, letter?: string): void;
  takeNews(): Message | null;
  chooseLanguage(language: Language | null): Promise<void>;
}

export const appHandlers = ({
  keeper,
  voice,
  ...needs
}: Needs): Handlers<`${'app' | 'settings'}.${string}`> => ({
  async 'app.start'() {
    const settings = readPreference(keeper.db, 'settings');
    const common = {
      locale: systemLocale(),
      wording: voice.wording,
      settings,
      told: needs.takeNews(),
    };
    const kiosk = needs.kiosk()?.status();
    if (kiosk) return ok({ ...common, wording: await voice.wordingIn(kiosk.language), kiosk });
    const table = keeper.session.table.view();
    if (table.round?.turn) needs.warmCoach(table);
    return ok({
      ...common,
      kiosk: null,
      table,
      recovery: readPreference(keeper.db, 'recovery').pending,
      mended: keeper.takeMended(),
      version: app.getVersion(),
      dataFolder: keeper.folder,
    });
  },
  'app.menu'({ letter, ...at }) {
    needs.showMenu(at, letter);
    return ok(null);
  },
  async 'settings.update'(changes) {
    const settings = updatePreference(keeper.db, 'settings', changes);
    if (changes.language !== undefined) await needs.chooseLanguage(changes.language);
    return ok(settings);
  },
});
