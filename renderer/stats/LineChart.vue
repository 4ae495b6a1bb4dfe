<script setup lang="ts">
import 'uplot/dist/uPlot.min.css';
import { useElementSize, useMediaQuery, usePreferredDark } from '@vueuse/core';
import UPlot from 'uplot';
import { computed, ref, useTemplateRef, watchPostEffect } from 'vue';
import { t } from '../words/language';

export interface Series {
  name: string;
  values: number[];
  /** The design token of its colour. */
  colour: string;
  dashed?: boolean;
  /** How far each value may be out, drawn as a band. Such values are never negative. */
  margins?: number[];
}

/** Points are evenly spaced: days without play would only be gaps. */
const props = defineProps<{
  title: string;
  lines: Series[];
  labelAt: (index: number) => string;
  format: (value: number) => string;
  range?: UPlot.Scale.Range;
}>();

const holder = useTemplateRef('holder');
const { width, height } = useElementSize(holder);
const pointed = ref<number | null>(null);

const forced = useMediaQuery('(forced-colors: active)');
const dark = usePreferredDark();
/** The system does not recolour a canvas, so a change of its palette means drawing again. */
const systemPalette = computed(() => forced.value && (dark.value ? 'dark' : 'light'));

const valueOf = ({ values, margins = [] }: Series): string =>
  [values, margins]
    .flatMap((each) => each.at(pointed.value ?? -1) ?? [])
    .map((value) => props.format(value))
    .join(' ± ');

watchPostEffect((onCleanup) => {
  if (width.value === 0 || !holder.value || props.lines.length === 0) return;
  const { lines, labelAt, format, range } = props;
  const style = getComputedStyle(holder.value);
  const token = (name: string): string => (systemPalette.value ? style.color : style.getPropertyValue(name));
  const em = parseFloat(style.fontSize);
  const axis = {
    stroke: token('--text-quiet'),
    font: `${Math.round(0.78 * em)}px ${style.fontFamily}`,
    ticks: { show: false },
  };
  const [{ values, margins, colour }] = lines;
  const indexes = [...values.keys()];
  const edges = margins
    ? [1, -1].map((way) => values.map((value, at) => Math.max(0, value + way * margins[at])))
    : [];
  const fill = `color-mix(in srgb, ${token(colour)} 18%, transparent)`;

  const plot = new UPlot(
    {
      width: width.value,
      height: height.value,
      legend: { show: false },
      padding: [0.6 * em, 2.4 * em, 0, 0],
      cursor: { y: false, drag: { x: false, y: false } },
      scales: { x: { time: false }, y: { range } },
      hooks: { setCursor: [({ cursor }) => (pointed.value = cursor.idx ?? null)] },
      axes: [
        {
          ...axis,
          grid: { show: false },
          size: 1.8 * em,
          space: 7 * em,
          values: (_, ticks) => ticks.map((at) => (at in indexes ? labelAt(at) : '')),
        },
        {
          ...axis,
          grid: { stroke: token('--line'), width: 1, dash: systemPalette.value ? [1, 5] : [] },
          space: 2.4 * em,
          size: (_, labels) => em * (1 + 0.5 * Math.max(3, ...(labels ?? []).map((label) => label.length))),
          values: (_, ticks) => ticks.map((value) => format(value)),
        },
      ],
      bands: margins && [{ series: [lines.length + 1, lines.length + 2], fill }],
      series: [
        {},
        ...lines.map(({ colour, dashed }) => ({
          stroke: token(colour),
          width: 2,
          dash: dashed ? [6, 5] : undefined,
          points: { show: indexes.length <= 12 && !dashed, fill: token(colour) },
        })),
        ...edges.map(() => ({ stroke: fill, points: { show: false } })),
      ],
    },
    [indexes, ...lines.map(({ values }) => values), ...edges],
    holder.value,
  );
  onCleanup(() => plot.destroy());
});
</script>

<template>
  <figure class="panel stack">
    <figcaption class="stack">
      <div class="row">
        <h2>{{ title }}</h2>
        <span v-if="pointed !== null" class="quiet small push-right">{{ labelAt(pointed) }}</span>
      </div>
      <slot />
      <p v-if="lines.length > 0" class="row small">
        <span v-for="line in lines" :key="line.name" class="key">
          <i :class="{ dashed: line.dashed }" :style="{ color: `var(${line.colour})` }" />
          {{ line.name }} <b class="figures">{{ valueOf(line) }}</b>
        </span>
      </p>
    </figcaption>
    <div
      v-if="lines.length > 0"
      ref="holder"
      class="plot"
      role="img"
      :aria-label="t('trend.picture', { title })"
    />
  </figure>
</template>

<style scoped>
figcaption {
  gap: 0.2rem;
}

.row {
  gap: 0 1rem;
}

/* Pointing at the graph must not change the height of what is above it. */
div.row {
  flex-wrap: nowrap;
  white-space: nowrap;
}

i {
  display: inline-block;
  width: 1.2rem;
  margin-right: 0.2rem;
  border-top: 2px solid;
  vertical-align: middle;
}

.dashed {
  border-top-style: dashed;
}

figure {
  grid-template-rows: auto 1fr;
}

.plot {
  min-height: 12rem;
  contain: strict;
}
</style>
