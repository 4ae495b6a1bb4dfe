import { onScopeDispose, type Ref, ref } from 'vue';

const HOLD_MS = 5000;
/** A corner's side, as a share of the screen's shorter one. */
const CORNER = 0.09;

function onWindow<Type extends keyof WindowEventMap>(
  types: Type[],
  listener: (event: WindowEventMap[Type]) => void,
): void {
  for (const type of types) {
    window.addEventListener(type, listener, { capture: true, passive: false });
    onScopeDispose(() => window.removeEventListener(type, listener, { capture: true }));
  }
}

/** Whole seconds since anybody touched anything. */
export function useIdleSeconds(): Ref<number> {
  const seconds = ref(0);
  const timer = setInterval(() => seconds.value++, 1000);
  onScopeDispose(() => clearInterval(timer));
  onWindow(['pointerdown', 'click', 'keydown', 'wheel'], () => (seconds.value = 0));
  return seconds;
}

export function usePointerResting(): Ref<boolean> {
  const resting = ref(true);
  let timer: number | undefined;
  onWindow(['pointermove'], ({ pointerType }) => {
    resting.value = pointerType !== 'mouse';
    clearTimeout(timer);
    timer = window.setTimeout(() => (resting.value = true), 3000);
  });
  return resting;
}

/** Calls back when any corner has been pressed for five seconds. */
export function useCornerHold(onHeld: () => void): void {
  let timer: number | undefined;
  const inCorner = ({ clientX: x, clientY: y }: PointerEvent): boolean => {
    const side = CORNER * Math.min(innerWidth, innerHeight);
    return Math.min(x, innerWidth - x) < side && Math.min(y, innerHeight - y) < side;
  };
  onWindow(['pointerdown'], (event) => {
    clearTimeout(timer);
    if (inCorner(event)) timer = window.setTimeout(onHeld, HOLD_MS);
  });
  onWindow(['pointermove'], (event) => inCorner(event) || clearTimeout(timer));
  onWindow(['pointerup', 'pointercancel'], () => clearTimeout(timer));
}

/** What main cannot stop, since it happens inside the page. */
export function ignoreBrowserGestures(): void {
  onWindow(['contextmenu', 'dragstart'], (event) => event.preventDefault());
  onWindow(['wheel'], (event) => event.ctrlKey && event.preventDefault());
}
