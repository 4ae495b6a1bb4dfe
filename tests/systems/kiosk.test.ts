import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { isShortcut, isWayOut, zoomOrder } from '../../electron/desktop/systems/keys';
import { kioskMenu, placer, windowSystem } from '../../electron/desktop/systems/kiosk';

const SCREENS = [
  { x: 0, y: 0, width: 1512, height: 982 },
  { x: 1512, y: 0, width: 1920, height: 1080 },
];
const OWNERS = { x: 100, y: 80, width: 900, height: 600 };
const NOTCH = 37;

/** After Electron's NativeWindowMac and NativeWindowViews: only on macOS does full screen take time. */
function windowOn(system) {
  const window = new EventEmitter();
  let [kiosk, full, normal, moving] = [false, false, OWNERS, false];
  const pending = [];
  function setFullScreen(on) {
    if (moving) return void pending.push(on);
    if (on === full) return;
    window.transitions++;
    if (system !== 'darwin') return void (full = on);
    moving = true;
    setTimeout(() => {
      [full, moving] = [on, false];
      window.emit(on ? 'enter-full-screen' : 'leave-full-screen');
      while (!moving && pending.length > 0) setFullScreen(pending.shift());
    }, 700);
  }
  function getBounds() {
    if (!full) return normal;
    const screen = SCREENS.findLast(({ x }) => x <= normal.x);
    if (system === 'wayland') return { ...screen, x: 0, y: 0 };
    return system === 'darwin' ? { ...screen, y: NOTCH, height: screen.height - NOTCH } : screen;
  }
  return Object.assign(window, {
    transitions: 0,
    setFullScreen,
    getBounds,
    setKiosk: (on) => on !== kiosk && setFullScreen((kiosk = on)),
    setBounds: (bounds) => full || (normal = bounds),
    isKiosk: () => kiosk,
    isFullScreen: () => full,
    state: () => ({ kiosk, full, normal }),
  });
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe.each(['win32', 'darwin', 'x11', 'wayland'])('on %s', (system) => {
  const kioskOn = (index) => ({ kiosk: true, bounds: SCREENS[index] });
  const LEFT = { kiosk: false, bounds: OWNERS };
  /** Asks for them all at once, as events in quick succession do. */
  async function after(goals, window = windowOn(system)) {
    goals.forEach(placer(system, window));
    await vi.runAllTimersAsync();
    return window;
  }

  test('a kiosk takes its screen, also from the owner’s full screen', async () => {
    const window = windowOn(system);
    window.setFullScreen(true);
    await vi.runAllTimersAsync();
    expect((await after([kioskOn(1)], window)).state()).toEqual({
      kiosk: true,
      full: true,
      normal: SCREENS[1],
    });
  });

  test('leaving it gives the owner’s full screen back', async () => {
    const window = await after([kioskOn(1), { ...LEFT, fullScreen: true }]);
    expect(window.state()).toEqual({ kiosk: false, full: true, normal: OWNERS });
  });

  test('it moves to another screen, where a window may choose one', async () => {
    const normal = SCREENS[system === 'wayland' ? 0 : 1];
    expect((await after([kioskOn(0), kioskOn(1)])).state()).toEqual({ kiosk: true, full: true, normal });
  });

  test('it stays still once in place, since going full screen itself changes the screen’s metrics', async () => {
    expect((await after([kioskOn(1), kioskOn(1), kioskOn(1)])).transitions).toBe(1);
  });

  test('leaving gives the owner’s window back, and starting again at once locks it', async () => {
    expect((await after([kioskOn(1), LEFT])).state()).toEqual({ kiosk: false, full: false, normal: OWNERS });
    expect((await after([kioskOn(1), LEFT, kioskOn(0)])).state()).toMatchObject({ kiosk: true, full: true });
  });

  test('the owner’s menu is gone', () => {
    // As Menu.setApplicationMenu has it.
    const shown = kioskMenu(system) ?? (system === 'darwin' ? [{ submenu: [{ role: 'quit' }] }] : []);
    expect(shown.flatMap(({ submenu }) => submenu)).toEqual([]);
  });
});

test.each([
  ['linux', 'wayland', '', 'wayland'],
  ['linux', 'wayland', 'x11', 'x11'],
  ['linux', 'tty', 'wayland', 'wayland'],
  ['linux', undefined, '', 'x11'],
  ['darwin', 'wayland', '', 'darwin'],
  ['win32', undefined, '', 'win32'],
])('%s in a %s session with ozone "%s" is %s', (platform, XDG_SESSION_TYPE, ozone, system) => {
  expect(windowSystem(platform, { XDG_SESSION_TYPE }, ozone)).toBe(system);
});

/** As in "control shift Q KeyQ". */
function press(words) {
  const [code, key, ...held] = words.split(' ').reverse();
  const modifiers = ['control', 'alt', 'shift', 'meta'].map((name) => [name, held.includes(name)]);
  return { key, code, ...Object.fromEntries(modifiers) };
}

test.each([
  ['shift A KeyA', []],
  ['shift F KeyF', []],
  ['alt ø KeyO', ['win32', 'linux']],
  ['control alt ł KeyL', ['darwin', 'linux']],
  ['control w KeyW', ['win32', 'darwin', 'linux']],
  ['meta q KeyQ', ['win32', 'darwin', 'linux']],
  ['alt F4 F4', ['win32', 'darwin', 'linux']],
])('a kiosk drops %s on %j', (words, platforms) => {
  expect(['win32', 'darwin', 'linux'].filter((each) => isShortcut(each, press(words)))).toEqual(platforms);
});

test('the way out is on every layout, and is not a letter typed with AltGr', () => {
  const keys = ['control shift Q KeyA', 'control shift Й KeyQ', 'control alt shift Ä KeyQ', 'control q KeyQ'];
  expect(keys.map(press).map(isWayOut)).toEqual([true, true, false, false]);
});

test.each([
  ['= Equal', 'in'],
  ['shift + Equal', 'in'],
  ['shift + Digit1', 'in'],
  ['shift = Digit0', 'in'],
  ['+ NumpadAdd', 'in'],
  ['- Digit6', 'out'],
  ['- NumpadSubtract', 'out'],
  ['0 Numpad0', 'reset'],
  ['à Digit0', 'reset'],
  ['Insert Numpad0', undefined],
  ['alt } Digit0', undefined],
])('with Ctrl, or Command on macOS, %s zooms: %s', (words, order) => {
  expect(zoomOrder('linux', press(`control ${words}`))).toBe(order);
  expect(zoomOrder('win32', press(`control ${words}`))).toBe(order);
  expect(zoomOrder('darwin', press(`meta ${words}`))).toBe(order);
  expect(zoomOrder('darwin', press(`control ${words}`))).toBeUndefined();
  expect(zoomOrder('linux', press(words))).toBeUndefined();
});
