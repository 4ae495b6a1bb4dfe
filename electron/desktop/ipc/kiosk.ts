import type { MethodName } from '@shared/ipc/contract';
import type { KioskSetup } from '@shared/ipc/desktop';
import type { GUEST_METHODS } from '@shared/ipc/guests';
import { ok, refuse, type Result } from '@shared/ipc/result';
import type { Kiosk } from '../../kiosk/kiosk';
import { hasPin, setPin } from '../../kiosk/pin';
import type { Database } from '../../store/base/connection';
import { readPreference, updatePreference } from '../../store/state/preferences';
import { listScreens } from '../window/kiosk-window';
import { setLoginItem } from '../window/login-item';
import type { Handlers } from './handlers';
import type { Desktop } from '../desktop';

type KioskMethod = Exclude<MethodName & `kiosk.${string}`, keyof typeof GUEST_METHODS>;

export function kioskHandlers(desktop: Desktop): Handlers<KioskMethod> {
  const db = (): Database => desktop.supervisor.db;
  // The contract lets these calls through only in kiosk mode.
  const kiosk = (): Kiosk => desktop.kiosk as Kiosk;

  const setup = (): Result<KioskSetup> =>
    ok({ settings: readPreference(db(), 'kiosk'), hasPin: hasPin(db()), screens: listScreens() });

  return {
    'kiosk.setup': setup,
    'kiosk.configure'(changes) {
      if (changes.atLogin && !hasPin(db())) {
        return refuse('not-allowed', 'refusal.pinBeforeLogin');
      }
      if (changes.atLogin !== undefined) setLoginItem(changes.atLogin);
      updatePreference(db(), 'kiosk', changes);
      if (changes.language) desktop.appLanguage.forgetFlag();
      desktop.kioskWindow?.fillScreen();
      return setup();
    },
    'kiosk.setPin'({ pin }) {
      setPin(db(), pin);
      return setup();
    },
    'kiosk.start'({ mode }) {
      if (!hasPin(db())) return refuse('not-allowed', 'refusal.pinBeforeKiosk');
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
