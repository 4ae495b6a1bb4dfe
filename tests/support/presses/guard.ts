import { useEventListener } from '@vueuse/core';
import { onTestFinished } from 'vitest';
import { effectScope } from 'vue';
import { remember } from '../../../renderer/ui/presses/double';
import { watchKeyboard } from '../../../renderer/ui/presses/keyboard';
import { watchPointers } from '../../../renderer/ui/presses/pointer';

/** Judges presses as the app does, by the test's clock. Without it, a test may press as fast as it likes. */
export function guardPresses() {
  const scope = effectScope();
  scope.run(() => {
    const stamp = (event) => Object.defineProperty(event, 'timeStamp', { value: Date.now() });
    useEventListener(['click', 'keydown'], stamp, { capture: true });
    watchPointers();
    watchKeyboard();
  });
  // Or the last press of the test before would be the first half of this one's.
  remember({ control: null, key: 'none', at: 0 });
  onTestFinished(() => scope.stop());
}
