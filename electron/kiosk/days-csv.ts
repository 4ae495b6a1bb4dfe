import type { GuestDay } from '@shared/ipc/guests';
import type { CsvForm } from '@shared/player/history';
import { LANGUAGES } from '@shared/messages/languages';
import { sum } from '@shared/game/money';

/** Oldest first. It holds dates and whole numbers only, so nothing needs quoting. */
export function daysCsv(days: GuestDay[], form: CsvForm): string {
  const header = ['day', 'guests', 'rounds', 'challenges', ...LANGUAGES.map((each) => `guests_${each}`)];
  const rows = days.toReversed().map(({ day, guests, rounds, challenges }) => {
    const byLanguage = LANGUAGES.map((each) => guests[each] ?? 0);
    return [day, sum(byLanguage), rounds, challenges, ...byLanguage];
  });
  return [header, ...rows].map((row) => `${row.join(form === 'comma' ? ',' : ';')}\r\n`).join('');
}
