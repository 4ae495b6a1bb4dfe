import type { Bridge, CallArguments, Events, MethodName, Reply } from '@shared/ipc/contract';
import type { Result } from '@shared/ipc/result';
import { onScopeDispose } from 'vue';

declare global {
  interface Window {
    blackjack: Bridge;
  }
}

/** Vue's reactive proxies cannot cross the bridge, so the payload goes as a plain copy. */
export const call = <Name extends MethodName>(
  name: Name,
  ...payload: CallArguments<Name>
): Promise<Result<Reply<Name>>> =>
  window.blackjack.call(name, ...(JSON.parse(JSON.stringify(payload)) as CallArguments<Name>));

/** Listens for as long as the calling component or store lives. */
export function listen<Name extends keyof Events>(
  name: Name,
  listener: (payload: Events[Name]) => void,
): void {
  onScopeDispose(window.blackjack.on(name, listener));
}
