import type { KioskSetup } from '@shared/desktop';
import { ok, refuse, type Result } from '@shared/result';
import type { Kiosk } from '../../kiosk/kiosk';
import { hasPin, setPin } from '../../kiosk/pin';
import { readPreference, updatePreference } from '../../store/preferences';
import type { Desktop } from '../desktop';
import { listScreens } from '../kiosk-window';
import { setLoginItem } from '../login-item';
import type { Handlers } from './handlers';

export function kioskHandlers(desktop: Desktop): Handlers<`kiosk.${string}`> {
  // The contract lets these calls through only in kiosk mode.
  const kiosk = (): Kiosk => desktop.kiosk as Kiosk;

  const setup = (): Result<KioskSetup> =>
    ok({ settings: readPreference(desktop.db, 'kiosk'), hasPin: hasPin(desktop.db), screens: listScreens() });

  return {
    'kiosk.setup': setup,
    'kiosk.configure'(changes) {
      if (changes.atLogin && !hasPin(desktop.db)) {
        return refuse('not-allowed', 'Set a PIN before starting the kiosk at login.');
      }
      if (changes.atLogin !== undefined) setLoginItem(changes.atLogin);
      updatePreference(desktop.db, 'kiosk', changes);
      desktop.kioskWindow?.fillScreen();
      return setup();
    },
    'kiosk.setPin'({ pin }) {
      setPin(desktop.db, pin);
      return setup();
    },
    'kiosk.start'({ mode }) {
      if (!hasPin(desktop.db)) return refuse('not-allowed', 'Set a PIN before starting kiosk mode.');
      desktop.setKiosk(mode);
      return ok(null);
    },
    'kiosk.leave'() {
      desktop.setKiosk(null);
      return ok(null);
    },
    'kiosk.demonstrate': () => kiosk().demonstration.step(),
    'kiosk.seatGuest': () => kiosk().seatGuest(),
    'kiosk.dismissGuest': () => ok(kiosk().dismissGuest()),
    'kiosk.unlock': ({ pin }) => kiosk().unlock(pin),
    'kiosk.lock': () => ok(kiosk().lock()),
  };
}
