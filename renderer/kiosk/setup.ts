import type { KioskSetup } from '@shared/desktop';
import type { Result } from '@shared/result';
import type { KioskSettings } from '@shared/settings';
import { reactive, ref, shallowRef } from 'vue';
import { call } from '../bridge';

export interface KioskSetupState {
  setup: KioskSetup | null;
  problem: string;
  configure(changes: Partial<KioskSettings>): Promise<boolean>;
  setPin(pin: string): Promise<boolean>;
}

/** The operator's settings, whether reached from Settings or from inside the kiosk. */
export function useKioskSetup(): KioskSetupState {
  const setup = shallowRef<KioskSetup | null>(null);
  const problem = ref('');

  async function take(request: Promise<Result<KioskSetup>>): Promise<boolean> {
    const reply = await request;
    if (reply.ok) setup.value = reply.value;
    problem.value = reply.ok ? '' : reply.message;
    return reply.ok;
  }

  void take(call('kiosk.setup'));
  return reactive({
    setup,
    problem,
    configure: (changes: Partial<KioskSettings>) => take(call('kiosk.configure', changes)),
    setPin: (pin: string) => take(call('kiosk.setPin', { pin })),
  });
}
