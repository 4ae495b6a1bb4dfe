import type { KioskMode } from '@shared/settings';
import { Analyser, ANALYSER_LIMITS } from '../analysis/analyser';
import startAnalysisWorker from '../analysis/worker?nodeWorker';
import { Kiosk } from '../kiosk/kiosk';
import type { Database } from '../store/connection';
import { readPreference, updatePreference, type WindowPlace } from '../store/preferences';
import type { Table } from '../table/table';
import { Keeper } from './keeper';
import { KioskWindow } from './kiosk-window';
import { logProblem } from './log';
import { installMenu } from './menu';
import type { Session } from './session';
import { AppWindow } from './window';

/** The running app: its window, the owner's data, and the kiosk when there is one. */
export class Desktop {
  readonly window: AppWindow;
  readonly analyser = new Analyser(() => startAnalysisWorker({ resourceLimits: ANALYSER_LIMITS }));
  readonly keeper: Keeper;
  kiosk: Kiosk | null = null;
  kioskWindow: KioskWindow | null = null;
  /** For the page to show once it has loaded anew. */
  news: string | null = null;

  constructor(
    readonly folder: string,
    db: Database,
    kioskMode: KioskMode | null,
    relock: () => void,
  ) {
    this.window = new AppWindow(readPreference(db, 'window'), (place) => this.savePlace(place));
    this.keeper = new Keeper(folder, db, this.analyser, {
      emit: (name, payload) => this.window.emit(name, payload),
      reload: (news) => {
        this.news = news;
        this.window.load();
      },
      unattended: () => this.kiosk !== null,
      relock,
    });
    this.setKiosk(kioskMode);
  }

  get session(): Session {
    return this.keeper.session;
  }

  get db(): Database {
    return this.keeper.db;
  }

  /** The table that a `player` call is about. */
  get table(): Table {
    const table = this.kiosk ? this.kiosk.guest : this.session.table;
    if (!table) throw new Error('No guest is seated');
    return table;
  }

  /** Enters or leaves kiosk mode. The page loads anew, and so keeps nothing from the other side. */
  setKiosk(mode: KioskMode | null): void {
    this.kioskWindow?.release();
    const kiosk = (this.kiosk = mode && new Kiosk(mode, () => this.db, this.analyser));
    this.kioskWindow =
      kiosk &&
      new KioskWindow(
        this.window,
        () => readPreference(this.db, 'kiosk').screen,
        () => this.window.emit('kiosk-way-out', kiosk.wayOutByKeyboard()),
      );
    this.window.load();
    if (!kiosk) installMenu((command) => this.window.emit('menu', command));
  }

  async close(): Promise<void> {
    await Promise.all([this.analyser.stop(), this.session.close()]);
  }

  private savePlace(place: WindowPlace): void {
    try {
      if (!this.session.paused) updatePreference(this.db, 'window', place);
    } catch (error) {
      void logProblem('The window’s place was not saved:', error);
    }
  }
}
