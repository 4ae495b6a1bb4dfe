import { vi } from 'vitest';
import { advise } from '../../electron/analysis/advice';
import { chartFor } from '../../electron/analysis/chart';
import { GuestBook } from '../../electron/kiosk/guest-book';
import { Kiosk } from '../../electron/kiosk/kiosk';
import { updatePreference } from '../../electron/store/state/preferences';
import { freshDatabase } from './database';
import { deckStarting } from './folders';

export const analyser = {
  advise: async (position) => advise(position),
  chart: async (rules) => chartFor(rules),
};

/** A kiosk on a real database. The test's file must mock the shuffle, which then deals `cards` in every round. */
export async function realKiosk(shuffledDeck, cards, settings, mode = 'play') {
  vi.mocked(shuffledDeck).mockImplementation(() => deckStarting(cards));
  const { db, folder } = await freshDatabase();
  updatePreference(db, 'kiosk', { game: 'challenge', sound: 'off', ...settings });
  const book = new GuestBook(folder);
  return {
    db,
    book,
    kiosk: new Kiosk(
      mode,
      () => db,
      analyser,
      (chosen) => chosen ?? 'en',
      book,
    ),
  };
}
