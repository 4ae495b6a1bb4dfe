<script setup lang="ts">
import type { Advice } from '@shared/game/advice';
import type { Layout } from '@shared/ipc/board';
import { totalOf } from '@shared/game/cards';
import { computed } from 'vue';
import { finePercent } from '../words/format';
import { t } from '../words/language';

const { ends, layout } = defineProps<{ ends: Advice['chances']['dealer']; layout: Layout }>();

const bars = computed(() => {
  const { total } = totalOf(layout.hand);
  const made = ends.made.map((chance, above17) => ({
    name: String(17 + above17),
    chance,
    beaten: 17 + above17 < total,
  }));
  const twoCard21 = { name: t('dealer.twoCard21'), chance: ends.twoCard21, beaten: false };
  const bust = { name: t('outcome.bust'), chance: ends.bust, beaten: true };
  return [bust, ...made, ...(ends.twoCard21 > 0 ? [twoCard21] : [])];
});
const longest = computed(() => Math.max(...bars.value.map(({ chance }) => chance)));
</script>

<template>
  <section class="panel">
    <h3>{{ t('dealer.title') }}</h3>
    <dl class="small">
      <div v-for="{ name, chance, beaten } in bars" :key="name">
        <dt>{{ name }}</dt>
        <dd>
          <span class="length" :class="{ beaten }" :style="{ '--share': chance / longest }" />
          {{ finePercent(Math.max(0, chance)) }}
        </dd>
      </div>
    </dl>
    <p class="quiet"><span class="length beaten" /> {{ t('dealer.beaten') }}</p>
  </section>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: max-content minmax(0, 1fr);
  gap: 0.1rem 0.6rem;
  margin: 0.4rem 0;
}

dl div {
  display: contents;
}

dt {
  text-align: right;
}

dd,
p {
  display: flex;
  align-items: center;
  gap: 0.4rem;
  white-space: nowrap;
}

p {
  font-size: var(--tiny);
  white-space: normal;
}

/* Filled or hollow, so that it takes no colour to tell them apart. */
.length {
  flex: none;
  width: calc(var(--share) * (100% - 3.6rem));
  height: 0.75rem;
  border: 1px solid var(--text-quiet);
  border-radius: 2px;
}

p .length {
  width: 0.75rem;
}

.beaten {
  border-color: var(--gain);
  background: var(--gain);
}

@media (forced-colors: active) {
  .beaten {
    border-color: Highlight;
    background: Highlight;
    forced-color-adjust: none;
  }
}
</style>
