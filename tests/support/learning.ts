import { ok } from '@shared/ipc/result';
import { EUROPEAN } from '@shared/game/rules';
import { flushPromises } from '@vue/test-utils';
import { onTestFinished, vi } from 'vitest';
import { h } from 'vue';
import { chartFor } from '../../electron/analysis/chart';
import DueButton from '../../renderer/shell/DueButton.vue';
import { usePlaces } from '../../renderer/state/places';
import { useTable } from '../../renderer/state/table';
import { SCREENS } from './places';
import { reviewing, show } from './review';

/** Learn behind the real router and handlers, with the top bar's due button, under a clock that the test moves. */
export async function learning({ rules = EUROPEAN, prepare = () => undefined, at = '/learn' } = {}) {
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval', 'performance'] });
  vi.setSystemTime(new Date(2026, 5, 1, 21));
  onTestFinished(() => void vi.useRealTimers());
  const main = await reviewing(prepare);
  main.handlers['coach.chart'] = (table) => ok(chartFor(table.rules));
  await useTable().look(rules);
  usePlaces().go(at);
  const shown = await show({ render: () => h('div', [h(DueButton), h(SCREENS)]) });
  return {
    ...main,
    ...shown,
    async press(...names) {
      for (const name of names) await shown.press(name);
    },
    async submit() {
      await shown.screen.get('form').trigger('submit');
      await flushPromises();
    },
  };
}
