import { dayOf } from '@shared/player/day';
import type { GuestDay, Standing } from '@shared/ipc/guests';
import type { Language } from '@shared/messages/languages';
import { type Message, say } from '@shared/messages/message';
import { refusalFor } from '../refusals/errors';
import { byDate, emptyDay, kept, type StoredDay, summed } from './guest-days';
import { GuestFiles } from './guest-files';

const RETRY_MS = 10_000;

/** Counts by day. They are held in memory and then written, so a disk that fails for a while costs none. */
export class GuestBook {
  private readonly files: GuestFiles;
  /** Until the files have been read, only what has been counted since the start. */
  private held: StoredDay[] = [];
  private read = false;
  private trouble: Message | null = null;
  private retry: NodeJS.Timeout | undefined;

  /** @param report hears of the first failure of a spell, and of each failed backup */
  constructor(
    folder: string,
    private readonly now: () => number = Date.now,
    private readonly report?: (error: unknown) => void,
  ) {
    this.files = new GuestFiles(folder);
  }

  /** The newest first. */
  days(): GuestDay[] {
    return this.all()
      .toSorted(byDate)
      .map(({ day, guests, rounds, challenges }) => ({ day, guests, rounds, challenges }))
      .reverse();
  }

  bestScore(): number | null {
    return this.today().scores.at(-1) ?? null;
  }

  /** What the operator should know while some counts are in memory only. */
  whyUnsaved(): Message | null {
    this.save();
    return this.trouble;
  }

  /** @param newGuest the language of a guest whose first round this was */
  noteRound(newGuest: Language | null): void {
    const today = this.today();
    today.rounds++;
    if (newGuest) today.guests[newGuest] = (today.guests[newGuest] ?? 0) + 1;
    this.record(today);
  }

  noteChallenge(): void {
    const today = this.today();
    today.challenges++;
    this.record(today);
  }

  /**
   * Ranks a score among the other guests'.
   * @param earlier this guest's best so far today, which is no rival
   */
  noteScore(score: number, earlier: number | null): Standing {
    const today = this.today();
    const own = earlier === null ? -1 : today.scores.indexOf(earlier);
    const others = today.scores.filter((_, at) => at !== own);
    today.scores = [...others, Math.max(score, today.scores[own] ?? 0)].sort((a, b) => a - b);
    this.record(today);
    return {
      place: 1 + others.filter((other) => other > score).length,
      shared: others.includes(score),
      guests: others.length + 1,
    };
  }

  /** Brings the file and today's backup up to date. */
  backUp(): void {
    this.save();
    try {
      if (this.read) this.files.backUp(this.held, dayOf(this.now()));
    } catch (error) {
      refusalFor(error);
      this.report?.(error);
    }
  }

  private all(): StoredDay[] {
    if (!this.read) this.save();
    return this.held;
  }

  private today(): StoredDay {
    const day = dayOf(this.now());
    return this.all().find((each) => each.day === day) ?? emptyDay(day);
  }

  private record(today: StoredDay): void {
    this.held = kept([...this.held.filter((each) => each !== today), today], today.day);
    this.save();
  }

  private save(): void {
    clearTimeout(this.retry);
    try {
      if (!this.read) this.held = kept(summed([...this.files.read(), ...this.held]), dayOf(this.now()));
      this.read = true;
      this.files.write(this.held);
      this.trouble = null;
    } catch (error) {
      const full = refusalFor(error).why.id === 'storage.full';
      if (!this.trouble) this.report?.(error);
      this.trouble = say('days.unsaved', { cause: full ? 'full' : 'other' });
      this.retry = setTimeout(() => this.save(), RETRY_MS).unref();
    }
  }
}
