import type { Message } from '@shared/messages/message';
import { useTimeoutFn } from '@vueuse/core';
import { defineStore } from 'pinia';
import { shallowRef } from 'vue';

const GOOD_NEWS_MS = 6000;

/** The one notice that shows over any screen. A problem stays until it is dismissed. */
export const useNotices = defineStore('notices', () => {
  const current = shallowRef<{ sentences: Message[]; problem: boolean } | null>(null);
  const expiry = useTimeoutFn(dismiss, GOOD_NEWS_MS, { immediate: false });

  function tell(sentences: Message[], problem = false): void {
    current.value = { sentences, problem };
    if (problem) expiry.stop();
    else expiry.start();
  }

  function dismiss(): void {
    current.value = null;
  }

  return { current, tell, dismiss };
});
