import type { Message } from '@shared/messages/message';
import { inEnglish } from '../../refusals/english';

/** Scripts written against the first release read English strings. Each stands beside the message that replaced it. */
const RELEASED_AS: Record<string, string> = {
  why: 'message',
  because: 'reason',
  whyNot: 'blocked',
  doing: 'label',
  named: 'label',
  told: 'news',
};

type Worded = Message | null | { [key: string]: Worded };

function worded(value: Worded): unknown {
  if (value === null) return null;
  if ('id' in value) return inEnglish(value as Message);
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, worded(each)]));
}

/** A copy of a reply or an event, with those strings added at any depth. */
export function withReleasedFields(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(withReleasedFields);
  const copy: Record<string, unknown> = {};
  for (const [key, each] of Object.entries(value)) {
    const isMessage = Object.hasOwn(RELEASED_AS, key);
    copy[key] = isMessage ? each : withReleasedFields(each);
    if (isMessage) copy[RELEASED_AS[key]] = worded(each);
  }
  return copy;
}
