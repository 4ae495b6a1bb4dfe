import { dayOf } from '@shared/player/day';
import type { Scope } from '@shared/player/history';

export const PERIODS = ['always', 'today', 'week', 'month'] as const;
export type Period = (typeof PERIODS)[number];

type WithWeekInfo = Intl.Locale & { getWeekInfo?(): { firstDay: number } };

/** From 1 for Monday to 7 for Sunday. */
const firstWeekday = (locale: string): number =>
  (new Intl.Locale(locale) as WithWeekInfo).getWeekInfo?.().firstDay ?? 1;

/** The whole of the period that holds `now`, with weeks as they are counted in the player's place. */
export function datesOf(period: Period, now: Date, locale: string): Pick<Scope, 'from' | 'to'> {
  const date = now.getDate();
  const day = (ofMonth: number, monthsOn = 0): string =>
    dayOf(new Date(now.getFullYear(), now.getMonth() + monthsOn, ofMonth).getTime());
  const weekStart = date - ((now.getDay() - firstWeekday(locale) + 7) % 7);
  return {
    always: { from: undefined, to: undefined },
    today: { from: day(date), to: day(date) },
    week: { from: day(weekStart), to: day(weekStart + 6) },
    month: { from: day(1), to: day(0, 1) },
  }[period];
}
