import { DECK } from '@shared/cards';
import { CREDIT } from '@shared/money';
import { ok, type Refusal, refuse, type Result } from '@shared/result';
import { ACTIONS, OUTCOMES } from '@shared/round';
import * as schema from '@shared/schemas';
import * as z from 'zod/mini';
import { type TracedRound, traceRound } from '../../engine/position';
import type { Marks } from '../../store/rounds';
import type { RoundRecord } from '../../table/state';
import { type FileResult, FORMAT_VERSION, resultOf } from './format';

const tidied = <Schema extends z.ZodMiniType<unknown, string>>(
  tidy: (text: string) => string,
  then: Schema,
): z.ZodMiniPipe<z.ZodMiniString<string>, Schema> => z.pipe(z.string().check(z.overwrite(tidy)), then);

const word = (text: string): string => text.trim().toLowerCase();

const cards = z.array(
  tidied(
    (text) =>
      word(text)
        .replace(/^10/, 't')
        .replace(/^./, (rank) => rank.toUpperCase()),
    z.enum(DECK, 'expected a card such as Th: a rank from A23456789TJQK, then a suit from cdhs'),
  ),
);

/** ISO 8601 also allows times without seconds, a decimal comma, and zones without a colon or minutes. */
const isoTime = (text: string): string =>
  text
    .trim()
    .toUpperCase()
    .replace(/^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(?!:)/, '$1T$2:00')
    .replace(' ', 'T')
    .replace(',', '.')
    .replace(/(T.*[+-]\d\d)(\d\d)?$/, (_, hours, minutes = '00') => `${hours}:${minutes}`);

/** Decimal credits are not exact in binary, and another program's sums may be off by a hair. */
const toHundredths = (credits: number): number => Math.round(credits * CREDIT * 1e4) / 1e4;
const amount = z.number().check(z.overwrite((credits) => toHundredths(credits) / CREDIT));

const lineSchema = z.object({
  v: z.literal(FORMAT_VERSION),
  id: schema.text(100).check(
    z.minLength(1, 'it is empty'),
    z.refine((id) => id.isWellFormed(), 'it holds half a character'),
  ),
  playedAt: tidied(
    isoTime,
    z.iso
      .datetime({
        offset: true,
        error: 'expected an ISO 8601 time with a zone, such as 2026-03-01T19:04:11Z',
      })
      .check(z.refine((time) => time >= '1900' && time < '9999', 'expected a year from 1900 to 9998')),
  ),
  rules: schema.rules,
  bankroll: z.nullish(
    z
      .number()
      .check(z.refine((credits) => Number.isSafeInteger(toHundredths(credits)), 'expected whole hundredths')),
  ),
  bets: z.array(z.number()),
  cards,
  actions: z.array(tidied(word, z.enum(ACTIONS))),
  advised: z.nullish(z.array(z.int().check(z.gte(0)))),
  starred: z.nullish(z.boolean()),
  note: z.nullish(schema.note),
  result: z.nullish(
    z.object({
      dealer: cards,
      hands: z.array(z.object({ box: z.int(), cards, outcome: tidied(word, z.enum(OUTCOMES)), net: amount })),
      insurance: amount,
      net: amount,
    }),
  ),
});

const bad = (cause: string): Refusal => refuse('bad-file', cause);

export interface ParsedRound extends TracedRound {
  record: RoundRecord & Marks;
}

/** Reads one line of a history file, and proves it by playing it through the engine. */
export function parseRound(line: string): Result<ParsedRound> {
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch (error) {
    return bad(`it is not JSON: ${(error as Error).message}.`);
  }
  const version = (json as { v?: unknown } | null)?.v;
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    return bad(`it is in format ${version}, from a newer version of European Blackjack. Update to read it.`);
  }
  const parsed = lineSchema.safeParse(json);
  if (!parsed.success) return bad(`${schema.firstProblem(parsed.error, json)}.`);

  const { id, playedAt, rules, bankroll, bets, actions, advised, starred, note, result } = parsed.data;
  const record = {
    id,
    playedAt: Date.parse(playedAt),
    rules,
    bankroll: typeof bankroll === 'number' ? toHundredths(bankroll) : null,
    bets: bets.map((bet) => bet * CREDIT),
    deck: parsed.data.cards,
    actions,
    advised: [...new Set(advised)].sort((a, b) => a - b),
    starred: starred ?? false,
    note: note ?? '',
  };
  const traced = traceRound(record, actions);
  if (!traced.ok)
    return bad(
      traced.code === 'round-over' ? 'there are too many actions: the round is over.' : traced.message,
    );
  if (!traced.value.round.settled) return bad('there are too few actions: the round is not finished.');
  if (record.advised.some((index) => index >= actions.length))
    return bad('advised names an action that is not there.');
  return (result && difference(result, resultOf(traced.value.round))) ?? ok({ ...traced.value, record });
}

function difference(written: FileResult, replayed: FileResult): Refusal | null {
  for (const field of ['dealer', 'hands', 'insurance', 'net'] as const) {
    const [says, gives] = [written, replayed].map((result) => JSON.stringify(result[field]));
    if (says !== gives)
      return bad(`the result differs from the replay: its ${field} is ${says}, not ${gives}.`);
  }
  return null;
}
