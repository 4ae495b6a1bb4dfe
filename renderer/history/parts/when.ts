import { dayOf, startOfDay } from '@shared/player/day';
import type { Entry } from '@shared/player/history';
import { clockTime, shortDate } from '../../words/format';
import { t } from '../../words/language';

type Dated = Pick<Entry, 'at' | 'day'>;

const DAY_MS = 86_400_000;

/** The day that it is listed and counted under, which was fixed in the time zone it was stored in. */
export const dateOf = ({ day }: Dated): string => shortDate(startOfDay(day));

/** By the clock here. Where that falls on another day than its own, it says so, as a timetable does. */
export function timeOf({ at, day }: Dated): string {
  const days = (Date.parse(dayOf(at)) - Date.parse(day)) / DAY_MS;
  if (days === 0) return clockTime(at);
  return t('history.otherDay', { time: clockTime(at), sign: days > 0 ? '+' : '−', days: Math.abs(days) });
}
