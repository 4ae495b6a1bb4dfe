import type { MethodName } from '@shared/ipc/contract';
import type { KioskSetup } from '@shared/ipc/desktop';
import type { GUEST_METHODS } from '@shared/ipc/guests';
import { ok, refuse, type Result } from '@shared/ipc/result';
import type { Kiosk } from '../../kiosk/kiosk';
import { hasPin, setPin } from '../../kiosk/pin';
import { listScreens } from '../window/kiosk-window';
import { setLoginItem } from '../window/login-item';
import type { Handlers } from './handlers';
import type { Desktop } from '../desktop';

type KioskMethod = Exclude<MethodName & `kiosk.${string}`, keyof typeof GUEST_METHODS>;

export function kioskHandlers(desktop: Desktop): Handlers<KioskMethod> {
  const { computer } = desktop.household;
  // The contract lets these calls through only in kiosk mode.
  const kiosk = (): Kiosk => desktop.kiosk as Kiosk;

  const setup = (): Result<KioskSetup> =>
    ok({ settings: computer.read('kiosk'), hasPin: hasPin(computer), screens: listScreens() });

  return {
    'kiosk.setup': setup,
    'kiosk.configure'(changes) {
      if (changes.atLogin && !hasPin(computer)) {
        return refuse('not-allowed', 'refusal.pinBeforeLogin');
      }
      if (changes.atLogin !== undefined) setLoginItem(changes.atLogin);
      computer.update({ kiosk: changes });
      if (changes.language) desktop.appLanguage.forgetFlag();
      desktop.kioskWindow?.fillScreen();
      return setup();
    },
    'kiosk.setPin'({ pin }) {
      setPin(computer, pin);
      return setup();
    },
    'kiosk.start'({ mode }) {
      if (!hasPin(computer)) return refuse('not-allowed', 'refusal.pinBeforeKiosk');
      desktop.setKiosk(mode);
      return ok(null);
    },
    'kiosk.leave'() {
      desktop.setKiosk(null);
      return ok(null);
    },
    'kiosk.demonstrate': () => kiosk().demonstration.step(),
    'kiosk.seatGuest': (wish) => kiosk().seatGuest(wish?.language),
    'kiosk.dismissGuest': () => ok(kiosk().dismissGuest()),
    'kiosk.unlock': ({ pin }) => kiosk().unlock(pin),
    'kiosk.lock': () => ok(kiosk().lock()),
  };
}
