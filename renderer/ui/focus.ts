/** What can be reached now: the topmost dialog, or else the page. */
export const topLayer = (): Element => [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;

/** Each screen, and any dialog, marks the control where the keyboard starts with `data-home`. */
export function focusHome(): void {
  const within = topLayer();
  const homes = [...within.querySelectorAll<HTMLElement>('[data-home]')];
  const home = homes.findLast((element) => element.checkVisibility());
  (home ?? within.querySelector<HTMLElement>(':is(main, dialog) button'))?.focus({ preventScroll: true });
}

/** When the focused control goes away, the focus goes home instead of nowhere. */
export function keepFocus(): void {
  const rescue = (): void => {
    if (document.activeElement === document.body) focusHome();
  };
  // After the frame, because focusing forces a layout.
  let waiting = false;
  new MutationObserver(() => {
    if (waiting || document.activeElement !== document.body) return;
    waiting = true;
    requestAnimationFrame(() => {
      waiting = false;
      rescue();
    });
  }).observe(document.body, { childList: true, subtree: true });
  rescue();
}
