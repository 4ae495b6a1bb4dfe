import { DAMAGED_PARTS, type Damage, type DamagedPart } from '@shared/ipc/desktop';
import { type Database, sql } from './connection';

/** Keeps a damaged value as it was found, and notes that the player is yet to be told. */
export function setValueAside(db: Database, part: DamagedPart, found: unknown): void {
  sql(db, 'INSERT INTO set_aside (at, part, json, told) VALUES (?, ?, ?, 0)').run(
    Date.now(),
    part,
    JSON.stringify(found),
  );
}

/** What was set aside since the player was last told. */
export function untoldDamage(db: Database): Damage[] {
  const parts = sql<Damage>(db, 'SELECT part, count(*) AS count FROM set_aside WHERE NOT told GROUP BY part');
  return parts.all().filter(({ part }) => DAMAGED_PARTS.includes(part));
}

export function markDamageTold(db: Database): void {
  sql(db, 'UPDATE set_aside SET told = 1 WHERE NOT told').run();
}
