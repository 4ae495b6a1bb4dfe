import { refAutoReset, useEventListener, useIntervalFn, useTimeoutFn } from '@vueuse/core';
import { type Ref, ref } from 'vue';

const HOLD_MS = 5000;
const POINTER_RESTS_MS = 3000;
/** A corner's side, as a share of the screen's shorter one. */
const CORNER = 0.09;

function onWindow<Type extends keyof WindowEventMap>(
  types: Type[],
  listener: (event: WindowEventMap[Type]) => void,
): void {
  useEventListener(types, listener, { capture: true, passive: false });
}

/** Whole seconds since anybody touched anything. They are counted, so a clock that is set or a sleep ends no game. */
export function useIdleSeconds(): Ref<number> {
  const seconds = ref(0);
  useIntervalFn(() => seconds.value++, 1000);
  // A key counts as it comes up, or it would close the question “Still playing?” and go on to the table.
  onWindow(['pointerdown', 'click', 'keyup', 'wheel'], () => (seconds.value = 0));
  return seconds;
}

export function usePointerResting(): Ref<boolean> {
  const resting = refAutoReset(true, POINTER_RESTS_MS);
  onWindow(['pointermove'], ({ pointerType }) => (resting.value = pointerType !== 'mouse'));
  return resting;
}

/** Calls back when any corner has been pressed for five seconds. */
export function useCornerHold(onHeld: () => void): void {
  const hold = useTimeoutFn(onHeld, HOLD_MS, { immediate: false });
  const inCorner = ({ clientX: x, clientY: y }: PointerEvent): boolean => {
    const side = CORNER * Math.min(innerWidth, innerHeight);
    return Math.min(x, innerWidth - x) < side && Math.min(y, innerHeight - y) < side;
  };
  onWindow(['pointerdown'], (event) => (inCorner(event) ? hold.start() : hold.stop()));
  onWindow(['pointermove'], (event) => inCorner(event) || hold.stop());
  onWindow(['pointerup', 'pointercancel'], hold.stop);
}

/** What main cannot stop, since it happens inside the page. */
export function ignoreBrowserGestures(): void {
  onWindow(['contextmenu', 'dragstart'], (event) => event.preventDefault());
  onWindow(['wheel'], (event) => event.ctrlKey && event.preventDefault());
}
