<script setup lang="ts">
import { sayOdds } from '@shared/messages/phrases';
import { INSURANCE_ODDS } from '@shared/payouts';
import type { Rules } from '@shared/rules';
import { computed, useId } from 'vue';
import { t } from '../words/language';
import { payoutText } from '../words/rules';
import { curveEnds, curvePath, type Stage } from './stage';

const { stage, rules } = defineProps<{ stage: Stage; rules: Rules }>();
const id = useId();

const smallPrint = computed(() =>
  [
    ...(rules.blackjack === 'any-21' ? [t('felt.any21')] : []),
    t(`felt.dealer.${rules.dealer}`),
    t('felt.doubleOn', { totals: t(`doubleOn.${rules.doubleOn}`) }),
  ].join('  ·  '),
);
const reach = computed(() => Math.min(stage.boxSpacing + 30, stage.width / 2 - 20));
const bandOutline = computed(() => {
  const [top, bottom] = [-12, 12].map((offset) => curveEnds(stage, stage.insuranceY + offset, reach.value));
  const { rx, ry } = stage.curve;
  const cap = (x: number, y: number): string => `A 12 12 0 0 1 ${x} ${y}`;
  return `${curvePath(stage, stage.insuranceY - 12, reach.value)} ${cap(bottom.right, bottom.y)}
    A ${rx} ${ry} 0 0 1 ${bottom.left} ${bottom.y} ${cap(top.left, top.y)}`;
});
const rail = (offset: number): string => curvePath(stage, stage.railY + offset);
</script>

<template>
  <svg :width="stage.width" :height="stage.height" aria-hidden="true">
    <defs>
      <path :id="`${id}-pays`" :d="curvePath(stage, stage.printY, reach)" />
      <path :id="`${id}-small`" :d="curvePath(stage, stage.printY + 18, reach)" />
      <path :id="`${id}-band`" :d="curvePath(stage, stage.insuranceY, reach)" />
    </defs>

    <g class="ink">
      <path :d="bandOutline" />
      <text v-if="stage.printed" class="pays">
        <textPath :href="`#${id}-pays`" startOffset="50%">
          {{ t('felt.blackjackPays', { odds: payoutText(rules) }) }}
        </textPath>
      </text>
      <text v-if="stage.printed" class="rules">
        <textPath :href="`#${id}-small`" startOffset="50%">{{ smallPrint }}</textPath>
      </text>
      <text class="band" dy="4">
        <textPath :href="`#${id}-band`" startOffset="29%">{{ t('felt.insurance') }}</textPath>
      </text>
      <text class="band" dy="4">
        <textPath :href="`#${id}-band`" startOffset="71%">
          {{ t('felt.pays', { odds: sayOdds(INSURANCE_ODDS) }) }}
        </textPath>
      </text>
    </g>

    <!-- The rail is strokes laid one on another: its shadow, the floor, wood trim, then leather rounding to a sheen. -->
    <g fill="none">
      <path
        v-for="step in 6"
        :key="step"
        :d="rail(0)"
        stroke="#000"
        stroke-opacity="0.07"
        :stroke-width="step * 7"
      />
      <path :d="`${rail(20)} V ${stage.height + 9} H ${-stage.width} Z`" fill="#070908" />
      <path :d="rail(2)" stroke="#c9a45a" stroke-width="7" />
      <path :d="rail(5)" stroke="#4a2410" stroke-width="10" />
      <path :d="rail(29)" stroke="#0f0907" stroke-width="46" />
      <path
        v-for="step in 20"
        :key="step"
        :d="rail(29 - 0.35 * step)"
        stroke="#8a5f48"
        stroke-opacity="0.032"
        :stroke-width="46 - 2.15 * step"
      />
      <path :d="rail(12)" stroke="#b08b62" stroke-opacity="0.45" stroke-width="0.7" stroke-dasharray="4 3" />
    </g>
  </svg>
</template>

<style scoped>
svg {
  position: absolute;
}

.ink {
  fill: var(--felt-ink);
  text-anchor: middle;
  text-transform: uppercase;
}

.ink path {
  fill: #0000001a;
  stroke: var(--felt-ink);
  stroke-opacity: 0.6;
  stroke-width: 1.1;
}

.pays {
  font-size: 19px;
  font-weight: 700;
  letter-spacing: 0.17em;
}

.rules {
  font-size: 9.5px;
  font-weight: 550;
  letter-spacing: 0.12em;
  white-space: pre;
}

.band {
  font-size: 11.5px;
  font-weight: 700;
  letter-spacing: 0.3em;
  opacity: 0.85;
}

@media (forced-colors: active) {
  .ink {
    --felt-ink: CanvasText;
  }
}
</style>
