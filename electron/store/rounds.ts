import { type Card, pointsOf } from '@shared/cards';
import { type Day, dayOf } from '@shared/day';
import type { Hundredths } from '@shared/money';
import type { TracedRound } from '../engine/position';
import { outcomeOf, roundNet } from '../engine/settlement';
import type { RoundRecord } from '../table/state';
import {
  dayFromNumber,
  dayNumber,
  decodeActions,
  decodeGrades,
  encodeActions,
  markOf,
  OUTCOME_BITS,
  PLAYED_HERE,
  type StoredGrade,
} from './codes';
import { atomically, type Database, scalar, sql } from './connection';
import { Refused } from './errors';
import { ensureRuleSet } from './rule-sets';
import { addPlayTotals } from './totals';

export interface Marks {
  starred?: boolean;
  note?: string;
}

export interface StoredRound extends RoundRecord, Required<Marks> {
  seq: number;
  day: Day;
  imported: boolean;
  net: Hundredths;
  cost: Hundredths;
  grades: StoredGrade[] | null;
  /** Known once any round at this table has been graded. */
  edge: number | null;
}

/** Stores a finished round, inside the caller's transaction. False if its id is there already. */
export function insertRound(
  db: Database,
  record: RoundRecord & Marks,
  { round, positions }: TracedRound,
  source: number,
): boolean {
  const place = { day: dayNumber(dayOf(record.playedAt)), ruleSet: ensureRuleSet(db, record.rules), source };
  const { changes, lastInsertRowid } = sql(
    db,
    `INSERT INTO rounds (id, played_at, day, rule_set, source, bankroll, bets, cards, actions, advised,
                         net, up, outcomes, marks, starred)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING`,
  ).run(
    record.id,
    record.playedAt,
    place.day,
    place.ruleSet,
    source,
    record.bankroll,
    JSON.stringify(record.bets),
    round.deck.slice(0, round.drawn).join(''),
    encodeActions(record.actions),
    JSON.stringify(record.advised),
    roundNet(round),
    pointsOf(round.dealer[0]),
    round.hands.reduce((bits, hand) => bits | OUTCOME_BITS[outcomeOf(round, hand)], 0),
    positions.map(({ cell }, index) => markOf(cell.row, record.actions[index], false)).join(''),
    Number(record.starred ?? false),
  );
  if (changes === 0) return false;
  if (record.note) saveNote(db, Number(lastInsertRowid), record.note);
  addPlayTotals(db, place, round);
  return true;
}

/** SQLite folds the case of ASCII letters only, so notes are searched in a folded copy. */
export const foldCase = (text: string): string =>
  text.normalize('NFKC').toLowerCase().toUpperCase().toWellFormed();

function saveNote(db: Database, seq: number, note: string): void {
  if (note === '') sql(db, 'DELETE FROM notes WHERE seq = ?').run(seq);
  else sql(db, 'INSERT OR REPLACE INTO notes VALUES (?, ?, ?)').run(seq, note.toWellFormed(), foldCase(note));
}

export function requireSeq(db: Database, id: string): number {
  const seq = scalar<number>(db, 'SELECT seq FROM rounds WHERE id = ?', id);
  if (seq === undefined) throw new Refused('not-found', 'That round is not in the history.');
  return seq;
}

export function markRound(db: Database, seq: number, { starred, note }: Marks): void {
  atomically(db, () => {
    if (starred !== undefined)
      sql(db, 'UPDATE rounds SET starred = ? WHERE seq = ?').run(Number(starred), seq);
    if (note !== undefined) saveNote(db, seq, note);
  });
}

interface RoundRow {
  id: string;
  played_at: number;
  day: number;
  source: number;
  bankroll: number | null;
  bets: string;
  cards: string;
  actions: string;
  advised: string;
  net: number;
  starred: number;
  cost: number;
  grades: Buffer | null;
  rules: string;
  edge: number | null;
  note: string | null;
}

export function readRound(db: Database, seq: number): StoredRound {
  const row = sql<RoundRow>(
    db,
    `SELECT rounds.id, played_at, day, source, bankroll, bets, cards, actions, advised, net, starred, cost, grades,
            json AS rules, edge, text AS note
     FROM rounds JOIN rule_sets ON rule_sets.id = rule_set LEFT JOIN notes USING (seq) WHERE seq = ?`,
  ).get(seq);
  if (!row) throw new Error(`Round ${seq} is not stored`);
  return {
    seq,
    id: row.id,
    playedAt: row.played_at,
    day: dayFromNumber(row.day),
    rules: JSON.parse(row.rules),
    bankroll: row.bankroll,
    bets: JSON.parse(row.bets),
    deck: row.cards.match(/../g) as Card[],
    actions: decodeActions(row.actions),
    advised: JSON.parse(row.advised),
    imported: row.source !== PLAYED_HERE,
    net: row.net,
    starred: row.starred === 1,
    note: row.note ?? '',
    cost: row.cost,
    grades: row.grades && decodeGrades(row.grades),
    edge: row.edge,
  };
}
