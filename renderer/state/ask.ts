import type { CallArguments, MethodName, Reply } from '@shared/ipc/contract';
import { call } from '../bridge';
import { useNotices } from './notices';

/** Calls main, and tells the player of a refusal until the same call is taken. Undefined means it was refused. */
export async function ask<Name extends MethodName>(
  name: Name,
  ...payload: CallArguments<Name>
): Promise<Reply<Name> | undefined> {
  const result = await call(name, ...payload);
  const notices = useNotices();
  if (!result.ok && result.code !== 'cancelled') notices.tell([result.why], true, name);
  else if (notices.current?.cause === name) notices.dismiss();
  return result.ok ? result.value : undefined;
}
