import { useEventListener } from '@vueuse/core';
import { buttonFor, controlAt, controlOf } from './controls';
import { isEcho, type Press, remember } from './double';
import { signTooSoon } from './signs';

/** A `spent` press has had its say, and what the browser makes of it goes no further. */
type Landing = Press & { spent: boolean };

const fingers = new Map<number, Landing>();
let latest: Landing | null = null;
let clicking = false;

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Ends the press that is under way before it reaches its button. */
export function spendPress(): void {
  if (latest) latest.spent = true;
}

/** Works a control for a press that has been judged already. */
export function obey(control: HTMLElement): void {
  clicking = true;
  control.click();
  clicking = false;
}

/**
 * Where a button shows Space or Enter, the pointer leaves the focus on it, so that the key does what is printed.
 * A stepper leaves it in its field. False if there is no such place.
 */
function keepKeys(pressed: Element): boolean {
  const field = pressed.matches('.stepper') ? pressed.closest('form')?.querySelector('input') : null;
  const home = field ?? buttonFor('space') ?? buttonFor('enter');
  home?.focus({ preventScroll: true });
  return home !== null;
}

function onLanding({ button, pointerId, target, x, y, timeStamp }: PointerEvent): void {
  const press = { control: controlOf(target), point: { x, y }, at: timeStamp };
  latest = button === 0 ? { ...press, spent: isEcho(press) } : null;
  if (latest) fingers.set(pointerId, latest);
}

function onMouseDown(event: MouseEvent): void {
  if (!latest) return;
  latest.spent ||= fingers.size > 0 && event.detail === 2 && isEcho(latest, true);
  if (latest.spent) swallow(event);
  else if (latest.control?.matches('button') && keepKeys(latest.control)) event.preventDefault();
}

/** The browser makes no click of a finger that has slid, or that has company. So a button is pressed from here. */
function onLift(event: PointerEvent): void {
  const press = fingers.get(event.pointerId);
  if (!fingers.delete(event.pointerId) || !press || event.type === 'pointercancel') return;
  latest = press;
  const { control } = press;
  if (isEcho(press)) signTooSoon(control);
  if ((press.spent ||= isEcho(press))) return;
  const touched = event.pointerType !== 'mouse' && control instanceof HTMLButtonElement;
  if (touched && controlAt(event) === control) {
    if (!keepKeys(control)) control.focus({ preventScroll: true });
    if (!press.spent) obey(control);
    press.spent = true;
  }
  remember({ ...press, at: event.timeStamp });
}

function onClick(event: MouseEvent): void {
  const control = controlOf(event.target);
  if (clicking || !control) return;
  if (event.isTrusted) {
    // A key's click has no `detail`. A tap's goes to whatever has come under the finger since it landed.
    const strayed = control.matches('button') && control !== latest?.control;
    if (event.detail > 0 && latest && (latest.spent || strayed)) swallow(event);
    return;
  }
  const { x, y, width, height } = control.getBoundingClientRect();
  const scripted = { control, point: { x: x + width / 2, y: y + height / 2 }, at: event.timeStamp };
  if (!isEcho(scripted)) return remember(scripted);
  swallow(event);
  signTooSoon(control);
}

export function watchPointers(): void {
  const capture = { capture: true };
  useEventListener('pointerdown', onLanding, capture);
  useEventListener('mousedown', onMouseDown, capture);
  useEventListener(['pointerup', 'pointercancel'], onLift, capture);
  useEventListener('click', onClick, capture);
  useEventListener('keydown', () => (latest = null), capture);
  // A click beside a dialog closes it, and is no click to the page.
  useEventListener('cancel', (event) => latest?.spent && event.preventDefault(), capture);
  // A list that kept the focus would take the keys, which only somebody working it by keyboard wants.
  useEventListener(
    'change',
    ({ target }) => latest && target instanceof HTMLSelectElement && keepKeys(target),
  );
}
