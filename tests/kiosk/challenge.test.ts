import { expectOk } from '@shared/ipc/result';
import { EUROPEAN_SHOE } from '@shared/game/rules';
import { expect, test, vi } from 'vitest';
import { shuffledDeck } from '../../electron/engine/shuffle';
import { dump } from '../support/books';
import { analyser, realKiosk } from '../support/real-kiosk';

vi.mock('../../electron/engine/shuffle');

/** 20 against the dealer's 19: standing wins, and a card busts. */
const TWENTY = 'Ts 9d Qh Th Kc';

function play(kiosk, actions, { bet = 1000, hinted = false } = {}) {
  for (const action of actions) {
    const { revision } = expectOk(kiosk.guest.deal(kiosk.guest.view().revision, [0, bet, 0])).table;
    if (hinted) kiosk.guest.markAdvised();
    expectOk(kiosk.guest.act(revision, action));
  }
}
const times = (count, action) => Array(count).fill(action);
const endingOf = async (kiosk) => expectOk(await kiosk.seated.ending());

test('the ending splits the net to the hundredth, and finds the decision that cost most', async () => {
  const { kiosk, db } = await realKiosk(shuffledDeck, TWENTY);
  const before = dump(db);
  kiosk.seatGuest();
  play(kiosk, ['hit', ...times(6, 'stand')]);
  play(kiosk, ['surrender'], { bet: 5000 });
  play(kiosk, ['stand', 'stand'], { hinted: true });

  const { net, split, costliest, ...ending } = await endingOf(kiosk);
  expect(ending).toEqual({
    rounds: 10,
    decisions: { all: 10, right: 6, hinted: 2 },
    score: 60,
    rank: { place: 1, shared: false, guests: 1 },
  });
  expect([net, split.edge - split.mistakes + split.luck]).toEqual([4500, 4500]);
  expect(split.edge / 14_000).toBeCloseTo(0.21, 2);
  const { stand, hit } = costliest.advice.values;
  expect(split.mistakes).toBe(Math.round(5000 * (stand + 0.5) + 1000 * (stand - hit)));
  expect([costliest.verdict.action, costliest.view.turn.bet]).toEqual(['surrender', 5000]);
  expect(dump(db)).toEqual(before);
});

test('play is ranked and winnings are not, and hints earn nothing', async () => {
  const { kiosk } = await realKiosk(shuffledDeck, TWENTY);
  const results = [];
  for (const [actions, how] of [
    [times(10, 'stand'), { bet: 100 }],
    [[...times(9, 'stand'), 'hit'], { bet: 20_000 }],
    [times(10, 'stand'), { bet: 20_000, hinted: true }],
  ]) {
    kiosk.dismissGuest();
    kiosk.seatGuest();
    play(kiosk, actions, how);
    const { net, score, rank } = await endingOf(kiosk);
    results.push([net, score, rank.place]);
  }
  expect(results).toEqual([
    [1000, 100, 1],
    [160_000, 90, 2],
    [200_000, 0, 3],
  ]);
});

test('only ten rounds are ranked, only once, and there is no eleventh', async () => {
  const { kiosk, book } = await realKiosk(shuffledDeck, TWENTY);
  kiosk.seatGuest();
  play(kiosk, times(9, 'stand'));
  expect(await endingOf(kiosk)).toMatchObject({ rounds: 9, score: 100, rank: null });
  play(kiosk, ['stand']);
  const [first, second] = await Promise.all([endingOf(kiosk), endingOf(kiosk)]);
  expect([second, book.days()[0].challenges]).toEqual([first, 1]);
  const view = kiosk.guest.view();
  expect(() => play(kiosk, ['stand'])).toThrow('The ten rounds are over.');
  expect(kiosk.guest.view()).toEqual(view);
});

test('a challenge is counted and ranked as its tenth round ends, though nobody looks at the ending', async () => {
  const { kiosk, book } = await realKiosk(shuffledDeck, TWENTY);
  kiosk.seatGuest();
  play(kiosk, ['hit', ...times(9, 'stand')]);
  kiosk.dismissGuest();
  expect(book.days()).toMatchObject([{ rounds: 10, challenges: 1 }]);
  await expect.poll(() => book.bestScore(), { timeout: 20_000 }).toBe(90);
});

