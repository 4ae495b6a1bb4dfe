import { useEventListener, useResizeObserver } from '@vueuse/core';
import { onBeforeUnmount, type ShallowRef, shallowRef } from 'vue';
import { useShell } from '../../state/shell';
import { focusHome } from '../../ui/focus';

/**
 * The way back from the board leads to the review's button that opened it, however far down that is.
 * Call the result once the page is drawn.
 */
export function useWayBack(page: Readonly<ShallowRef<HTMLElement | null>>): () => void {
  const shell = useShell();
  const buttons = (): HTMLElement[] => [...(page.value?.querySelectorAll('button') ?? [])];
  onBeforeUnmount(() => {
    if (shell.beforeBoard)
      shell.reviewButton = buttons().findIndex((each) => each === document.activeElement);
  });

  // The coach's reasons come later and push the button down, so follow it until the player takes over.
  const followed = shallowRef<HTMLElement>();
  useResizeObserver(
    () => (followed.value ? [...(page.value?.querySelectorAll('section') ?? [])] : []),
    () => followed.value?.scrollIntoView({ block: 'nearest' }),
  );
  useEventListener(['wheel', 'pointerdown', 'keydown'], () => (followed.value = undefined), {
    passive: true,
  });

  return () => {
    followed.value = buttons().find((_, at) => at === shell.reviewButton);
    if (followed.value) followed.value.focus();
    else focusHome();
  };
}
