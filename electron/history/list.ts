import { isMistake } from '@shared/game/advice';
import { costOf } from '@shared/game/chart';
import type { Cursor, Entry, Page, PageRequest, Replay, RoundEntry } from '@shared/player/history';
import { expectOk } from '@shared/ipc/result';
import { lasts } from '@shared/game/shoe';
import { foldRound } from '../engine/round';
import { outcomeOf } from '../engine/settlement';
import { filmRound } from '../engine/view';
import type { Database } from '../store/base/connection';
import { readRound } from '../store/history/round-rows';
import { requireSeq, type StoredRound } from '../store/history/rounds';
import { findLedgerEntries, findRounds } from '../store/history/search';
import { readDays } from '../store/history/totals';
import { gradeRound, weighRound } from '../grading/grade';

export function readPage(db: Database, request: PageRequest): Page {
  // One more than asked for tells whether the list goes on.
  const probing = { ...request, limit: request.limit + 1 };
  const rounds = findRounds(db, probing).map((cursor) => entryOf(readRound(db, cursor[1]), cursor));
  const found: Entry[] = [...rounds, ...findLedgerEntries(db, probing)];
  found.sort(({ cursor: a }, { cursor: b }) => b[0] - a[0] || b[1] - a[1]);
  const entries = request.direction === 'down' ? found.slice(0, request.limit) : found.slice(-request.limit);

  const { rules, origin } = request.filter;
  const days = request.order === 'newest' ? [...new Set(entries.map(({ day }) => day))] : [];
  const totals = days.flatMap((day) => readDays(db, { from: day, to: day, rules, origin }));
  const dayNets = Object.fromEntries(totals.map(({ day, net }) => [day, net]));
  return { entries, more: found.length > entries.length, dayNets };
}

function handsThatActed(stored: StoredRound): number[] {
  const ids: number[] = [];
  foldRound(stored, stored.actions, (_, { turn }) => turn && ids.push(turn.hand.id));
  return ids;
}

function entryOf(stored: StoredRound, cursor: Cursor): RoundEntry {
  const { id, playedAt, day, rules, bets, net, cost, starred, note, imported, grades } = stored;
  const round = stored.replayed;
  const actors = handsThatActed(stored);
  return {
    kind: 'round',
    cursor,
    at: playedAt,
    day,
    id,
    rules,
    bets,
    dealer: round.dealer,
    hands: round.hands.map((hand) => ({
      cards: hand.cards,
      outcome: outcomeOf(round, hand),
      actions: stored.actions.filter((_, index) => actors[index] === hand.id),
    })),
    net,
    mistakes: grades && grades.filter(({ grade }) => isMistake(grade)).length,
    cost,
    starred,
    note,
    imported,
  };
}

export function readReplay(db: Database, id: string): Replay {
  const stored = readRound(db, requireSeq(db, id));
  const { frames } = expectOk(filmRound(stored, stored.actions));
  const turns = frames.flatMap(({ view }) => view.turn ?? []);
  // Grading may be far behind after an import, and one round takes a moment.
  const grades = stored.grades ?? gradeRound(stored).decisions;
  const decisions = stored.actions.map((action, index) => {
    const { values, grade } = grades[index];
    const cost = costOf(values, action) * turns[index].bet;
    return { action, values, grade, cost, advised: stored.advised.includes(index) };
  });
  const known = stored.dealt ? stored.shoeEdge : stored.edge;
  const edge = lasts(stored.rules) ? (known ?? weighRound(stored).shoeEdge) : null;
  return {
    rules: stored.rules,
    frames,
    edge,
    decisions,
    entry: entryOf(stored, [stored.playedAt, stored.seq]),
  };
}
