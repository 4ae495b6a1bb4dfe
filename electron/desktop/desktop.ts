import { setTimeout } from 'node:timers/promises';
import type { Language } from '@shared/messages/languages';
import { type Message, say } from '@shared/messages/message';
import type { KioskMode } from '@shared/player/settings';
import { app } from 'electron';
import { Analyser, ANALYSER_LIMITS } from '../analysis/analyser';
import startAnalysisWorker from '../analysis/worker?nodeWorker';
import { GuestBook } from '../kiosk/guest-book';
import { Kiosk } from '../kiosk/kiosk';
import type { Database } from '../store/base/connection';
import { Teacher } from '../learn/course/teacher';
import type { TeacherApi } from '../learn/course/teacher.worker';
import startTeacherWorker from '../learn/course/teacher.worker?nodeWorker';
import { oneShot } from '../threads/client';
import { readPreference, updatePreference, type WindowPlace } from '../store/state/preferences';
import type { Table } from '../table/table';
import { type AppHooks, DataSupervisor } from './data/supervisor';
import { KioskWindow } from './window/kiosk-window';
import { logProblem } from './log';
import { installMenu } from './window/menu';
import type { AppLanguage } from './window/app-language';
import type { AppWindow } from './window/window';

const JOB_POLL_MS = 200;

/** What the launch hands over. */
interface Launch extends Pick<AppHooks, 'relock' | 'openData'> {
  folder: string;
  db: Database;
  window: AppWindow;
  appLanguage: AppLanguage;
  kioskMode: KioskMode | null;
  /** Says why the data cannot be opened, and ends the app. */
  giveUp(error: unknown): void;
}

/** The running app: its window, the owner's data, and the kiosk when there is one. */
export class Desktop {
  readonly window: AppWindow;
  readonly appLanguage: AppLanguage;
  readonly analyser = new Analyser(() => startAnalysisWorker({ resourceLimits: ANALYSER_LIMITS }));
  readonly teacher = new Teacher(
    this.analyser,
    oneShot<TeacherApi>(() => startTeacherWorker({ resourceLimits: ANALYSER_LIMITS }), 2),
  );
  readonly supervisor: DataSupervisor;
  readonly guestBook: GuestBook;
  kiosk: Kiosk | null = null;
  kioskWindow: KioskWindow | null = null;
  /** For the page to show once it has loaded anew. */
  private news: Message | null = null;
  private readonly giveUp: Launch['giveUp'];

  constructor({ folder, db, window, appLanguage, kioskMode, relock, openData, giveUp }: Launch) {
    this.window = window;
    this.appLanguage = appLanguage;
    this.giveUp = giveUp;
    this.guestBook = new GuestBook(
      folder,
      Date.now,
      (error) => void logProblem('Guests’ counts were not saved:', error),
    );
    this.supervisor = new DataSupervisor(folder, db, this.analyser, {
      emit: (name, payload) => this.window.emit(name, payload),
      reload: (news) => {
        this.news = news;
        void appLanguage.follow(readPreference(this.db, 'settings').language).then(() => this.load());
      },
      unattended: () => this.kiosk !== null,
      relock,
      openData,
      tidy: () => this.guestBook.backUp(),
    });
    this.setKiosk(kioskMode);
  }

  private get db(): Database {
    return this.supervisor.db;
  }

  /** The table that a `player` call is about. */
  get table(): Table {
    const table = this.kiosk ? this.kiosk.guest : this.supervisor.session.table;
    if (!table) throw new Error('No guest is seated');
    return table;
  }

  /** Enters or leaves kiosk mode. The page loads anew, and so keeps nothing from the other side. */
  setKiosk(mode: KioskMode | null): void {
    if (!mode && this.supervisor.standingIn) {
      // The owner must never take the stand-in for their own table.
      return void this.supervisor.openData().then(() => this.setKiosk(null), this.giveUp);
    }
    this.kioskWindow?.release();
    const kiosk = (this.kiosk =
      mode &&
      new Kiosk(
        mode,
        () => this.db,
        this.analyser,
        (chosen) => this.appLanguage.languageFor(chosen),
        this.guestBook,
      ));
    this.kioskWindow =
      kiosk &&
      new KioskWindow(
        this.window,
        () => readPreference(this.db, 'kiosk').screen,
        () => (kiosk.hasPin ? this.window.emit('kiosk-way-out', kiosk.status()) : app.quit()),
      );
    this.load();
  }

  /** Somebody has launched the app again. Whoever asks for a kiosk must not be left with the owner's table open. */
  async launchedAgain(mode: KioskMode | null): Promise<void> {
    this.window.bringForward();
    while (mode && this.supervisor.session.paused) await setTimeout(JOB_POLL_MS);
    if (!mode || mode === this.kiosk?.mode) return;
    this.news = this.kiosk ? null : say('news.becameKiosk');
    this.setKiosk(mode);
  }

  async chooseLanguage(language: Language | null): Promise<void> {
    await this.appLanguage.choose(language);
    this.window.emit('wording', this.appLanguage.wording);
    this.buildMenu();
  }

  /** Asking counts as telling. */
  takeNews(): Message | null {
    const { news } = this;
    this.news = null;
    return news;
  }

  savePlace(place: WindowPlace): void {
    try {
      if (!this.supervisor.session.paused) updatePreference(this.db, 'window', place);
    } catch (error) {
      void logProblem('The window’s place was not saved:', error);
    }
  }

  async close(): Promise<void> {
    this.guestBook.backUp();
    await Promise.all([this.analyser.stop(), this.supervisor.close()]);
  }

  private load(): void {
    this.window.load();
    this.buildMenu();
  }

  private buildMenu(): void {
    if (!this.kiosk) installMenu(this.appLanguage.translate, (command) => this.window.emit('menu', command));
  }
}
