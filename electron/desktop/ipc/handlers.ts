import type { MethodName, Payload, Reply } from '@shared/ipc/contract';
import type { Result } from '@shared/ipc/result';

/** The handlers of the methods whose names match. */
export type Handlers<Pattern extends string = MethodName> = {
  [Name in Extract<MethodName, Pattern>]: (
    payload: Payload<Name>,
  ) => Result<Reply<Name>> | Promise<Result<Reply<Name>>>;
};
