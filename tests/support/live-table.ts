import { ok } from '@shared/ipc/result';
import { EUROPEAN } from '@shared/game/rules';
import { DEFAULT_SETTINGS } from '@shared/player/settings';
import { mount } from '@vue/test-utils';
import { onTestFinished, vi } from 'vitest';
import { advise } from '../../electron/analysis/advice';
import { chartFor } from '../../electron/analysis/chart';
import { tableHandlers as realHandlers } from '../../electron/desktop/ipc/table';
import { freshTable } from '../../electron/table/state';
import { Table } from '../../electron/table/table';
import { useSettings } from '../../renderer/state/settings';
import { useTable } from '../../renderer/state/table';
import { standInBridge } from './bridge';
import { deckStarting } from './folders';

vi.mock('electron', () => ({}));

/** A real table that deals these cards in every round. The bankroll is in credits. */
export const stackedTable = ({ cards = 'Ts 9d 6h Th', rules = EUROPEAN, bankroll = 1000 } = {}) =>
  new Table(
    freshTable(rules, bankroll * 100),
    () => undefined,
    () => deckStarting(cards),
  );

const analyser = {
  advise: async (position) => advise(position),
  chart: async (rules) => chartFor(rules),
};

/** Main's own handlers of the table and the coach, for whichever table `seat` gives. */
export const tableHandlers = (seat) => ({
  ...realHandlers({ table: seat, analyser, warmCoach: () => undefined }),
  'learn.rulesOfThumb': () => ok([]),
  'sittings.current': () => ok(null),
  'history.replay': () => ok({ decisions: [] }),
  'settings.update': (changes) => ok(changes),
});

/** Mounts a component under a clock that the test moves, with room for a felt. For tests under happy-dom. */
export function onScreen(component, props) {
  vi.useFakeTimers();
  window.ResizeObserver = class {
    constructor(report) {
      this.observe = () => queueMicrotask(() => report([{ contentRect: { width: 1280, height: 640 } }]));
    }
    disconnect() {}
  };
  HTMLElement.prototype.checkVisibility ??= () => true;
  // A browser tells of the closing later, when a dialog that is going away no longer listens.
  vi.spyOn(HTMLDialogElement.prototype, 'close').mockImplementation(function () {
    this.removeAttribute('open');
  });
  const screen = mount(component, { props, attachTo: document.body });
  onTestFinished(() => {
    if (screen.exists()) screen.unmount();
    vi.useRealTimers();
  });
  const wait = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
  const button = (name) =>
    screen
      .findAll('button')
      .findLast((each) => (each.attributes('aria-label') ?? each.text()).startsWith(name));
  return {
    screen,
    wait,
    button,
    async click(...names) {
      for (const name of names) {
        await button(name).trigger('click');
        await wait();
      }
    },
    async key(key, more) {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, ...more }));
      await wait();
    },
  };
}

/** The owner, seated at `main`. A test may replace any of the `handlers` as it goes. */
export function seatedAt(main, component, settings = {}, replaced = {}) {
  const handlers = { ...tableHandlers(() => main), ...replaced };
  const bridge = standInBridge(handlers);
  useSettings().values = { ...DEFAULT_SETTINGS, speed: 'instant', muted: true, welcomed: true, ...settings };
  const table = useTable();
  table.sit(main.view());
  return { ...onScreen(component), ...bridge, handlers, table };
}
