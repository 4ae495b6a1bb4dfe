<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { call } from '../../bridge';
import { t } from '../../words/language';
import { truthOf } from './truth';

const figures = shallowRef<Parameters<typeof truthOf> | null>(null);
const sentences = computed(() => figures.value && truthOf(...figures.value));

void Promise.all([call('kiosk.edges'), call('kiosk.betSoFar')]).then(([edges, bet]) => {
  if (edges.ok && bet.ok) figures.value = [edges.value, bet.value];
});
</script>

<template>
  <section v-if="sentences" class="truth">
    <h3>{{ t('truth.title') }}</h3>
    <p>
      {{ sentences[0] }} <b>{{ sentences[1] }}</b> {{ sentences[2] }}
    </p>
  </section>
</template>

<style scoped>
.truth {
  padding: 0.6em 0.9em;
  border: 1px solid var(--brass);
  border-radius: var(--radius);
  background: linear-gradient(var(--accent-wash) 0 0), var(--panel);
}

h3 {
  color: var(--accent-bright);
  font-size: 1em;
}
</style>
