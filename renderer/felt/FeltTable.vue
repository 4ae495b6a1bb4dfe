<script setup lang="ts">
import type { Hundredths } from '@shared/game/money';
import type { Box } from '@shared/game/round';
import type { Rules } from '@shared/game/rules';
import type { ShoeView } from '@shared/game/shoe';
import { useDevicePixelRatio, useElementSize } from '@vueuse/core';
import { computed, useTemplateRef } from 'vue';
import { t } from '../words/language';
import BettingBox from './round/BettingBox.vue';
import { boxesAtHome, boxesInPlay } from './layout/boxes';
import BoxTag from './round/BoxTag.vue';
import { placeBets, placeStakes } from './chips/chips';
import './cloth/display-face';
import FeltCrest from './cloth/FeltCrest.vue';
import FeltFurniture from './cloth/FeltFurniture.vue';
import FeltPrint from './cloth/FeltPrint.vue';
import FeltRail from './cloth/FeltRail.vue';
import FeltRound from './round/FeltRound.vue';
import { placeHands } from './layout/layout';
import { BACKS, type Look } from './look';
import { momentMs, type ShownView, useMoments } from './moments';
import { centreOf, onCurve, stageFor } from './layout/stage';
import { labelOf } from './words';

const props = defineProps<{
  rules: Rules;
  view: ShownView | null;
  /** Milliseconds for a card to travel; 0 for no motion. */
  pace: number;
  look: Look;
  /** The shoe between rounds. With no round and none given, it is full. */
  shoe?: ShoeView;
  /** The next round's bets, which take the place of the view's stakes. */
  bets?: Hundredths[] | null;
  /** The last round's chips stay in place of the bets' for now. */
  paying?: boolean;
  /** Given at a live table: how bets can be made at this moment. */
  input?: 'chips' | 'chips-or-typing' | null;
  /** On the placard in place of the table's name. */
  venue?: string;
}>();
const emit = defineEmits<{ box: [box: Box]; type: [box: Box, entry: number | string] }>();

// A fraction of a pixel must not count as a new size.
const size = useElementSize(useTemplateRef('felt'));
const [width, height] = [size.width, size.height].map((side) => computed(() => Math.round(side.value)));
const stage = computed(() =>
  width.value > 0 && height.value > 0 ? stageFor(width.value, height.value) : null,
);

const { pixelRatio } = useDevicePixelRatio();

const hands = computed(() => (stage.value && props.view ? placeHands(stage.value, props.view, labelOf) : []));
const chips = computed(() => {
  const [on, { view, bets, paying }] = [stage.value, props];
  if (!on) return { boxes: [], stacks: [] };
  if (view && (paying || !bets)) {
    return { boxes: boxesInPlay(on, hands.value), stacks: placeStakes(on, view, hands.value) };
  }
  return { boxes: boxesAtHome(on, bets ?? []), stacks: placeBets(on, bets ?? []) };
});
const lineTaken = computed(() => {
  const on = stage.value;
  const covered = hands.value.some(
    ({ area }) => on && area.y < onCurve(on, centreOf(area).x, on.insuranceY).y,
  );
  return covered || Boolean(props.view?.insurance.length);
});

const { hands: moments, shuffleMs } = useMoments(
  () => props.view,
  () => props.pace,
);
</script>

<template>
  <div
    ref="felt"
    class="felt"
    role="group"
    :aria-label="t('felt.name')"
    :data-felt="look.felt"
    :style="{ '--pace': `${pace}ms`, '--moment': `${momentMs(pace)}ms` }"
  >
    <div
      v-if="stage"
      class="stage"
      :style="{
        width: `${stage.width}px`,
        height: `${stage.height}px`,
        zoom: stage.scale,
        '--pixel': `${1 / (stage.scale * pixelRatio)}px`,
      }"
    >
      <FeltRail :stage />
      <FeltPrint :stage :rules :line-taken />
      <FeltCrest
        :stage
        :bottom="Math.min(stage.boxY - stage.boxRadius, ...hands.map(({ area }) => area.y))"
      />
      <FeltFurniture :stage :rules :view :shoe :back="BACKS[look.cardBack]" :venue :shuffle-ms />
      <!-- A new size is no movement, so the pieces start afresh. -->
      <FeltRound
        :key="`${stage.width} ${stage.height}`"
        :stage
        :view
        :hands
        :stacks="chips.stacks"
        :moments
        :animated="pace > 0"
        :look
      />
      <BettingBox
        v-for="at in chips.boxes"
        :key="at.id"
        :at
        :bet="bets?.[at.box - 1]"
        :input="at.id === at.box ? input : undefined"
        :active="at.id === view?.turn?.hand"
        @press="emit('box', at.box)"
      />
      <!-- After all the rings, so that Tab leads from one box's field to the next. -->
      <BoxTag
        v-for="at in chips.boxes"
        :key="at.id"
        :at
        :bet="bets?.[at.box - 1]"
        :input="at.id === at.box ? input : undefined"
        @type="emit('type', at.box, $event)"
      />
    </div>
    <slot />
  </div>
</template>

<style scoped>
.felt {
  --glide: cubic-bezier(0.2, 0.7, 0.3, 1);

  position: relative;
  flex: 1;
  min-width: 0;
  min-height: 0;
  overflow: clip;
  background:
    url('./cloth/grain.png'),
    radial-gradient(ellipse 66% 88% at 50% 46%, var(--felt-lit), var(--felt) 52%, var(--felt-shade) 108%);
  contain: strict;
}

.stage {
  position: absolute;
  isolation: isolate;
  text-rendering: geometricPrecision;
}

@media (forced-colors: active) {
  .felt {
    background: Canvas;
  }
}
</style>
