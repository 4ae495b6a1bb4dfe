import { randomBytes, scryptSync, timingSafeEqual } from 'node:crypto';
import { type Refusal, refuse } from '@shared/ipc/result';
import { unlessDiskFails } from '../refusals/errors';
import type { Computer } from '../store/household/computer';
import type { StoredPin } from '../store/state/preferences';

const LONGEST_WAIT_SECONDS = 15 * 60;

const hashOf = (pin: string, salt: string): Buffer => scryptSync(pin, salt, 32);

const secondsToWait = (wrongTries: number): number =>
  wrongTries === 0 ? 0 : Math.min(2 ** (wrongTries - 1), LONGEST_WAIT_SECONDS);

export const hasPin = (computer: Computer): boolean => computer.read('pin').secret !== null;

export function setPin(computer: Computer, pin: string): void {
  const salt = randomBytes(16).toString('hex');
  computer.update({ pin: { secret: { salt, hash: hashOf(pin, salt).toString('hex') }, wrongTries: 0 } });
}

/** Checks tries at the PIN. Their count is stored, so that pulling the plug does not end the wait. */
export class PinGuard {
  private tries: Omit<StoredPin, 'secret'> | null = null;

  constructor(private readonly computer: Computer) {}

  whyNot(pin: string, now = Date.now()): Refusal | null {
    const { secret, ...stored } = this.computer.read('pin');
    if (!secret) return refuse('forbidden', 'refusal.noPin');
    const { wrongTries, lastTryAt } = this.tries ?? stored;
    const waited = (now - lastTryAt) / 1000;
    // A clock that was set back must not lock the operator out for good.
    if (waited >= 0 && waited < secondsToWait(wrongTries)) {
      return refuse('wrong-pin', 'refusal.pinTooSoon', {
        seconds: Math.ceil(secondsToWait(wrongTries) - waited),
      });
    }
    const right = timingSafeEqual(hashOf(pin, secret.salt), Buffer.from(secret.hash, 'hex'));
    this.record({ wrongTries: right ? 0 : wrongTries + 1, lastTryAt: now });
    return right ? null : refuse('wrong-pin', 'refusal.pinWrong', { seconds: secondsToWait(wrongTries + 1) });
  }

  private record(tries: Omit<StoredPin, 'secret'>): void {
    this.tries = tries;
    // A full disk must neither lock the operator out nor give a guesser free tries.
    unlessDiskFails(() => this.computer.update({ pin: tries }));
  }
}
