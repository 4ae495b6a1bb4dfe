<script setup lang="ts">
import { RANKS } from '@shared/cards';
import { sum } from '@shared/money';
import { cardsOfARank, lasts, NONE_DEALT, shoeView, trueCount, withCards } from '@shared/shoe';
import { computed } from 'vue';
import { useBoard } from '../state/board';
import SelectField from '../ui/SelectField.vue';
import { number, signed } from '../words/format';
import { t } from '../words/language';
import { cardsOf, handsOf, mayAskInsurance, splitInto } from './layouts';
import { rankText } from './notation';

/** What a position is besides the cards that show. */
const board = useBoard();
const rules = computed(() => board.layout.rules);
const dealt = computed(() => board.layout.dealt ?? NONE_DEALT);
const shoe = computed(() => shoeView(rules.value, withCards(dealt.value, cardsOf(board.layout))));

const hands = computed({
  get: () => handsOf(board.layout),
  set: (count) => board.lay(splitInto(board.layout, count)),
});
const insurance = computed({
  get: () => Boolean(board.layout.insurance),
  set: (asked) => board.lay({ ...board.layout, insurance: asked }),
});
const splits = computed(() =>
  Array.from(
    { length: rules.value.splitHands },
    (_, more) => [more + 1, t('fields.hands', { count: more + 1 })] as const,
  ),
);

function setGone(rank: number, field: HTMLInputElement): void {
  const gone = Math.max(0, Math.min(Math.trunc(Number(field.value)), cardsOfARank(rules.value)));
  if (gone !== Number(field.value)) field.value = String(gone);
  board.lay({ ...board.layout, dealt: dealt.value.with(rank, gone) });
}
</script>

<template>
  <section class="panel stack" :aria-label="t('fields.name')">
    <div class="row">
      <SelectField v-model="hands" :label="t('fields.split')" :options="splits" inline />
      <label v-if="mayAskInsurance(board.layout)" class="field inline push-right">
        <input v-model="insurance" type="checkbox" /> {{ t('fields.insurance') }}
      </label>
    </div>
    <fieldset v-if="lasts(rules)">
      <legend class="caps">{{ t('fields.gone') }}</legend>
      <div class="ranks">
        <label v-for="(rank, index) in RANKS" :key="rank" class="small">
          {{ rankText(rank) }}
          <input
            class="input"
            type="number"
            min="0"
            :placeholder="number(0)"
            :max="cardsOfARank(rules)"
            :value="dealt[index] || ''"
            :aria-label="t('fields.goneOf', { name: t('picker.rank', { rank }) })"
            @input="setGone(index, $event.target as HTMLInputElement)"
          />
        </label>
      </div>
      <div class="row small">
        <span v-if="shoe.unseen > 0" class="quiet">
          {{
            t('fields.count', {
              unseen: shoe.unseen,
              count: signed(shoe.count),
              trueCount: signed(trueCount(shoe)),
            })
          }}
        </span>
        <button
          v-if="sum(dealt) > 0"
          class="link push-right"
          @click="board.lay({ ...board.layout, dealt: null })"
        >
          {{ t('fields.refill') }}
        </button>
      </div>
    </fieldset>
  </section>
</template>

<style scoped>
.stack {
  grid-template-columns: minmax(0, 1fr);
  gap: 0.5rem;
}

legend {
  padding: 0;
}

.ranks {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(2.1rem, 1fr));
  gap: 0.2rem;
  margin: 0.2rem 0 0.4rem;
  text-align: center;
}

.ranks input {
  width: 100%;
  padding: 0;
  text-align: center;
}

.ranks input::-webkit-inner-spin-button {
  display: none;
}
</style>
