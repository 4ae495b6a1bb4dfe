// A sitting as it is stored, and how rounds add up to one.
import { type Hundredths, sum } from '@shared/game/money';
import type { Sitting, SittingTotals } from '@shared/player/sittings';
import * as z from 'zod/mini';
import { checked, fromJson, storedCount, storedTime } from '../base/checks';
import { PLAYED_HERE, storedDay } from '../base/codes';
import { COMMON_TOTALS } from './totals';

const soundTotals = { ...COMMON_TOTALS, bet: storedCount, variance: z.number() };

export const TOTALS = Object.keys(soundTotals) as (keyof SittingTotals)[];

export const addTotals = (...parts: Partial<SittingTotals>[]): SittingTotals =>
  Object.fromEntries(
    TOTALS.map((name) => [name, sum(parts.map((part) => part[name] ?? 0))]),
  ) as unknown as SittingTotals;

export interface SittingRow extends SittingTotals {
  /** The `seq` of its first round, so that it is the same after the sittings are gathered afresh. */
  id: number;
  source: number;
  day: number;
  startedAt: number;
  endedAt: number;
  /** The time and the net so far, after every `stride` rounds. */
  curve: [at: number, net: Hundredths][];
  stride: number;
}

/** So a row stays small, and a graph quick, however long the sitting. */
const MOST_POINTS = 64;

export const startSitting = (
  source: number,
  { seq, day, played_at: at }: { seq: number; day: number; played_at: number },
): SittingRow => ({
  ...addTotals(),
  id: seq,
  source,
  day,
  startedAt: at,
  endedAt: at,
  curve: [],
  stride: 1,
});

/** Adds a round that is no earlier than any other in the sitting. */
export function extend(row: SittingRow, at: number, totals: Partial<SittingTotals>): void {
  for (const name of TOTALS) row[name] += totals[name] ?? 0;
  row.endedAt = at;
  if (row.rounds % row.stride === 0) row.curve.push([at, row.net]);
  if (row.curve.length < MOST_POINTS) return;
  row.curve = row.curve.filter((_, index) => index % 2 === 1);
  row.stride *= 2;
}

const soundRow = z
  .object({
    id: z.int(),
    source: storedCount,
    day: z.int().check(z.refine((day) => storedDay.safeParse(day).success)),
    startedAt: storedTime,
    endedAt: storedTime,
    curve: z.pipe(z.transform(fromJson), z.array(z.tuple([storedTime, z.int()]))),
    stride: storedCount,
    ...soundTotals,
  })
  .check(
    z.refine(
      (row) =>
        row.startedAt <= row.endedAt &&
        row.graded <= row.rounds &&
        row.correct <= row.decisions &&
        row.curve.length === Math.floor(row.rounds / row.stride),
    ),
  );

export const checkedSitting = (row: unknown): SittingRow => checked(soundRow, row);

export function sittingOf({ source, stride, curve, day, ...row }: SittingRow): Sitting {
  const rest = row.rounds % stride === 0 ? [] : [row.net];
  return {
    ...row,
    cursor: [row.startedAt, row.id],
    imported: source !== PLAYED_HERE,
    day: checked(storedDay, day),
    curve: [0, ...curve.map(([, net]) => net), ...rest],
  };
}
