import * as z from 'zod/mini';
import { strictObject as object } from 'zod/mini';
import type { Card } from '../game/cards';
import type { CellAddress } from '../game/chart';
import { type Evidence, FORECAST_METHODS } from './forecast';
import { method, returns } from './method';
import { action, rules } from './schemas';
import type { ShoeView } from '../game/shoe';
import type { Answer, Question } from '../player/statistics';

export const DRILL_KINDS = ['all', 'hard', 'soft', 'pair'] as const;
export type DrillKind = (typeof DRILL_KINDS)[number];

/** At about twelve seconds a hand, a run of due positions takes five minutes. */
export const RUN_LENGTHS = { drill: 20, due: 25, trueCount: 10 };

/** With fewer decisions than this, nothing is said about how somebody plays. */
export const FEWEST_DECISIONS = 20;

/** `lost` is 0 for a hand from the chart. Any other is dealt as it was at the table. */
export type DrillHand = Pick<Question, 'key' | 'view' | 'lost'>;

export type DrillAnswer = Omit<Answer, 'counts'>;

export interface Due {
  count: number;
  /** When the next resting position comes back. */
  next: number | null;
}

export const MASTERY_LEVELS = ['solid', 'learning', 'weak'] as const;

export interface CellMastery extends CellAddress {
  right: number;
  wrong: number;
  /** By the latest decisions there. */
  level: (typeof MASTERY_LEVELS)[number];
}

export interface Mastery extends Evidence {
  /** Those that have been met. */
  cells: CellMastery[];
  /** Of their mistakes, as a share of the bet: by their latest decisions in each cell, and by all of them. */
  cost: { lately: number; overall: number } | null;
}

const atTable = object({ rules });

export const DRILLS_METHODS = {
  'drills.due': method('owner', atTable, returns<Due>()),
  'drills.deal': method(
    'owner',
    object({ rules, kind: z.enum([...DRILL_KINDS, 'due']) }),
    returns<DrillHand[]>(),
  ),
  /** `own` is for a hand that was dealt as at the table. An answer given `again` stays off the mastery map. */
  'drills.answer': method(
    'owner',
    object({ rules, key: z.string(), own: z.boolean(), action, again: z.boolean() }),
    returns<DrillAnswer>(),
  ),
  'drills.mastery': method('owner', atTable, returns<Mastery>()),
  /** A shuffled deck less a few cards, so that its count is not always 0. */
  'drills.countdown': method('owner', z.undefined(), returns<Card[]>()),
  'drills.trueCounts': method('owner', atTable, returns<ShoeView[]>()),
  ...FORECAST_METHODS,
};
