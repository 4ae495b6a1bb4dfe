import { dayOf } from '@shared/player/day';
import type { LedgerEntry } from '@shared/player/history';
import type { Hundredths } from '@shared/game/money';
import type { Change } from '../../table/state';
import { type Row, sealed, verify } from '../base/checksums';
import { dayFromNumber, dayNumber, PLAYED_HERE } from '../base/codes';
import { type Database, scalar, sql } from '../base/connection';

export function ledgerEntryOf(row: Row): Omit<LedgerEntry, 'cursor'> {
  verify('ledger', row);
  const { at, day, kind, amount } = row as Omit<LedgerEntry, 'cursor' | 'day'> & { day: number };
  return { at, day: dayFromNumber(day), kind, amount };
}

export function addToLedger(db: Database, entry: NonNullable<Change['ledger']>): void {
  const id = scalar(db, 'SELECT ifnull(max(id), 0) + 1 FROM ledger');
  sql(db, 'INSERT INTO ledger VALUES (:id, :at, :day, :kind, :amount, :checksum)').run(
    sealed('ledger', { ...entry, id, day: dayNumber(dayOf(entry.at)) }),
  );
}

/**
 * The ledger plus the net of the rounds played here: the bankroll with any stakes on the table.
 * From `day_totals` it is quick; from `rounds` it reads the whole history.
 */
export const fundsByTheBooks = (db: Database, from: 'day_totals' | 'rounds' = 'day_totals'): Hundredths =>
  scalar<number>(
    db,
    `SELECT (SELECT total(amount) FROM ledger) + (SELECT total(net) FROM ${from} WHERE source = ?)`,
    PLAYED_HERE,
  ) as number;
