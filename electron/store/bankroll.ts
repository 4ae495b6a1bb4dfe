import { dayOf } from '@shared/day';
import { BUY_IN } from '@shared/money';
import { expectOk } from '@shared/result';
import { EUROPEAN } from '@shared/rules';
import { traceRound } from '../engine/position';
import { type Change, freshTable, type TableState } from '../table/state';
import { dayNumber, PLAYED_HERE } from './codes';
import { atomically, type Database, sql } from './connection';
import { insertRound } from './rounds';

/** The owner's table as last committed. A new database gets its first buy-in here. */
export function loadTable(db: Database): TableState {
  const row = sql<{ bankroll: number; json: string }>(db, 'SELECT bankroll, json FROM table_state').get();
  if (row) return { ...JSON.parse(row.json), bankroll: row.bankroll };
  const state = freshTable(EUROPEAN, BUY_IN);
  commitChange(db, { state, ledger: { kind: 'buy-in', amount: BUY_IN, at: Date.now() } });
  return state;
}

export function commitChange(db: Database, { state: { bankroll, ...rest }, finished, ledger }: Change): void {
  atomically(db, () => {
    sql(db, 'INSERT OR REPLACE INTO table_state VALUES (1, ?, ?)').run(bankroll, JSON.stringify(rest));
    if (finished) insertRound(db, finished, expectOk(traceRound(finished, finished.actions)), PLAYED_HERE);
    if (ledger) addToLedger(db, ledger);
  });
}

export function addToLedger(db: Database, { at, kind, amount }: NonNullable<Change['ledger']>): void {
  sql(db, 'INSERT INTO ledger (at, day, kind, amount) VALUES (?, ?, ?, ?)').run(
    at,
    dayNumber(dayOf(at)),
    kind,
    amount,
  );
}
