import { createSharedComposable, useEventListener } from '@vueuse/core';
import { getCurrentInstance, onScopeDispose } from 'vue';
import { topLayer } from './focus';

/** By `KeyboardEvent.key` in lower case, with "space" for the space bar. */
export type KeyMap = Record<string, (() => unknown) | undefined>;

const TYPING = 'input:not([type=range], [type=checkbox], [type=radio]), textarea, select';

/** A field for a signed number has no use for these, so they stay shortcuts there. */
const NO_PART_OF_A_NUMBER = /^[\p{L} ?]$/u;

const isTyping = (target: HTMLElement, key: string): boolean =>
  target.matches(TYPING) && !(target.matches('[data-signed-number]') && NO_PART_OF_A_NUMBER.test(key));

/** A letter of another script, or a key that an input method has taken. */
const NOT_LATIN = /(?!\p{Script=Latin})[\p{L}\p{M}]|^(?:Process|Unidentified)$/u;
const QUESTION_MARKS = /^[?؟？]$/;

/**
 * A key goes by what it types. Only where a layout cannot type a shortcut plainly does it go by its place:
 * the digit row, which AZERTY shifts, and the letters of other scripts.
 */
export function keyName({ key, code }: KeyboardEvent): string {
  if (QUESTION_MARKS.test(key)) return '?';
  if (/^[a-z\d]$/i.test(key)) return key.toLowerCase();
  const place = (NOT_LATIN.test(key) ? /^(?:Key|Digit)(.)$/ : /^Digit(.)$/).exec(code)?.[1];
  return (place ?? (key === ' ' ? 'space' : key)).toLowerCase();
}

/** Keys that work the focused control are left to it. */
export function worksControl(target: HTMLElement, { key }: KeyboardEvent): boolean {
  // An open list has the focus on one of its options.
  if (target.matches('option')) return true;
  if (key === 'Escape') return target.matches('select:open, [type=search]:not(:placeholder-shown)');
  if (isTyping(target, key)) return true;
  if (key === ' ') return target.matches('button:not([aria-keyshortcuts~=Space]), summary, [type=checkbox]');
  return key.startsWith('Arrow') && target.matches('[type=radio]');
}

interface Asker {
  keys: () => KeyMap;
  root: () => Node | null;
}

/** In the order of their coming, so the shell is at the bottom, and a part of a screen lies over the screen. */
const stack = new Set<Asker>();

function onKey(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  if (worksControl(event.target as HTMLElement, event)) return;
  const name = keyName(event);
  // A screen that is kept for later is out of the document.
  const top = topLayer();
  const asker = [...stack].findLast(({ root, keys }) => top.contains(root()) && keys()[name]);
  if (!asker) return;
  event.preventDefault();
  if (!event.repeat || name.startsWith('arrow')) asker.keys()[name]?.();
}

const useListener = createSharedComposable(() => useEventListener('keydown', onKey));

/**
 * Single-key shortcuts for as long as the calling component is on show. A key goes to the topmost that asks for it,
 * and never past an open dialog. A held key acts once, but for the arrows.
 */
export function useKeys(keys: () => KeyMap): void {
  const component = getCurrentInstance();
  const asker: Asker = { keys, root: () => component?.proxy?.$el };
  stack.add(asker);
  onScopeDispose(() => stack.delete(asker));
  useListener();
}
