import { type Message, say } from '@shared/messages/message';
import { CREDIT } from '@shared/money';
import { firstProblem } from '@shared/problems';
import { ok, type Refusal, refuse, type Result } from '@shared/result';
import { type TracedRound, traceRound } from '../../engine/position';
import type { Marks } from '../../store/rounds';
import type { RoundRecord } from '../../table/state';
import { type FileResult, FORMAT_VERSION, resultOf } from './format';
import { lineSchema, toHundredths, unquoted } from './line-schema';

const bad = (cause: Message): Refusal => refuse('bad-file', cause);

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
    return bad(say(cutOff ? 'line.cutOff' : 'line.notJson'));
  }
  if (!line.startsWith('{')) return bad(say('line.notARound'));
  const version = typeof json.v === 'string' ? unquoted(json.v) : json.v;
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    return bad(say('line.newer', { version }));
  }
  const parsed = lineSchema.safeParse(json);
  if (!parsed.success) return bad(say('line.field', { problem: firstProblem(parsed.error, json) }));

  const { id, playedAt, rules, dealt, bankroll, bets, actions, advised, starred, note, result } = parsed.data;
  const record = {
    id,
    playedAt: Date.parse(playedAt),
    rules,
    dealt: dealt?.some(Boolean) ? dealt : undefined,
    bankroll: typeof bankroll === 'number' ? toHundredths(bankroll) : null,
    bets: bets.map((bet) => bet * CREDIT),
    deck: parsed.data.cards,
    actions,
    advised: [...new Set(advised)].sort((a, b) => a - b),
    starred: starred ?? false,
    note: note ?? '',
  };
  const traced = traceRound(record, actions);
  if (!traced.ok) return bad(traced.code === 'round-over' ? say('line.tooManyActions') : traced.why);
  if (!traced.value.round.settled) return bad(say('line.tooFewActions'));
  if (record.advised.some((index) => index >= actions.length)) return bad(say('line.advised'));
  const ignoredRules = Object.keys(json.rules).filter((name) => !Object.hasOwn(rules, name));
  return (
    (result && difference(result, resultOf(traced.value.round))) ??
    ok({ ...traced.value, record, ignoredRules })
  );
}

function difference(written: FileResult, replayed: FileResult): Refusal | null {
  for (const field of ['dealer', 'hands', 'insurance', 'net'] as const) {
    const [says, gives] = [written, replayed].map((result) => JSON.stringify(result[field]));
    if (says !== gives) return bad(say('line.result', { field, says: says.slice(0, 500), gives }));
  }
  return null;
}