test('ten rounds without a decision are a challenge, with no score to rank', async () => {
  const { kiosk, book } = await realKiosk(shuffledDeck, 'As 9d Kh Th');
  kiosk.seatGuest();
  for (let round = 0; round < 10; round++) expectOk(kiosk.guest.deal(round, [0, 1000, 0]));
  expect(await endingOf(kiosk)).toMatchObject({ score: null, rank: null });
  expect(book.days()[0].challenges).toBe(1);
});

test('a challenge that the analyser failed to score is ranked when its ending is asked for', async () => {
  const { kiosk, book } = await realKiosk(shuffledDeck, TWENTY);
  vi.spyOn(analyser, 'chart').mockRejectedValueOnce(new Error('The worker ended'));
  kiosk.seatGuest();
  play(kiosk, times(10, 'stand'));
  await expect(endingOf(kiosk)).rejects.toThrow('The worker ended');
  expect([(await endingOf(kiosk)).rank.guests, book.days()[0].challenges]).toEqual([1, 1]);
});

test('a blunder counts in the round that the guest leaves unfinished, and so does the stake that it lost', async () => {
  const { kiosk } = await realKiosk(shuffledDeck, 'Ts Tc 9d Qh Qc Th Kc');
  kiosk.seatGuest();
  expectOk(kiosk.guest.deal(0, [1000, 2000, 0]));
  for (const revision of [1, 2]) expectOk(kiosk.guest.act(revision, 'stand'));
  expectOk(kiosk.guest.deal(3, [1000, 2000, 0]));
  expect(await endingOf(kiosk)).toMatchObject({ rounds: 1, net: 3000, score: 100 });

  expect(expectOk(kiosk.guest.act(4, 'hit')).table.round.turn.box).toBe(2);
  const { split, costliest, ...ending } = await endingOf(kiosk);
  expect(ending).toMatchObject({ rounds: 1, net: 2000, score: 67, decisions: { all: 3, right: 2 } });
  expect([costliest.verdict.action, costliest.view.turn.box]).toEqual(['hit', 1]);
  expect(split.mistakes).toBe(Math.round(costliest.verdict.cost));
  expect(split.edge - split.mistakes + split.luck).toBe(2000);
});

test('a guest who runs out buys in and goes on, which free play does not allow', async () => {
  const { kiosk, computer } = await realKiosk(shuffledDeck, TWENTY, { credits: 5000 });
  kiosk.seatGuest();
  expect(kiosk.seated.buyIn(0).ok).toBe(false);
  play(kiosk, ['hit'], { bet: 5000 });
  expect(expectOk(kiosk.seated.buyIn(2)).table.bankroll).toBe(5000);
  play(kiosk, times(9, 'stand'));
  expect(await endingOf(kiosk)).toMatchObject({ rounds: 10, net: 4000, score: 90 });

  computer.update({ kiosk: { game: 'free' } });
  kiosk.seatGuest();
  play(kiosk, times(11, 'stand'), { bet: 100 });
  play(kiosk, ['hit'], { bet: 6100 });
  expect([kiosk.seated.buyIn(24).ok, (await kiosk.seated.ending()).ok]).toEqual([false, false]);
});

test('a guest counts once, from their first round, however often they play again', async () => {
  const { kiosk, book } = await realKiosk(shuffledDeck, TWENTY, {
    language: 'it',
    offered: ['fr', 'it', 'de'],
  });
  expect(kiosk.status().languages).toEqual(['it', 'de', 'fr']);
  expect(kiosk.seatGuest('es').code).toBe('not-allowed');
  kiosk.seatGuest('de');
  expect([kiosk.dismissGuest().language, book.days()]).toEqual(['it', []]);

  for (let game = 0; game < 2; game++) {
    expect(expectOk(kiosk.seatGuest(game === 0 ? 'fr' : undefined)).language).toBe('fr');
    play(kiosk, times(10, 'stand'));
    expect((await endingOf(kiosk)).rank).toEqual({ place: 1, shared: false, guests: 1 });
  }
  expect(book.days()).toMatchObject([{ guests: { fr: 1 }, rounds: 20, challenges: 2 }]);
});

test('the edges are this table’s and the European shoe’s', async () => {
  const { kiosk, computer } = await realKiosk(shuffledDeck, TWENTY);
  const { here, casino } = await kiosk.edges();
  expect([here.toFixed(2), casino.toFixed(5)]).toEqual(['0.21', '-0.00617']);
  computer.update({ kiosk: { rules: EUROPEAN_SHOE } });
  kiosk.lock();
  expect(await kiosk.edges()).toEqual({ here: casino, casino });
});
