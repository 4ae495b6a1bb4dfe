import type { Arguments, Message, MessageId } from '../messages/message';

export type RefusalCode =
  | 'bad-bet'
  | 'bad-cards'
  | 'not-allowed'
  | 'no-money'
  | 'out-of-turn'
  | 'round-over'
  | 'stale'
  | 'bad-request'
  | 'forbidden'
  | 'busy'
  | 'cancelled'
  | 'not-found'
  | 'bad-file'
  | 'newer-version'
  | 'damaged'
  | 'unsound'
  | 'storage'
  | 'wrong-pin'
  | 'internal';

/** An expected "no". */
export interface Refusal {
  ok: false;
  code: RefusalCode;
  why: Message;
}

export type Result<T> = { ok: true; value: T } | Refusal;

export const ok = <T>(value: T): Result<T> => ({ ok: true, value });

export function refuse(code: RefusalCode, why: Message): Refusal;
export function refuse<Id extends MessageId>(code: RefusalCode, id: Id, ...values: Arguments<Id>): Refusal;
export function refuse(code: RefusalCode, why: Message | MessageId, values?: unknown): Refusal {
  return { ok: false, code, why: typeof why === 'string' ? ({ id: why, values } as Message) : why };
}

/** For results that only a bug could refuse, such as replaying a round that was stored after playing. */
export function expectOk<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(JSON.stringify(result.why));
  return result.value;
}
