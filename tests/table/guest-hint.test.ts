import { expectOk } from '@shared/ipc/result';
import { expect, test, vi } from 'vitest';
import { shuffledDeck } from '../../electron/engine/shuffle';
import { tableHandlers } from '../support/live-table';
import { analyser, realKiosk } from '../support/real-kiosk';

vi.mock('../../electron/engine/shuffle');

test('a guest’s hint still counts after the operator’s door has opened and closed', async () => {
  const { kiosk } = await realKiosk(shuffledDeck, 'Ts 9d Qh Th');
  const handlers = tableHandlers(() => kiosk.guest);
  kiosk.seatGuest();
  expectOk(handlers['table.deal']({ revision: 0, bets: [0, 1000, 0] }));
  expectOk(await handlers['coach.advise']({ revision: 1 }));
  kiosk.lock();
  expectOk(handlers['table.act']({ revision: 1, action: 'stand' }));
  expect(expectOk(await kiosk.seated.ending(analyser)).decisions).toEqual({ all: 1, right: 0, hinted: 1 });
});
