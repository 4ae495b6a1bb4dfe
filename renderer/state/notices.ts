import type { Message } from '@shared/messages/message';
import { useTimeoutFn } from '@vueuse/core';
import { defineStore } from 'pinia';
import { shallowRef } from 'vue';

const GOOD_NEWS_MS = 6000;
const REFUSAL_MS = 30_000;

interface Notice {
  sentences: Message[];
  problem: boolean;
  /** What the player tried, if it was refused. */
  cause?: string;
}

/** The one notice. Any goes when the player leaves. Only a problem that nobody asked for waits to be read. */
export const useNotices = defineStore('notices', () => {
  const current = shallowRef<Notice | null>(null);
  const lifetime = (): number => (current.value?.problem ? REFUSAL_MS : GOOD_NEWS_MS);
  const expiry = useTimeoutFn(dismiss, lifetime, { immediate: false });

  function tell(sentences: Message[], problem = false, cause?: string): void {
    current.value = { sentences, problem, cause };
    if (problem && !cause) expiry.stop();
    else expiry.start();
  }

  function dismiss(): void {
    current.value = null;
  }

  return { current, tell, dismiss };
});
