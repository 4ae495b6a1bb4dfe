import { expectOk } from '@shared/ipc/result';
import { CLASSIC } from '@shared/game/rules';
import { expect, test } from 'vitest';
import { inEnglish } from '../../electron/refusals/english';
import { openForWriting } from '../../electron/store/base/connection';
import { refusalFor } from '../../electron/refusals/errors';
import { readRound } from '../../electron/store/history/round-rows';
import { books, dump } from '../support/books';
import { freshDatabase } from '../support/database';
import { deckStarting, playStacked, tableOn } from '../support/folders';

const revisionOf = (table) => table.view().revision;

test('a new player has 1,000, recorded as a buy-in, and 10 on box 2', async () => {
  const { db } = await freshDatabase();
  expect(tableOn(db).view()).toMatchObject({ bankroll: 100_000, bets: [0, 1000, 0], round: null });
  expect(dump(db).ledger).toMatchObject([{ kind: 'buy-in', amount: 100_000 }]);
});

test('every connection for writing is fully synced', async () => {
  const { db } = await freshDatabase();
  const again = openForWriting(db.name);
  const settings = ['journal_mode', 'synchronous', 'fullfsync'].map((name) =>
    again.pragma(name, { simple: true }),
  );
  again.close();
  expect(settings).toEqual(['wal', 2, 1]);
});

test('stakes leave the bankroll when placed, and a finished round is stored whole', async () => {
  const { db } = await freshDatabase();
  const table = playStacked(db, { cards: '6s Ad 5h 8c Ks', actions: ['insure'] });
  expect(table.view().bankroll).toBe(98_500);
  table.markAdvised();
  expectOk(table.act(revisionOf(table), 'double'));
  expect(table.view()).toMatchObject({ bankroll: 105_500, lastNet: 5500 });
  expect(readRound(db, 1)).toMatchObject({
    bankroll: 100_000,
    bets: [0, 1000, 0],
    deck: ['6s', 'Ad', '5h', '8c', 'Ks'],
    actions: ['insure', 'double'],
    advised: [1],
  });
  expect(books(db)).toEqual({ stored: 105_500, owed: 105_500 });
});

test.each([[[0, 0, 0]], [[20_100, 0, 0]], [[-100, 1000, 0]], [[150, 0, 0]], [[NaN, 0, 0]], [[1000]]])(
  'bets of %j change nothing',
  async (bets) => {
    const { db } = await freshDatabase();
    const before = dump(db);
    expect(tableOn(db).deal(0, bets)).toMatchObject({ ok: false, code: 'bad-bet' });
    expect(dump(db)).toEqual(before);
  },
);

test('during a round, nothing unaffordable, stale or out of turn is taken', async () => {
  const { db } = await freshDatabase();
  const table = playStacked(db, { bankroll: 15, cards: '6s 9d 5h 8c' });
  const revision = revisionOf(table);
  const before = dump(db);
  expect(table.act(revision, 'double').code).toBe('no-money');
  expect(table.act(revision - 1, 'hit').code).toBe('stale');
  const outOfTurn = [
    table.act(revision, 'insure'),
    table.deal(revision, [100, 0, 0]),
    table.deal(revision, [100, 0, 0], CLASSIC),
    table.reset(revision),
    table.buyIn(revision),
  ];
  expect(outOfTurn.map(({ code }) => code)).toEqual(Array(5).fill('out-of-turn'));
  expect(dump(db)).toEqual(before);
});

test('a buy-in needs a bankroll below 1, and like a reset it is no winnings', async () => {
  const { db } = await freshDatabase();
  expect(tableOn(db).buyIn(0).code).toBe('not-allowed');
  const table = playStacked(db, {
    bankroll: 1,
    bets: [1, 0, 0],
    cards: 'Ts 9d 6h Th',
    actions: ['surrender'],
  });
  expect(expectOk(table.buyIn(revisionOf(table))).table.bankroll).toBe(100_050);
  expect(expectOk(table.reset(revisionOf(table))).table.bankroll).toBe(100_000);
  const { ledger, day_totals } = dump(db);
  expect(ledger.slice(-2)).toMatchObject([
    { kind: 'buy-in', amount: 100_000 },
    { kind: 'reset', amount: -50 },
  ]);
  expect(day_totals).toMatchObject([{ rounds: 1, net: -50 }]);
  expect(books(db)).toEqual({ stored: 100_000, owed: 100_000 });
});

test('on a full disk the game does not move, and the same action works once there is room', async () => {
  const { db } = await freshDatabase();
  db.pragma(`max_page_count = ${db.pragma('page_count', { simple: true })}`);
  const table = tableOn(db, () => deckStarting('Ts 9d 9h Th'));
  const step = () =>
    table.view().round?.turn
      ? table.act(revisionOf(table), 'stand')
      : table.deal(revisionOf(table), [100, 0, 0]);

  let before, refusal;
  for (let tries = 0; tries < 1000 && !refusal; tries++) {
    before = table.view();
    try {
      step();
    } catch (error) {
      refusal = refusalFor(error);
    }
  }
  expect(inEnglish(refusal.why)).toMatch(/disk is full/);
  expect(table.view()).toEqual(before);
  expect(tableOn(db).view()).toEqual(before);

  db.pragma('max_page_count = 100000');
  expect(expectOk(step()).table.revision).toBe(before.revision + 1);
  expect(books(db).stored).toBe(books(db).owed);
});
