import { type Refusal, refuse } from '@shared/result';
import type { KioskMode } from '@shared/settings';
import { Analyser, ANALYSER_LIMITS } from '../analysis/analyser';
import startAnalysisWorker from '../analysis/worker?nodeWorker';
import { Kiosk } from '../kiosk/kiosk';
import { dailyBackupDue } from '../store/backups';
import type { Database } from '../store/connection';
import { completeRestore, openOrRecover, setAside, startAfresh } from '../store/data-folder';
import { refusalFor } from '../store/errors';
import { readPreference, updatePreference, type WindowPlace } from '../store/preferences';
import type { Table } from '../table/table';
import { KioskWindow } from './kiosk-window';
import { logProblem } from './log';
import { installMenu } from './menu';
import { Session } from './session';
import { AppWindow } from './window';

/** Chores wait until the table is up. */
const CHORES = { gradingAfterMs: 1000, backupAfterMs: 5000, backupCheckMs: 3600_000 };

/** The running app: its window, the owner's data, and the kiosk when there is one. */
export class Desktop {
  readonly window: AppWindow;
  readonly analyser = new Analyser(() => startAnalysisWorker({ resourceLimits: ANALYSER_LIMITS }));
  session: Session;
  kiosk: Kiosk | null = null;
  kioskWindow: KioskWindow | null = null;
  /** For the page to show once it has loaded anew. */
  news: string | null = null;

  constructor(
    readonly folder: string,
    db: Database,
    kioskMode: KioskMode | null,
  ) {
    this.window = new AppWindow(readPreference(db, 'window'), (place) => this.savePlace(place));
    this.session = this.openSession(db);
    this.setKiosk(kioskMode);
    setTimeout(() => void this.backUpDaily(), CHORES.backupAfterMs);
    setInterval(() => void this.backUpDaily(), CHORES.backupCheckMs);
  }

  get db(): Database {
    return this.session.db;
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

  async restore(backup: string): Promise<void> {
    const { session } = this;
    await session.exclusively(
      { label: 'Checking and restoring the backup', cancellable: false },
      async () => {
        await session.jobs.run('stageRestore', backup);
        await session.close();
        try {
          completeRestore(this.folder);
        } finally {
          this.session = this.openSession(await openOrRecover(this.folder));
        }
        updatePreference(this.db, 'recovery', { pending: null });
      },
    );
    this.news = 'The backup is restored. What it replaced is kept under Restore, in Settings.';
    this.window.load();
  }

  /** Words a failure for the player. Damage also starts the recovery. */
  refusalFor(error: unknown): Refusal {
    try {
      const refusal = refusalFor(error);
      if (refusal.code === 'damaged') void this.recover();
      return refusal;
    } catch {
      void logProblem('A bug:', error);
      return refuse(
        'internal',
        'Something went wrong inside the app. The log in the data folder has the details.',
      );
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.analyser.stop(), this.session.close()]);
  }

  private openSession(db: Database): Session {
    const session = new Session(this.folder, db, this.analyser, {
      emit: (name, payload) => this.window.emit(name, payload),
      failed: (what, error) => this.tell(what, error),
    });
    setTimeout(() => session.gradeInBackground(), CHORES.gradingAfterMs);
    return session;
  }

  private async recover(): Promise<void> {
    // A kiosk keeps going, with its PIN; the damage will still be there for its owner.
    if (this.session.paused || this.kiosk) return;
    const aside = setAside(this.folder);
    await this.session.close();
    this.session = this.openSession(await startAfresh(this.folder, aside));
    this.window.load();
  }

  private async backUpDaily(): Promise<void> {
    try {
      if (this.kiosk || this.session.paused || !dailyBackupDue(this.folder, Date.now())) return;
      // Backups of the stand-in database would push out the good one that is on offer.
      if (!readPreference(this.db, 'recovery').pending) await this.session.jobs.run('dailyBackup');
    } catch (error) {
      this.tell('Today’s backup could not be made.', error);
    }
  }

  private savePlace(place: WindowPlace): void {
    try {
      if (!this.session.paused) updatePreference(this.db, 'window', place);
    } catch (error) {
      void logProblem('The window’s place was not saved:', error);
    }
  }

  private tell(what: string, error: unknown): void {
    const { message } = this.refusalFor(error);
    if (!this.kiosk) this.window.emit('notice', `${what} ${message}`);
  }
}
