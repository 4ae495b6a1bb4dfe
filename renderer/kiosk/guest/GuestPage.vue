<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core';
import { onMounted, useId } from 'vue';
import { focusHome } from '../../ui/focus';

/**
 * Words in the felt's place. It is no dialog, so that the strip's languages stay within reach.
 * A `full` page gives up its title on a small screen.
 */
defineProps<{ title: string; full?: boolean }>();

const roomy = useMediaQuery('(width >= 700px) and (height >= 620px)');
const heading = useId();
onMounted(focusHome);
</script>

<template>
  <section class="guest-page column" :aria-labelledby="heading" tabindex="-1" data-home>
    <div class="body">
      <h2 :id="heading" :class="{ unseen: full && !roomy }" aria-live="polite">{{ title }}</h2>
      <slot />
    </div>
    <footer><slot name="buttons" /></footer>
  </section>
</template>

<style scoped>
/* All within is in em, and so grows with the screen. */
.guest-page {
  border-radius: var(--radius);
  background: radial-gradient(90% 110% at 50% 25%, var(--felt), var(--felt-shade)) var(--felt);
  font-size: max(14px, min(1.65vw, 2.5vh));
  line-height: 1.25;
  outline: none;
}

.body {
  display: grid;
  flex: 1;
  align-content: safe center;
  justify-items: center;
  gap: 1.2em;
  min-height: 0;
  padding: 0.7em 1em 0;
  overflow-y: auto;
}

h2 {
  color: var(--accent-bright);
  font-family: var(--display);
  font-size: 2.1em;
  line-height: 1.1;
  text-align: center;
  text-wrap: balance;
}

footer {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 0.5em 0.8em;
  padding: 0.7em 1em;
}

footer :slotted(.button) {
  height: 2.6em;
  padding-inline: 1.3em;
  font-size: 1.15em;
}

@media (orientation: portrait) {
  .guest-page {
    font-size: max(14px, min(2.6vw, 1.55vh));
  }
}
</style>
