import { useEventListener } from '@vueuse/core';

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

/** Single-key shortcuts for as long as the calling component lives. A held key acts once, unless in `repeating`. */
export function useKeys(keys: () => KeyMap, repeating: string[] = []): void {
  function onKey(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (isTyping(target, event.key)) return;
    const name = keyName(event);
    // A held Enter clicks the focused button over and over.
    if (event.repeat && name === 'enter') return event.preventDefault();
    if (document.querySelector('dialog[open]')) return;
    // Keys that work the focused control are left to it.
    if (name === 'space' && target.matches('button:not([aria-keyshortcuts=Space]), [type=checkbox]')) return;
    if (name.startsWith('arrow') && target.matches('[type=radio]')) return;

    const act = keys()[name];
    if (!act) return;
    event.preventDefault();
    if (!event.repeat || repeating.includes(name)) act();
  }
  useEventListener('keydown', onKey);
}
