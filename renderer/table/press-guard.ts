import { onScopeDispose, type Ref, ref } from 'vue';

/** Longer than the gap in a double tap or a bounced key; shorter than reading a card and deciding. */
const GUARD_MS = 400;

/**
 * Deal both starts a round and draws a card, so a second press straight after the first
 * is taken for part of it. Animation cannot be relied on for this: it may be instant.
 */
export function usePressGuard(): { guarded: Ref<boolean>; admit(): boolean } {
  const guarded = ref(false);
  let timer: number | undefined;
  onScopeDispose(() => clearTimeout(timer));
  return {
    guarded,
    admit() {
      if (guarded.value) return false;
      guarded.value = true;
      timer = window.setTimeout(() => (guarded.value = false), GUARD_MS);
      return true;
    },
  };
}
