import { isMistake } from '@shared/advice';
import { DECK, pointsOf } from '@shared/cards';
import { type Day, dayOf } from '@shared/day';
import { type Hundredths, isBet } from '@shared/money';
import { BOXES } from '@shared/round';
import { action, dealt } from '@shared/schemas';
import * as z from 'zod/mini';
import type { TracedRound } from '../engine/position';
import { outcomeOf, roundNet } from '../engine/settlement';
import type { Round } from '../engine/state';
import type { RoundRecord } from '../table/state';
import { storedCount, storedTime } from './checks';
import { dayNumber, encodeActions, decisionCode, OUTCOME_BITS, searchForm, type StoredGrade } from './codes';
import { atomically, type Database, scalar, sql } from './connection';
import { refused } from '../refusals/refused';
import { ensureRuleSet, storedRules } from './rule-sets';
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
  /** Of the shoe that it was dealt from, if that was not full, and once it has been worked out. */
  shoeEdge: number | null;
  /** As the engine replays it. */
  replayed: Round;
}

export const storedBets = z.array(z.int().check(z.refine(isBet))).check(z.length(BOXES.length));

export const storedRecord = z.strictObject({
  id: z.string().check(z.minLength(1)),
  playedAt: storedTime,
  rules: storedRules,
  bankroll: z.nullable(z.int()),
  bets: storedBets,
  deck: z.array(z.enum(DECK)),
  dealt: z.optional(dealt),
  actions: z.array(action),
  advised: z.array(storedCount),
}) satisfies z.ZodMiniType<RoundRecord>;

/** The columns that filters read, as a round and its grades give them. */
export const searchColumns = (
  { round, positions }: TracedRound,
  grades: StoredGrade[] | null,
): { up: number; outcomes: number; decision_codes: string } => ({
  up: pointsOf(round.dealer[0]),
  outcomes: round.hands.reduce((bits, hand) => bits | OUTCOME_BITS[outcomeOf(round, hand)], 0),
  decision_codes: positions
    .map(({ cell }, index) =>
      decisionCode(cell.row, round.actions[index], !!grades && isMistake(grades[index].grade)),
    )
    .join(''),
});

/** Stores a finished round, inside the caller's transaction. False if its id is there already. */
export function insertRound(
  db: Database,
  record: RoundRecord & Marks,
  traced: TracedRound,
  source: number,
): boolean {
  const { round } = traced;
  const { up, outcomes, decision_codes } = searchColumns(traced, null);
  const place = { day: dayNumber(dayOf(record.playedAt)), ruleSet: ensureRuleSet(db, record.rules), source };
  const { changes, lastInsertRowid } = sql(
    db,
    `INSERT INTO rounds (id, played_at, day, rule_set, source, bankroll, bets, cards, actions, advised,
                         net, up, outcomes, decision_codes, starred, dealt)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING`,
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
    up,
    outcomes,
    decision_codes,
    Number(record.starred ?? false),
    record.dealt ? JSON.stringify(record.dealt) : null,
  );
  if (changes === 0) return false;
  if (record.note) saveNote(db, Number(lastInsertRowid), record.note);
  addPlayTotals(db, place, round);
  return true;
}

function saveNote(db: Database, seq: number, note: string): void {
  if (note === '') sql(db, 'DELETE FROM notes WHERE seq = ?').run(seq);
  else
    sql(db, 'INSERT OR REPLACE INTO notes VALUES (?, ?, ?)').run(seq, note.toWellFormed(), searchForm(note));
}

export const findSeq = (db: Database, id: unknown): number | undefined =>
  scalar<number>(db, 'SELECT seq FROM rounds WHERE id = ?', id);

export function requireSeq(db: Database, id: string): number {
  const seq = findSeq(db, id);
  if (seq === undefined) throw refused('not-found', 'refusal.noSuchRound');
  return seq;
}

export function markRound(db: Database, seq: number, { starred, note }: Marks): void {
  atomically(db, () => {
    if (starred !== undefined)
      sql(db, 'UPDATE rounds SET starred = ? WHERE seq = ?').run(Number(starred), seq);
    if (note !== undefined) saveNote(db, seq, note);
  });
}
