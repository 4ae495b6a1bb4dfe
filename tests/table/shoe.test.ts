import { expectOk } from '@shared/ipc/result';
import { CLASSIC, EUROPEAN, rulesKey, VEGAS_SHOE } from '@shared/game/rules';
import * as schema from '@shared/ipc/schemas';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shuffledDeck } from '../../electron/engine/shuffle';
import { filmRound } from '../../electron/engine/view';
import { readRound } from '../../electron/store/history/round-rows';
import { commitChange, loadTable } from '../../electron/store/state/table';
import { freshDatabase } from '../support/database';
import { seatAt, tableOn } from '../support/folders';
import { games } from '../support/games';
import { seeded } from '../support/random';

const revisionOf = (table) => table.view().revision;

test('resuming from the database at every step equals playing straight through', async () => {
  const { db } = await freshDatabase();
  db.pragma('synchronous = OFF');
  const resumes = ({ setup: { rules, bankroll, bets, deck, dealt }, round }) => {
    const state = loadTable(db);
    const ledger = { kind: 'reset', amount: bankroll - state.bankroll, at: Date.now() };
    commitChange(db, {
      state: { ...state, rules, bankroll, round: null, shoe: dealt ? { deck, dealt } : null },
      ledger,
    });
    const step = (move) => {
      const table = tableOn(db, () => deck);
      return expectOk(move(table, revisionOf(table))).frames;
    };
    const resumed = [
      step((table, revision) => table.deal(revision, bets)),
      ...round.actions.map((action) => step((table, revision) => table.act(revision, action))),
    ].flat();
    const straight = expectOk(filmRound({ rules, bankroll, bets, deck, dealt }, round.actions)).frames;
    expect(resumed).toEqual(straight);
    // The history's copy replays alone.
    const stored = readRound(db, db.prepare('SELECT max(seq) FROM rounds').pluck().get());
    expect(expectOk(filmRound(stored, stored.actions)).frames).toEqual(straight);
  };
  fc.assert(fc.property(games, resumes), { seed: 22, numRuns: 200 });
});

async function shoeTable(rules) {
  const { db } = await freshDatabase();
  db.pragma('synchronous = OFF');
  const shoes = [];
  const random = seeded('shoes');
  const shuffle = (decks) => shoes[shoes.push(shuffledDeck(random, decks)) - 1];
  const seat = () => tableOn(db, shuffle);
  seatAt(db, rules);
  /** From a new `Table` each time, as after quitting. */
  function playRound() {
    const table = seat();
    const replies = [expectOk(table.deal(revisionOf(table), [0, 100, 0]))];
    for (let turn; (turn = table.view().round.turn);)
      replies.push(expectOk(table.act(revisionOf(table), turn.kind === 'play' ? 'stand' : 'decline')));
    return { replies, cards: loadTable(db).round.deck, ...table.view() };
  }
  return { shoes, seat, playRound };
}

test('a shoe lasts until its cut card, in order, and is then shuffled', async () => {
  const { shoes, playRound } = await shoeTable(VEGAS_SHOE);
  const played = [playRound()];
  while (!played.at(-1).round.shoe.due) played.push(playRound());
  const cards = played.flatMap((each) => each.cards);
  expect(shoes).toHaveLength(1);
  expect(cards).toEqual(shoes[0].slice(0, cards.length));
  expect(played.at(-2).shoe.gone).toBeLessThan(234);
  expect(cards.length).toBeGreaterThanOrEqual(234);
  expect(played.at(-1).shoe).toMatchObject({ size: 312, gone: 0, count: 0, cut: 234 });
  expect(playRound().cards[0]).toBe(shoes[1][0]);
});

test('no reply holds more cards than are on the felt', async () => {
  const { playRound } = await shoeTable(VEGAS_SHOE);
  for (const { replies, cards } of [playRound(), playRound()]) {
    const told = new Set(JSON.stringify(replies).match(/(?<=")[A2-9TJQK][cdhs](?=")/g));
    expect(told).toEqual(new Set(cards));
  }
});

test('only a deal at another table brings a fresh shoe', async () => {
  const { seat, playRound } = await shoeTable(VEGAS_SHOE);
  const { gone } = playRound().shoe;
  const table = seat();
  expect(expectOk(table.reset(revisionOf(table))).table.shoe.gone).toBe(gone);
  const eightDecks = { ...VEGAS_SHOE, decks: 8 };
  expect(table.deal(revisionOf(table), [0, 0, 0], eightDecks).ok).toBe(false);
  expect(table.view().shoe.gone).toBe(gone);
  const { frames } = expectOk(table.deal(revisionOf(table), [0, 100, 0], eightDecks));
  expect(frames[0].view.shoe).toMatchObject({ size: 416, gone: 0 });
  expect(seat().view().rules).toEqual(eightDecks);
});

test('rules as the first release gave them are the same tables, under the same keys', () => {
  const released = [
    '{"blackjack":"any-21","blackjackPays":"3:1","dealer":"hits-17","doubleOn":"11","splitBy":"rank","surrender":true}',
    '{"blackjack":"two-card","blackjackPays":"3:2","dealer":"stands-17","doubleOn":"9-11","splitBy":"value","surrender":false}',
  ];
  expect([EUROPEAN, CLASSIC].map(rulesKey)).toEqual(released);
  expect(released.map((json) => schema.rules.parse(JSON.parse(json)))).toEqual([EUROPEAN, CLASSIC]);
});
