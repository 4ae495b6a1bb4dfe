<script setup lang="ts">
import { BET_RANGE, sayTable } from '@shared/messages/phrases';
import { type Hundredths, sum } from '@shared/money';
import { type Box, BOXES, type RoundView } from '@shared/round';
import type { Rules } from '@shared/rules';
import { useElementSize } from '@vueuse/core';
import { computed, type CSSProperties, useTemplateRef } from 'vue';
import { credits, signedCredits } from '../words/format';
import { t, word } from '../words/language';
import BettingBox from './BettingBox.vue';
import back from './card-back.svg';
import { placeBets, placeStakes } from './chips';
import FeltPieces from './FeltPieces.vue';
import FeltPrint from './FeltPrint.vue';
import HandPlaque from './HandPlaque.vue';
import { type Area, placeDealer, placeHands } from './layout';
import { onCurve, type Point, type Stage, stageFor } from './stage';
import { handName } from './words';

const props = defineProps<{
  rules: Rules;
  view: RoundView | null;
  /** Milliseconds for a card to travel; 0 for no motion. */
  pace: number;
  fourColour: boolean;
  /** The next round's bets, which take the place of the view's stakes. */
  bets?: Hundredths[] | null;
  /** The last round's chips stay in place of the bets' for now. */
  paying?: boolean;
  /** Given at a live table: how bets can be made at this moment. */
  input?: 'chips' | 'chips-or-typing' | null;
  /** Printed in place of the table's name. */
  venue?: string;
}>();
const emit = defineEmits<{ box: [box: Box]; type: [box: Box, text: string] }>();

// A fraction of a pixel must not count as a new size.
const size = useElementSize(useTemplateRef('felt'));
const [width, height] = [size.width, size.height].map((side) => computed(() => Math.round(side.value)));
const stage = computed(() =>
  width.value > 0 && height.value > 0 ? stageFor(width.value, height.value) : null,
);
const dealer = computed(() => stage.value && props.view && placeDealer(stage.value, props.view));
const hands = computed(() => (stage.value && props.view ? placeHands(stage.value, props.view) : []));
const cards = computed(() => [
  ...(dealer.value?.cards ?? []),
  ...hands.value.flatMap((placed) => placed.cards),
]);
const lit = computed(() => hands.value.find(({ hand }) => hand.id === props.view?.turn?.hand)?.area);

function stacks(on: Stage): ReturnType<typeof placeBets> {
  if (props.bets && !props.paying) return placeBets(on, props.bets);
  return props.view ? placeStakes(on, props.view) : [];
}

const amountOn = (box: Box): Hundredths =>
  props.bets?.[box - 1] ??
  sum(hands.value.filter(({ hand }) => hand.box === box).map(({ hand }) => hand.stake));

const pinned = ({ x, y }: Point): CSSProperties => ({ left: `${x}px`, top: `${y}px` });
const filling = (area: Area): CSSProperties => ({
  ...pinned(area),
  width: `${area.width}px`,
  height: `${area.height}px`,
});
</script>

<template>
  <div ref="felt" class="felt" role="group" :aria-label="t('felt.name')" :style="{ '--pace': `${pace}ms` }">
    <div
      v-if="stage"
      class="stage"
      :style="{ width: `${stage.width}px`, height: `${stage.height}px`, zoom: stage.scale }"
    >
      <FeltPrint :stage :rules />
      <p class="title" :class="{ narrow: stage.narrow }">
        <b>{{ venue || word(sayTable(rules)) }}</b>
        <span v-if="!stage.narrow">{{ t('felt.limits', BET_RANGE) }}</span>
      </p>
      <img class="deck" :src="back" alt="" draggable="false" :style="pinned(stage.deck)" />
      <div v-if="lit" :key="view?.turn?.hand" class="light" :style="filling(lit)" />

      <BettingBox
        v-for="box in BOXES"
        :key="box"
        :box
        :amount="amountOn(box)"
        :input="input ?? null"
        :live="input !== undefined"
        :style="pinned(onCurve(stage, box, stage.boxY))"
        @press="emit('box', box)"
        @type="emit('type', box, $event)"
      />
      <!-- A new size is no movement, so the pieces start afresh. -->
      <FeltPieces
        :key="`${stage.width} ${stage.height}`"
        :stage
        :cards
        :stacks="stacks(stage)"
        :animated="pace > 0"
        :four-colour
      />

      <template v-if="view">
        <HandPlaque
          v-if="dealer && view.dealer.score"
          class="dealer"
          :name="t('felt.dealer')"
          show-name
          :score="view.dealer.score"
          :style="filling({ ...dealer.area, x: 6, width: dealer.area.x - 18 })"
        />
        <template v-for="{ hand, plaque } in hands" :key="hand.id">
          <HandPlaque
            v-if="hand.score"
            :name="handName(view, hand)"
            :score="hand.score"
            :result="hand.result"
            :active="hand.id === view.turn?.hand"
            :style="filling(plaque)"
          />
        </template>
        <p
          v-for="{ box, stake, result } in view.insurance"
          :key="box"
          class="insured figures"
          :class="{ alone: (bets && !paying) || (result && result.net < 0) }"
          :style="pinned(onCurve(stage, box, stage.insuranceY))"
        >
          <span :class="{ unseen: !result }">{{ t('felt.insurance') }}</span>
          {{ result ? signedCredits(result.net) : credits(stake) }}
        </p>
      </template>
    </div>
    <slot />
  </div>
</template>

<style scoped src="./felt.css"></style>
