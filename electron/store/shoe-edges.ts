import { atomically, type Database, scalar, sql } from './connection';
import { readRound } from './round-rows';
import type { StoredRound } from './rounds';
import { addToSitting } from './sittings';
import { addShoeTotals, type Place, type ShoeTally } from './totals';

export interface WeighedRound extends ShoeTally {
  id: string;
  shoeEdge: number;
}

/** The newest graded round whose shoe has no edge yet. */
export function nextWithoutEdge(db: Database): StoredRound | null {
  const seq = scalar<number>(
    db,
    `SELECT seq FROM rounds INDEXED BY rounds_without_edge
     WHERE dealt IS NOT NULL AND shoe_edge IS NULL AND grades IS NOT NULL ORDER BY seq DESC LIMIT 1`,
  );
  return seq === undefined ? null : readRound(db, seq);
}

export function saveShoeEdge(db: Database, { id, shoeEdge, ...totals }: WeighedRound): void {
  atomically(db, () => {
    const place = sql<Place & { at: number }>(
      db,
      'UPDATE rounds SET shoe_edge = ? WHERE id = ? AND shoe_edge IS NULL RETURNING played_at AS at, day, rule_set AS ruleSet, source',
    ).get(shoeEdge, id);
    if (!place) return;
    addShoeTotals(db, place, totals);
    addToSitting(db, place.source, place.at, { ...totals, edgesDue: -1 });
  });
}
