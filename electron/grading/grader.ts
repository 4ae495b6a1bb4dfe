import { setImmediate } from 'node:timers/promises';
import { isMistake } from '@shared/advice';
import type { Events } from '@shared/contract';
import type { Database } from '../store/connection';
import { type GradedRound, saveGrades, ungradedRounds } from '../store/grades';
import { countUngraded } from '../store/totals';
import type { RoundRecord } from '../table/state';

/** Small, since main writes each batch and an action at the table may be waiting behind it. */
const BATCH = 32;

/** Grades stored rounds until none is left. The database is its only queue, so a restart loses nothing. */
export class Grader {
  private running: Promise<void> | null = null;
  private paused = false;
  /** The round last played goes first, as the table is waiting to hear of it. */
  private latest: RoundRecord | null = null;
  /** Counted down between recounts, which are too slow for every batch. */
  private left: number | null = null;

  constructor(
    private readonly db: Database,
    private readonly grade: (records: RoundRecord[]) => Promise<GradedRound[]>,
    private readonly report: (status: Events['grading']) => void,
  ) {}

  /** Resolves when all is graded, or when paused. */
  catchUp(latest?: RoundRecord): Promise<void> {
    this.latest = latest ?? this.latest;
    this.left = null;
    this.running ??= this.run().finally(() => (this.running = null));
    return this.running;
  }

  /** Resolves once nothing more will be written. */
  async pause(): Promise<void> {
    this.paused = true;
    this.latest = null;
    await this.running?.catch(() => undefined);
  }

  resume(): void {
    this.paused = false;
  }

  private async run(): Promise<void> {
    // The reply to the player leaves first.
    await setImmediate();
    while (!this.paused) {
      const { latest } = this;
      this.latest = null;
      const records = latest ? [latest] : ungradedRounds(this.db, BATCH);
      if (records.length === 0) return;
      const graded = await this.grade(records);
      saveGrades(this.db, graded);

      if (ungradedRounds(this.db, 1).length === 0) this.left = 0;
      else this.left = this.left === null ? countUngraded(this.db) : this.left - graded.length;
      const mistakes = graded[0].decisions.filter(({ grade }) => isMistake(grade)).length;
      this.report({ left: this.left, latest: latest ? { id: latest.id, mistakes } : undefined });
    }
  }
}
