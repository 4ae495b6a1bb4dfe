<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue';
import { onKeyStroke, useEventListener, useThrottleFn } from '@vueuse/core';
import { computed } from 'vue';
import { listen } from '../bridge';
import { screenOf, usePlaces } from '../state/places';
import { topLayer } from '../ui/focus';
import { useKeys } from '../ui/keys';
import { bind, keyOf, ON_MAC } from '../ui/shortcuts';
import IconButton from '../ui/IconButton.vue';
import { t } from '../words/language';

const BACK_BUTTON = 3;
/** Windows may tell of one press of a mouse's back button twice: as a click, and as a command. */
const ECHO_MS = 80;

const places = usePlaces();
const name = computed(() =>
  places.previous
    ? t('shell.backTo', { screen: t(`screen.${screenOf(places.previous)}`) })
    : t('shortcut.back'),
);

/** An open dialog goes first, as it does by Esc. */
function back(): void {
  const top = topLayer();
  if (!(top instanceof HTMLDialogElement)) places.back();
  else if (top.getAttribute('closedby') !== 'none') top.close();
}
const backOnce = useThrottleFn(back, ECHO_MS, false);

useKeys(() => bind({ back }));
useEventListener('mouseup', ({ button }) => button === BACK_BUTTON && backOnce());
listen('back', () => void backOnce());
onKeyStroke('ArrowLeft', (event) => {
  // In a Mac's text fields it moves by a word.
  if (!event.altKey || (ON_MAC && (event.target as Element).matches(':read-write'))) return;
  event.preventDefault();
  if (!event.repeat) back();
});
</script>

<template>
  <IconButton
    class="plain"
    :class="{ unavailable: !places.previous }"
    :aria-disabled="!places.previous"
    :icon="ArrowLeft"
    :label="name"
    aria-keyshortcuts="Escape Alt+ArrowLeft"
    :cap="keyOf('back')"
    @click="back"
  />
</template>
