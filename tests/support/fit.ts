import { DRAWN } from './drawing';

/** What a player could not reach or read in the topmost dialog, or else on the screen. */
export const misfits = (page) =>
  page.evaluate(({ pictures }) => {
    const surface = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    const shown = (selector) =>
      [...surface.querySelectorAll(selector)].filter(
        (each) => each.checkVisibility({ visibilityProperty: true }) && !each.closest(pictures),
      );
    const found = [];
    const report = (element, fault) =>
      found.push(
        `${element.localName} "${(element.ariaLabel ?? element.textContent).slice(0, 40)}" ${fault}`,
      );

    for (const element of shown('*')) {
      const cutOnPurpose = getComputedStyle(element).textOverflow === 'ellipsis';
      if (element.scrollWidth > element.clientWidth + 1 && !cutOnPurpose)
        report(element, 'overflows sideways');
    }
    for (const control of shown('button, input, select, textarea')) {
      control.scrollIntoView({ block: 'center' });
      const { left, top, right, bottom } = control.getBoundingClientRect();
      const [x, y] = [(left + right) / 2, (top + bottom) / 2];
      const points = [
        [x, top + 2],
        [x, bottom - 2],
        [left + 2, y],
        [right - 2, y],
      ];
      if (left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5)
        report(control, 'is off the screen');
      else if (!points.every((point) => control.contains(document.elementFromPoint(...point))))
        report(control, 'is covered or cut off');
    }
    return found;
  }, DRAWN);

const CALENDAR = [{ month: 'long' }, { month: 'short' }, { weekday: 'long' }].flatMap((part) =>
  Array.from({ length: 366 }, (_, day) => new Date(2024, 0, day + 1).toLocaleDateString('en', part)),
);

/** Under the pseudo-language, the words that come from no catalogue: dates and `ownTexts` apart. */
export async function plainWords(page, ownTexts) {
  const texts = await page.evaluate(() =>
    [...document.body.querySelectorAll(':not([lang])')].flatMap((element) => [
      ...['aria-label', 'title', 'placeholder', 'alt'].map((name) => element.getAttribute(name) ?? ''),
      ...[...element.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.data : '')),
    ]),
  );
  const words = ownTexts.reduce((text, own) => text.replaceAll(own, ' '), texts.join(' ')).match(/\p{L}+/gu);
  return [...new Set(words)].filter((word) => /[aeiou]/.test(word) && !CALENDAR.includes(word));
}
