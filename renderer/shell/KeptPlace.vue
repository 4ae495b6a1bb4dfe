<script setup lang="ts">
import { useEventListener, useMutationObserver } from '@vueuse/core';
import { onActivated, onDeactivated, provide, ref, shallowRef, type VNode } from 'vue';
import { focusHome } from '../ui/focus';
import { IN_SIGHT } from '../ui/sight';

/** Holds one route's screen. KeepAlive keeps its state, but an element out of the document loses scroll and focus. */
defineProps<{ view: VNode }>();

const inSight = ref(true);
provide(IN_SIGHT, inSight);

const scrolls = new Map<Element, ScrollToOptions>();
const focused = shallowRef<HTMLElement>();

let focusWasSeen = false;

function noteFocus(control = focused.value): void {
  focused.value = control;
  const { top = 0, bottom = 0 } = control?.getBoundingClientRect() ?? {};
  focusWasSeen = top > 0 && bottom < innerHeight + 1;
}

function onScroll({ target }: Event): void {
  if (target instanceof Element) scrolls.set(target, { left: target.scrollLeft, top: target.scrollTop });
  noteFocus();
}

// What was still loading as the player left comes now, and must not push their place out of sight.
const followed = shallowRef<HTMLElement>();
const follow = (): void => followed.value?.scrollIntoView({ block: 'nearest' });
const changes = { childList: true, characterData: true, subtree: true };
useMutationObserver(() => followed.value?.closest<HTMLElement>('.place'), follow, changes);
useEventListener(['wheel', 'pointerdown', 'keydown'], () => (followed.value = undefined), { passive: true });

onDeactivated(() => (inSight.value = false));
onActivated(() => {
  inSight.value = true;
  for (const [element, offsets] of scrolls) {
    if (element.isConnected) element.scrollTo(offsets);
    else scrolls.delete(element);
  }
  // A radio button that led away is no longer the chosen one.
  const control = focused.value;
  followed.value = focusWasSeen ? control : undefined;
  follow();
  if (control?.isConnected && !control.matches('[type=radio]:not(:checked)'))
    control.focus({ preventScroll: true });
  else focusHome();
});
</script>

<template>
  <div class="place" @scroll.capture.passive="onScroll" @focusin="noteFocus($event.target as HTMLElement)">
    <component :is="view" />
  </div>
</template>

<style scoped>
.place {
  flex: 1;
  min-height: 0;
}
</style>
