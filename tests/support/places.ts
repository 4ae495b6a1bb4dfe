import { onTestFinished } from 'vitest';
import { getCurrentInstance, h, ref } from 'vue';
import BackButton from '../../renderer/shell/BackButton.vue';
import { ownerRouter } from '../../renderer/shell/routes';
import ScreenView from '../../renderer/shell/ScreenView.vue';
import { usePlaces } from '../../renderer/state/places';
import { settled, show } from './review';

/** The owner's screens behind the real router, with Back. */
export const SCREENS = {
  setup() {
    history.replaceState(null, '', `#${usePlaces().here}`);
    const router = ownerRouter({ version: '1.0.0', dataFolder: 'data' });
    onTestFinished(() => router.options.history.destroy());
    const ready = ref(false);
    void router.isReady().then(() => (ready.value = true));
    getCurrentInstance().appContext.app.use(router);
    return () => h('div', [h(BackButton), ready.value && h(ScreenView)]);
  },
};

export function showAt(address) {
  usePlaces().go(address);
  return show(SCREENS);
}

/** As a button of the top bar does. */
export async function openScreen(name) {
  usePlaces().open(name);
  await settled();
}
