import { dayOf } from '@shared/day';
import { LEDGER_KINDS } from '@shared/history';
import type { Hundredths } from '@shared/money';
import * as z from 'zod/mini';
import type { Change } from '../table/state';
import { storedTime } from './checks';
import { dayNumber, PLAYED_HERE, storedDay } from './codes';
import { type Database, scalar, sql } from './connection';

export const ledgerRow = z.object({
  at: storedTime,
  day: storedDay,
  kind: z.enum(LEDGER_KINDS),
  amount: z.int(),
});

export function addToLedger(db: Database, { at, kind, amount }: NonNullable<Change['ledger']>): void {
  sql(db, 'INSERT INTO ledger (at, day, kind, amount) VALUES (?, ?, ?, ?)').run(
    at,
    dayNumber(dayOf(at)),
    kind,
    amount,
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
