import type { KioskStatus } from '@shared/desktop';
import { ok, refuse, type Result } from '@shared/result';
import { sameRules } from '@shared/rules';
import type { KioskMode } from '@shared/settings';
import type { Analyser } from '../analysis/analyser';
import type { Database } from '../store/connection';
import { readPreference } from '../store/preferences';
import type { Table } from '../table/table';
import { Demonstration, passingTable } from './demonstration';
import { hasPin, PinGuard } from './pin';

/** Who is at an unattended table. It holds no way to the owner's. */
export class Kiosk {
  guest: Table | null = null;
  unlocked = false;
  demonstration: Demonstration;
  private guestCredits = 0;
  private readonly guard: PinGuard;

  constructor(
    readonly mode: KioskMode,
    private readonly db: () => Database,
    private readonly analyser: Pick<Analyser, 'advise'>,
  ) {
    this.guard = new PinGuard(db);
    this.demonstration = new Demonstration(readPreference(db(), 'kiosk').rules, analyser);
  }

  status(): KioskStatus {
    return {
      mode: this.mode,
      settings: readPreference(this.db(), 'kiosk'),
      hasPin: hasPin(this.db()),
      unlocked: this.unlocked,
      guest: this.guest?.view() ?? null,
      guestCredits: this.guestCredits,
      demonstration: this.demonstration.view(),
    };
  }

  seatGuest(): Result<KioskStatus> {
    if (this.mode === 'display') return refuse('forbidden', 'refusal.displayOnly');
    const { rules, credits } = readPreference(this.db(), 'kiosk');
    this.guest = passingTable(rules, credits);
    this.guestCredits = credits;
    return ok(this.status());
  }

  dismissGuest(): KioskStatus {
    this.guest = null;
    return this.status();
  }

  /** With no PIN set, the real keyboard is proof enough. */
  wayOutByKeyboard(): KioskStatus {
    if (!hasPin(this.db())) this.unlocked = true;
    return this.status();
  }

  unlock(pin: string): Result<KioskStatus> {
    const refusal = this.guard.whyNot(pin);
    if (refusal) return refusal;
    this.unlocked = true;
    return ok(this.status());
  }

  /** Goes back to the public, at the table the operator has now chosen. */
  lock(): KioskStatus {
    this.unlocked = false;
    const { rules } = readPreference(this.db(), 'kiosk');
    if (!sameRules(rules, this.demonstration.view().rules)) {
      this.demonstration = new Demonstration(rules, this.analyser);
      this.guest = null;
    }
    return this.status();
  }
}
