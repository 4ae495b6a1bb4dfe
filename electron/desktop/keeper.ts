import fs from 'node:fs';
import type { Events } from '@shared/contract';
import { type Refusal, refuse } from '@shared/result';
import type { Analyser } from '../analysis/analyser';
import { damageInWords } from '../history/damage-words';
import { copyOpenDatabase, dailyBackupDue } from '../store/backups';
import { isUnsound } from '../store/checks';
import type { Database } from '../store/connection';
import {
  identityOf,
  openOrRecover,
  setAside,
  stagedPath,
  startAfresh,
  takeStaged,
} from '../store/data-folder';
import { refusalFor } from '../store/errors';
import { booksBalance } from '../store/inspection';
import { readPreference } from '../store/preferences';
import { readLocal } from '../store/restore';
import { markDamageTold, untoldDamage } from '../store/set-aside';
import { logProblem } from './log';
import { Session } from './session';

/** Chores wait until the table is up. */
const CHORES = { gradingAfterMs: 1000, backupAfterMs: 5000, backupCheckMs: 3600_000 };

export interface Household {
  emit<Name extends keyof Events>(name: Name, payload: Events[Name]): void;
  /** The database is another one now, so the page must start again. */
  reload(news: string | null): void;
  /** In a kiosk there is nobody to tell, or to ask. */
  unattended(): boolean;
  /** Claims the data folder again, after it has been deleted. */
  relock(): void;
}

/** Looks after the owner's data: backs it up, mends it, and replaces the session when it has to. */
export class Keeper {
  session: Session;
  private identity = '';
  private healing: Promise<void> | null = null;
  /** Or background grading, which a mend starts, would ask for the same hopeless mend for ever. */
  private mendFailed = false;

  constructor(
    readonly folder: string,
    db: Database,
    private readonly analyser: Analyser,
    private readonly household: Household,
  ) {
    this.session = this.openSession(db);
    setInterval(() => this.backUpDaily(), CHORES.backupCheckMs);
  }

  get db(): Database {
    return this.session.db;
  }

  /** Does work on the data. If that meets damage which can be mended, it is, and the work is done again. */
  async guarded<T>(work: () => T | Promise<T>): Promise<T> {
    if (!this.session.paused && identityOf(this.folder) !== this.identity)
      void this.heal(() => this.putBack());
    if (this.healing) await this.healing;
    try {
      return await work();
    } catch (error) {
      if (!isUnsound(error)) throw error;
      await this.heal(() => this.mend());
      return work();
    }
  }

  async restore(backup: string): Promise<void> {
    const { session } = this;
    const aside = await session.exclusively(
      { label: 'Checking and restoring the backup', cancellable: false },
      async () => {
        const setAsideIn = await session.jobs.run('stageRestore', backup, readLocal(session.db));
        await this.openStaged();
        return setAsideIn;
      },
    );
    const kept = aside ? `was damaged, and is kept in ${aside}` : 'is kept under Restore, in Settings';
    this.household.reload(`The backup is restored. What it replaced ${kept}.`);
  }

  /** What has been mended since the player was last told. Asking counts as telling. */
  takeMended(): string | null {
    const damage = this.session.paused ? [] : untoldDamage(this.db);
    if (damage.length === 0) return null;
    try {
      markDamageTold(this.db);
    } catch (error) {
      // On a full disk, they will be told twice.
      refusalFor(error);
    }
    return damageInWords(damage);
  }

  /** Words a failure for the player. Damage that cannot be mended also starts the recovery. */
  answerFailure(error: unknown): Refusal {
    const refusal = inWords(error);
    if (refusal.code === 'damaged' && !this.session.paused && !this.household.unattended()) {
      this.heal(() => this.recover()).catch((cause) =>
        this.tell(`${refusal.message} ${inWords(cause).message}`),
      );
    }
    return refusal;
  }

  private heal(cure: () => Promise<void>): Promise<void> {
    return (this.healing ??= cure().finally(() => (this.healing = null)));
  }

  private async mend(): Promise<void> {
    const { session } = this;
    this.mendFailed = true;
    await session.exclusively({ label: 'Mending the history', cancellable: false }, () =>
      session.jobs.run('mend'),
    );
    this.mendFailed = false;
    if (this.household.unattended()) return;
    this.household.emit('history-changed', null);
    this.tell(this.takeMended());
  }

  /** The files are gone, but the open connection still reads them. */
  private async putBack(): Promise<void> {
    fs.mkdirSync(this.folder, { recursive: true });
    this.household.relock();
    const aside = setAside(this.folder);
    await this.session.grader.pause();
    try {
      await copyOpenDatabase(this.db, stagedPath(this.folder));
    } finally {
      this.session.grader.resume();
    }
    await this.openStaged();
    const found = aside ? ` What was found in their place is kept in ${aside}.` : '';
    this.tell(
      `The data files were deleted or replaced while in use. They have been written again, whole.${found}`,
    );
  }

  /** A kiosk keeps going instead, with its PIN; the damage will still be there for its owner. */
  private async recover(): Promise<void> {
    const aside = setAside(this.folder);
    await this.session.close();
    this.session = this.openSession(await startAfresh(this.folder, aside));
    this.household.reload(null);
  }

  private async openStaged(): Promise<void> {
    await this.session.close();
    try {
      takeStaged(this.folder);
    } finally {
      this.session = this.openSession(await openOrRecover(this.folder));
    }
  }

  private openSession(db: Database): Session {
    const session = new Session(this.folder, db, this.analyser, {
      emit: this.household.emit,
      inBackground: (work) => this.inBackground('Grading has stopped for now.', work),
    });
    this.identity = identityOf(this.folder);
    setTimeout(() => {
      if (session.paused) return;
      this.inBackground('The books could not be checked.', async () => {
        if (!booksBalance(db)) await this.heal(() => this.mend());
      });
      session.gradeInBackground();
    }, CHORES.gradingAfterMs);
    setTimeout(() => this.backUpDaily(), CHORES.backupAfterMs);
    return session;
  }

  private backUpDaily(): void {
    this.inBackground('Today’s backup could not be made.', async () => {
      if (this.household.unattended() || this.session.paused || !dailyBackupDue(this.folder, Date.now()))
        return;
      // Backups of the stand-in database would hide the good one that is on offer.
      if (!readPreference(this.db, 'recovery').pending) await this.session.jobs.run('dailyBackup');
    });
  }

  private inBackground(failure: string, work: () => Promise<unknown>): void {
    (this.mendFailed ? work() : this.guarded(work)).catch((error) => {
      const { code, message } = this.answerFailure(error);
      if (code !== 'cancelled') this.tell(`${failure} ${message}`);
    });
  }

  private tell(text: string | null): void {
    if (text && !this.household.unattended()) this.household.emit('notice', text);
  }
}

function inWords(error: unknown): Refusal {
  try {
    return refusalFor(error);
  } catch {
    void logProblem('A bug:', error);
    return refuse(
      'internal',
      'Something went wrong inside the app. The log in the data folder has the details.',
    );
  }
}
