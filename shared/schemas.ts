import * as z from 'zod/mini';
import english from 'zod/v4/locales/en.js';
import { CHART_ROWS } from './chart';
import { type Filter, NOTE_LENGTH, ORDERS, type PageRequest } from './history';
import { CREDIT } from './money';
import { ACTIONS, OUTCOMES } from './round';
import { RULE_OPTIONS, type Rules } from './rules';
import {
  COACH_MODES,
  KIOSK_MODES,
  KIOSK_SOUNDS,
  type KioskSettings,
  PIN_LENGTH,
  SPEEDS,
  VENUE_LENGTH,
} from './settings';

z.config(english());

export const whole = (min: number, max: number, message?: string): z.ZodMiniNumberFormat =>
  z.int(message).check(z.gte(min, message), z.lte(max, message));

/** Counts characters as people do, not in UTF-16 units. */
export const text = (most: number): z.ZodMiniString<string> =>
  z.string().check(z.refine((value) => [...value].length <= most, `It has over ${most} characters`));

export const rules = z.object({
  blackjack: z.enum(RULE_OPTIONS.blackjack),
  blackjackPays: z.enum(RULE_OPTIONS.blackjackPays),
  dealer: z.enum(RULE_OPTIONS.dealer),
  doubleOn: z.enum(RULE_OPTIONS.doubleOn),
  splitBy: z.enum(RULE_OPTIONS.splitBy),
  surrender: z.boolean(),
}) satisfies z.ZodMiniType<Rules>;

export const action = z.enum(ACTIONS);
export const note = text(NOTE_LENGTH);
export const cell = z.object({ row: z.literal(CHART_ROWS), up: whole(1, 10) });

export const scope = z.partial(
  z.strictObject({ from: z.iso.date(), to: z.iso.date(), rules, origin: z.enum(['played', 'imported']) }),
);

export const filter = z.partial(
  z.strictObject({
    ...scope.shape,
    ...cell.shape,
    outcome: z.enum(OUTCOMES),
    action,
    mistakes: z.boolean(),
    starred: z.boolean(),
    text: note,
  }),
) satisfies z.ZodMiniType<Filter>;

export const pageRequest = z.strictObject({
  filter,
  order: z.enum(ORDERS),
  from: z.nullable(z.tuple([z.number(), z.number()])),
  direction: z.enum(['down', 'up']),
  limit: whole(1, 200),
}) satisfies z.ZodMiniType<PageRequest>;

export const settings = z.strictObject({
  speed: z.enum(SPEEDS),
  coach: z.enum(COACH_MODES),
  volume: z.number().check(z.gte(0), z.lte(1)),
  muted: z.boolean(),
  fourColour: z.boolean(),
  welcomed: z.boolean(),
  customRules: z.nullable(rules),
  historyOrder: z.enum(ORDERS),
});

const GUEST_CREDITS = 'A guest starts with a whole number of credits from 10 to 100,000';

export const kioskMode = z.enum(KIOSK_MODES);

export const kioskSettings = z.strictObject({
  rules,
  credits: whole(10 * CREDIT, 100_000 * CREDIT, GUEST_CREDITS).check(z.multipleOf(CREDIT, GUEST_CREDITS)),
  idleSeconds: whole(5, 3600, 'The idle time is a whole number of seconds from 5 to 3,600'),
  sound: z.enum(KIOSK_SOUNDS),
  venue: text(VENUE_LENGTH),
  screen: z.nullable(z.number()),
  atLogin: z.nullable(kioskMode),
}) satisfies z.ZodMiniType<KioskSettings>;

export const pin = z
  .string()
  .check(
    z.regex(
      new RegExp(`^\\d{${PIN_LENGTH.min},${PIN_LENGTH.max}}$`),
      `A PIN is ${PIN_LENGTH.min} to ${PIN_LENGTH.max} digits`,
    ),
  );

/** The first thing wrong with a value: where it is, why, and what was found there. */
export function firstProblem(error: z.core.$ZodError, value: unknown): string {
  const { path, message } = error.issues[0];
  if (path.length === 0) return message;
  const found = path.reduce((inner, key) => (inner as Record<PropertyKey, unknown> | null)?.[key], value);
  const where = z.core.toDotPath(path);
  if (found === undefined) return `${where} is missing`;
  const shown = typeof found === 'bigint' ? String(found) : JSON.stringify(found);
  return `${where}: ${message.replace(/^Invalid (input|option): /, '')} (found ${shown.slice(0, 40)})`;
}
