import { defineStore } from 'pinia';
import { shallowRef } from 'vue';

const GOOD_NEWS_MS = 6000;

/** The one message that shows over any screen. A problem stays until it is dismissed. */
export const useNotices = defineStore('notices', () => {
  const current = shallowRef<{ text: string; problem: boolean } | null>(null);
  let timer: number | undefined;

  function tell(text: string, problem = false): void {
    clearTimeout(timer);
    current.value = { text, problem };
    if (!problem) timer = window.setTimeout(dismiss, GOOD_NEWS_MS);
  }

  function dismiss(): void {
    current.value = null;
  }

  return { current, tell, dismiss };
});
