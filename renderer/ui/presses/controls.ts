import { topLayer } from '../focus';
import { REPEATING } from './repeating';

export interface Point {
  x: number;
  y: number;
}

const PRESSABLE = 'button, summary, dialog, [type=checkbox], [type=radio]';

/** What a press on `target` works. A label stands for its field. */
export function controlOf(target: EventTarget | null): Element | null {
  if (!(target instanceof Element)) return null;
  return target.closest('button, summary') ?? target.closest('label')?.control ?? target;
}

export const controlAt = ({ x, y }: Point): Element | null => controlOf(document.elementFromPoint(x, y));

/** The buttons within reach that show this key. Deal and Next may both show Space. */
export const buttonsFor = (key: string): HTMLElement[] =>
  [...topLayer().querySelectorAll<HTMLElement>('button[aria-keyshortcuts]')].filter((button) =>
    button.getAttribute('aria-keyshortcuts')?.toLowerCase().split(' ').includes(key.toLowerCase()),
  );

export const buttonFor = (key: string): HTMLElement | null => buttonsFor(key).at(-1) ?? null;

/** Text, fields and sliders take a double click as the system means it. */
export const repeats = (control: Element): boolean =>
  !control.matches(PRESSABLE) || control.matches(Object.values(REPEATING).join());
