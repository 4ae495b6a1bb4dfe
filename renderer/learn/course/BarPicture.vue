<script setup lang="ts">
import { computed } from 'vue';
import { toneOf } from '../../words/format';
import type { Bars } from './lessons/steps';

const { bars } = defineProps<{ bars: Bars }>();

/** Each bar's place in the plot, as shares of its height from the top. */
const placed = computed(() => {
  const values = bars.columns.map(({ value }) => value);
  const [high, low] = [Math.max(0, ...values), Math.min(0, ...values)];
  const share = (value: number): string => `${(100 * value) / (high - low)}%`;
  return bars.columns.map((column) => ({
    ...column,
    style: { top: share(high - Math.max(column.value, 0)), height: share(Math.abs(column.value)) },
    zero: share(high),
  }));
});
</script>

<template>
  <figure class="panel">
    <figcaption class="quiet small">{{ bars.caption }}</figcaption>
    <dl>
      <div v-for="{ label, value, text, style, zero } in placed" :key="label">
        <dt class="small">{{ label }}</dt>
        <dd :style="{ '--zero': zero }">
          <span class="column-bar" :class="bars.signed ? toneOf(value) : 'chance'" :style>
            <span class="value small">{{ text }}</span>
          </span>
        </dd>
      </div>
    </dl>
  </figure>
</template>

<style scoped>
figure {
  padding: 0.8rem;
}

dl {
  display: grid;
  grid-auto-columns: minmax(min-content, 1fr);
  grid-auto-flow: column;
  grid-template-rows: auto auto;
}

dl > div {
  display: grid;
  grid-row: span 2;
  grid-template-rows: subgrid;
  text-align: center;
}

dt {
  grid-row: 2;
  font-weight: 700;
  padding-inline: 0.15rem;
}

dd {
  position: relative;
  height: min(20rem, 36vh);
  margin-block: 1.7rem 0.4rem;
}

dd::after {
  position: absolute;
  inset: var(--zero) 0 auto;
  border-top: 1px solid var(--line-strong);
  content: '';
}

.column-bar {
  position: absolute;
  inset-inline: 0;
}

.column-bar::before {
  position: absolute;
  inset: 0 18%;
  border-radius: 2px;
  background: currentColor;
  content: '';
}

.chance {
  color: var(--accent);
}

.value {
  position: absolute;
  inset: auto 0 100%;
  font-size: var(--tiny);
  font-weight: 550;
  white-space: nowrap;
}

@media (forced-colors: active) {
  .column-bar::before {
    background: CanvasText;
    forced-color-adjust: none;
  }
}
</style>
