import { nextTick } from 'vue';

/** Presses can come faster than answers. Each of these waits for the one before it, and for the screen that it left. */
export function inOrder(): (press: () => unknown) => Promise<unknown> {
  let before: Promise<unknown> = Promise.resolve();
  const drawn = (): Promise<void> => nextTick();
  return (press) => (before = before.then(drawn, drawn).then(press));
}
