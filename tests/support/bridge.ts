import { CONTRACT } from '@shared/ipc/contract';
import { createPinia, disposePinia, setActivePinia } from 'pinia';
import { onTestFinished } from 'vitest';
import { refusalFor } from '../../electron/refusals/errors';

/**
 * Stands in for the preload's bridge, under a fresh Pinia. Payloads pass the contract's schemas and
 * replies are copied, as they are between the processes. For tests under happy-dom.
 */
export function standInBridge(handlers) {
  const listeners = new Set();
  const calls = [];
  window.blackjack = {
    async call(name, payload) {
      calls.push([name, payload]);
      try {
        return structuredClone(await handlers[name](CONTRACT[name].payload.parse(payload)));
      } catch (error) {
        return refusalFor(error);
      }
    },
    on(name, listener) {
      const entry = { name, listener };
      listeners.add(entry);
      return () => listeners.delete(entry);
    },
  };
  const pinia = createPinia();
  setActivePinia(pinia);
  onTestFinished(() => disposePinia(pinia));
  return {
    calls,
    emit(name, payload) {
      for (const entry of listeners) if (entry.name === name) entry.listener(payload);
    },
  };
}
