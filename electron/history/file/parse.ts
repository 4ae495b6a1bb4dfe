import { CREDIT } from '@shared/money';
import { ok, type Refusal, refuse, type Result } from '@shared/result';
import { firstProblem } from '@shared/schemas';
import { type TracedRound, traceRound } from '../../engine/position';
import type { Marks } from '../../store/rounds';
import type { RoundRecord } from '../../table/state';
import { type FileResult, FORMAT_VERSION, resultOf } from './format';
import { lineSchema, toHundredths, unquoted } from './line-schema';

const bad = (cause: string): Refusal => refuse('bad-file', cause);

export interface ParsedRound extends TracedRound {
  record: RoundRecord & Marks;
  /** The line's rule options that this version does not know. */
  ignoredRules: string[];
}

/** Reads one line of a history file, and proves it by playing it through the engine. */
export function parseRound(line: string): Result<ParsedRound> {
  let json: { v?: unknown; rules: object };
  try {
    json = JSON.parse(line);
  } catch {
    const cutOff = line.startsWith('{') && !line.endsWith('}');
    return bad(cutOff ? 'it is not JSON: it breaks off before its end.' : 'it is not JSON.');
  }
  if (!line.startsWith('{')) return bad('it is not a round, which starts with {.');
  const version = typeof json.v === 'string' ? unquoted(json.v) : json.v;
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    return bad(`it is in format ${version}, from a newer version of European Blackjack. Update to read it.`);
  }
  const parsed = lineSchema.safeParse(json);
  if (!parsed.success) return bad(`${firstProblem(parsed.error, json)}.`);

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
  const ignoredRules = Object.keys(json.rules).filter((name) => !Object.hasOwn(rules, name));
  return (
    (result && difference(result, resultOf(traced.value.round))) ??
    ok({ ...traced.value, record, ignoredRules })
  );
}

function difference(written: FileResult, replayed: FileResult): Refusal | null {
  for (const field of ['dealer', 'hands', 'insurance', 'net'] as const) {
    const [says, gives] = [written, replayed].map((result) => JSON.stringify(result[field]));
    if (says !== gives)
      return bad(`the result differs from the replay: its ${field} is ${says.slice(0, 500)}, not ${gives}.`);
  }
  return null;
}
