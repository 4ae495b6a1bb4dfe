import type { CallArguments, MethodName, Reply } from '@shared/ipc/contract';
import { call } from '../bridge';
import { useNotices } from './notices';

/** Calls main, and tells the player of a refusal. Undefined means it was refused. */
export async function ask<Name extends MethodName>(
  name: Name,
  ...payload: CallArguments<Name>
): Promise<Reply<Name> | undefined> {
  const result = await call(name, ...payload);
  if (result.ok) return result.value;
  if (result.code !== 'cancelled') useNotices().tell([result.why], true);
  return undefined;
}
