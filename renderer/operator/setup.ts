import type { KioskSetup } from '@shared/ipc/desktop';
import type { Message } from '@shared/messages/message';
import type { Result } from '@shared/ipc/result';
import type { KioskSettings } from '@shared/player/settings';
import { reactive, shallowRef } from 'vue';
import { call } from '../bridge';

export interface KioskSetupState {
  setup: KioskSetup | null;
  problem: Message | null;
  configure(changes: Partial<KioskSettings>): Promise<boolean>;
  setPin(pin: string): Promise<boolean>;
}

/** The operator's settings, whether reached from Settings or from inside the kiosk. */
export function useKioskSetup(): KioskSetupState {
  const setup = shallowRef<KioskSetup | null>(null);
  const problem = shallowRef<Message | null>(null);
  let stored: KioskSetup | null = null;

  async function take(request: Promise<Result<KioskSetup>>): Promise<boolean> {
    const reply = await request;
    if (reply.ok) stored = reply.value;
    setup.value = stored;
    problem.value = reply.ok ? null : reply.why;
    return reply.ok;
  }

  /** Shown at once, as the field already shows it, so that a refusal puts the field back. */
  function configure(changes: Partial<KioskSettings>): Promise<boolean> {
    setup.value &&= { ...setup.value, settings: { ...setup.value.settings, ...changes } };
    return take(call('kiosk.configure', changes));
  }

  void take(call('kiosk.setup'));
  return reactive({
    setup,
    problem,
    configure,
    setPin: (pin: string) => take(call('kiosk.setPin', { pin })),
  });
}
