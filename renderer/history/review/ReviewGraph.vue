<script setup lang="ts">
import type { Review } from '@shared/player/sittings';
import { computed, ref, useTemplateRef } from 'vue';
import { credits, number, signedCredits } from '../../words/format';
import { t } from '../../words/language';
import { frameOf } from '../parts/curve';
import NetCurve from '../parts/NetCurve.vue';

const { review } = defineProps<{ review: Review }>();
const emit = defineEmits<{ open: [id: string] }>();

const frame = computed(() => frameOf(review.graph));
const worst = computed(() => Math.max(...review.mistakes.map(({ cost }) => cost)));
/** Those that would not run into one another. */
const levels = computed(() => {
  const { low, high, y } = frame.value;
  return [0, ...[low, high].filter((level) => Math.abs(y(level) - y(0)) > 12)];
});

const marks = useTemplateRef('marks');
/** The marks are one stop for Tab, with the arrow keys inside. */
const current = ref(0);
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

function onKey(event: KeyboardEvent): void {
  if (!(event.key in STEPS)) return;
  event.preventDefault();
  marks.value?.querySelectorAll('button')[current.value + STEPS[event.key]]?.focus();
}

const nameOf = ({ round, cost }: Review['mistakes'][number]): string =>
  t('review.mark', { round, cost: credits(cost) });
</script>

<template>
  <figure class="panel stack">
    <figcaption class="row">
      <h2>{{ t('review.graph') }}</h2>
      <p v-if="review.mistakes.length > 0" class="quiet small push-right">
        <i class="mark" />
        {{ review.whole ? t('review.marks') : t('review.marksCostliest', { count: review.mistakes.length }) }}
      </p>
    </figcaption>
    <div class="plot">
      <span
        v-for="level in levels"
        :key="level"
        class="level quiet figures"
        :style="{ top: `${frame.y(level)}%` }"
      >
        {{ signedCredits(level) }}
      </span>
      <NetCurve class="curve" :points="review.graph" />
      <div ref="marks" role="group" :aria-label="t('split.mistakes')" @keydown="onKey">
        <button
          v-for="(mistake, index) in review.mistakes"
          :key="mistake.id"
          :tabindex="index === current ? 0 : -1"
          :aria-label="nameOf(mistake)"
          :title="nameOf(mistake)"
          :style="{
            left: `${frame.x(mistake.round)}%`,
            top: `${frame.y(mistake.net)}%`,
            '--weight': Math.sqrt(mistake.cost / worst),
          }"
          @focus="current = index"
          @click="emit('open', mistake.id)"
        >
          <i class="mark" />
        </button>
      </div>
    </div>
    <p class="axis quiet figures" aria-hidden="true">
      <span>{{ t('review.start') }}</span>
      <span>{{ t('review.round', { round: number(review.sitting.rounds) }) }}</span>
    </p>
  </figure>
</template>

<style scoped>
figure {
  --margin: 4.2rem;
}

.plot {
  position: relative;
  height: clamp(8rem, 24vh, 16rem);
  margin: 0.5rem 0.8rem 0 var(--margin);
}

.curve {
  height: 100%;
}

.level,
.axis {
  font-size: var(--tiny);
}

.level {
  position: absolute;
  right: calc(100% + 0.7rem);
  translate: 0 -50%;
  white-space: nowrap;
}

.axis {
  display: flex;
  justify-content: space-between;
  margin: 0 0.8rem 0 var(--margin);
}

button {
  position: absolute;
  display: grid;
  place-items: center;
  width: 1.5rem;
  height: 1.5rem;
  border-radius: 50%;
  outline-offset: 0;
  translate: -50% -50%;
}

.mark {
  display: inline-block;
  width: calc(0.45rem + 0.45rem * var(--weight, 0.3));
  aspect-ratio: 1;
  background: var(--warning);
  box-shadow: 0 0 0 2px var(--panel);
  rotate: 45deg;
}

figcaption .mark {
  margin-right: 0.4rem;
}

button:hover .mark {
  background: var(--text);
  scale: 1.3;
}

@media (forced-colors: active) {
  .mark {
    background: Highlight;
    forced-color-adjust: none;
  }
}
</style>
