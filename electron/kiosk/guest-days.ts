// The days of a guest book, in the order in which they were last written to. Any of them may bear a wrong date.
import type { Day } from '@shared/player/day';
import { LANGUAGES } from '@shared/messages/languages';
import { language, whole } from '@shared/ipc/schemas';
import * as z from 'zod/mini';
import { fromJson, storedCount } from '../store/base/checks';

const DAYS_KEPT = 365;
/** One more than is ranked, so that today's scores outlast a run with a wrong clock. */
const DAYS_WITH_SCORES = 2;

/** One line of the file, so that damage costs a day and not the year. */
const storedDay = z.object({
  day: z.iso.date(),
  guests: z.partialRecord(language, storedCount),
  rounds: storedCount,
  challenges: storedCount,
  /** Each guest's best, sorted so that the order tells nothing. */
  scores: z.array(whole(0, 100)),
});
export type StoredDay = z.output<typeof storedDay>;

export const emptyDay = (day: Day): StoredDay => ({ day, guests: {}, rounds: 0, challenges: 0, scores: [] });

export const byDate = (a: StoredDay, b: StoredDay): number => a.day.localeCompare(b.day);

export function parseDays(text: string): { days: StoredDay[]; damaged: string[] } {
  const lines = text.split('\n').flatMap((line) => line.trim() || []);
  const parsed = lines.map((line) => storedDay.safeParse(fromJson(line)).data);
  return { days: parsed.flatMap((day) => day ?? []), damaged: lines.filter((_, at) => !parsed[at]) };
}

export const makeDays = (days: StoredDay[]): string => days.map((day) => `${JSON.stringify(day)}\n`).join('');

/** Adds up those of one date. */
export function summed(days: StoredDay[]): StoredDay[] {
  const sums = new Map<Day, StoredDay>();
  for (const { day, guests, rounds, challenges, scores } of days) {
    const sum = sums.get(day) ?? emptyDay(day);
    for (const each of LANGUAGES) if (guests[each]) sum.guests[each] = (sum.guests[each] ?? 0) + guests[each];
    sum.rounds += rounds;
    sum.challenges += challenges;
    sum.scores = [...sum.scores, ...scores].sort((a, b) => a - b);
    sums.delete(day);
    sums.set(day, sum);
  }
  return [...sums.values()];
}

/** Days are counted, and never aged. Those from today on take no earlier one's place, since the clock may be wrong. */
export function kept(days: StoredDay[], today: Day): StoredDay[] {
  const earlier = days.filter(({ day }) => day < today).sort(byDate);
  const dropped = earlier.slice(0, -DAYS_KEPT);
  return days
    .filter((each) => !dropped.includes(each))
    .map((each, at, all) => (at < all.length - DAYS_WITH_SCORES ? { ...each, scores: [] } : each));
}
